// The custom properties of a map, a layer or a tile.
import { quote } from "../../core/errors.js";
import { isList, isRecord } from "../../core/json.js";
import { anything, either, list, problemsOf, record, text, type Schema } from "../../core/schema.js";
import { distance, unknownName } from "../../core/suggest.js";
import { toFailure } from "../failure.js";
import { parseMended } from "../files/read-json.js";
import { having } from "./document.js";
import type { Findings } from "./findings.js";

/** A list or, before Tiled 1.2 and from its plugin json1, an object. */
export type Properties = readonly { readonly name: string; readonly value: unknown }[] | Values;
export type Values = Readonly<Record<string, unknown>>;

export const propertiesSchema: Schema = either(
  list(having({ name: text(1000), value: anything }), 1000),
  record(anything),
);

/** Tiled wraps each item of a list with its type. The members of a class it writes as they are. */
function unwrapped(value: unknown): unknown {
  if (isList(value)) return value.map((item) => unwrapped(isRecord(item) && "value" in item ? item.value : item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, unwrapped(member)]));
}

/** The field decides whether text is JSON, so that a level may be named "123" or "[draft] Pies". */
function fieldValue(value: unknown, { type, enum: choices }: Schema, where: string): unknown {
  const isOnlyText = choices?.every((choice) => typeof choice === "string") ?? type?.join() === "string";
  if (isOnlyText) return typeof value === "number" && !choices ? String(value) : value;
  if (typeof value !== "string") return unwrapped(value);
  const isCompound = /^\s*[[{"“]/.test(value);
  // A new property is of the type string, and people often leave it so.
  const isLiteral = /^\s*(-?(0|[1-9]\d*)(\.\d+)?|true|false|null)\s*$/.test(value);
  const takesText = type?.includes("string") ?? !choices;
  return isCompound || (isLiteral && !takesText) ? parseMended(value, where).value : value;
}

/**
 * The properties as the fields of `known`, less those that are left blank. Others come through as they are. `owner` is
 * put before each problem.
 */
export function readProperties(
  properties: Properties = [],
  known: Schema,
  owner: string,
  { problems }: Findings,
): Values {
  const schemas = new Map(Object.entries(known.properties ?? {}));
  const entries = isList(properties)
    ? properties.map(({ name, value }) => [name.trim(), value] as const)
    : Object.entries(properties);
  const values = new Map<string, unknown>();
  for (const [name, value] of entries) {
    const where = `${owner}property ${quote(name)}`;
    const schema = schemas.get(name);
    if (value === "") continue;
    if (values.has(name)) problems.add(`${where} is given twice. Remove one`);
    try {
      values.set(name, schema ? fieldValue(value, schema, where) : value);
    } catch (error) {
      const advice = schema === anything ? ". If it is text and not JSON, put it in double quotes" : "";
      problems.add(toFailure(error).message + advice);
    }
  }
  return Object.fromEntries(values);
}

/**
 * As `readProperties`, for a tile or a layer. Those may also have properties for the game's art and sound, so an unknown
 * one is a mistake only if it looks like a misspelling.
 */
export function knownProperties(
  properties: Properties | undefined,
  known: Schema,
  owner: string,
  findings: Findings,
): Values {
  const names = Object.keys(known.properties ?? {});
  const entries = Object.entries(readProperties(properties, known, owner, findings));
  for (const [name] of entries.filter(([name]) => !names.includes(name))) {
    const typed = name.slice(0, 40).toLowerCase();
    if (names.some((meant) => distance(typed, meant) <= Math.ceil(meant.length / 4))) {
      findings.problems.add(owner + unknownName("property", name, names));
    } else {
      findings.warnings.add(`${owner}property ${quote(name)} is left out. A level takes only ${names.join(", ")}`);
    }
  }
  const values = Object.fromEntries(entries.filter(([name]) => names.includes(name)));
  for (const { message } of problemsOf(known, values, "it")) findings.problems.add(`${owner}property ${message}`);
  return values;
}
