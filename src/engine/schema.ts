// The parts that the schemas of levels and saves are made of, with messages that say what is wrong and where.
import * as v from "valibot";
import { quote } from "../core/errors.js";
import { formatPath, isRecord } from "../core/json.js";
import { unknownName } from "../core/suggest.js";

const MISSING = "is missing";

export const must =
  (expected: string) =>
  (issue: v.BaseIssue<unknown>): string =>
    `must be ${expected}, but is ${quote(issue.input)}`;

export function whole(least: number, most: number): v.GenericSchema<number> {
  const message = must(`a whole number from ${least} to ${most}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function text(most = 100): v.GenericSchema<string> {
  return v.pipe(v.string(must("a string")), v.maxLength(most, `is too large: the most is ${most} characters`));
}

export function oneOf<const Name extends string>(what: string, names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, (issue) => `: ${unknownName(what, issue.input, names)}`);
}

export function list<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item, must("a list")), v.maxLength(most, `is too large: the most is ${most} entries`));
}

/** An object with these fields and no others. */
export function fields(entries: Readonly<Record<string, v.GenericSchema | undefined>>): v.GenericSchema {
  const names = Object.keys(entries);
  // With no prototype, so that "constructor" is not taken for a field.
  return v.strictObject(Object.assign(Object.create(null) as v.ObjectEntries, entries), (issue) => {
    const parent = issue.path?.[0]?.input;
    if (!isRecord(parent)) return `must be an object, but is ${quote(parent ?? issue.input)}`;
    if (issue.expected !== "never") return MISSING;
    // Valibot stops at the first unknown field, and a user wants to hear of them all.
    const unknown = Object.keys(parent).filter((name) => !names.includes(name));
    return unknown
      .slice(0, 20)
      .map((name) => `: ${unknownName("field", name, names)}`)
      .join("\n");
  });
}

export interface Problem {
  /** The top-level field that it is in, unless it is about the whole. */
  readonly field: unknown;
  readonly message: string;
}

function describe(issue: v.BaseIssue<unknown>, outer: readonly unknown[], name: string): Problem[] {
  const path = [...outer, ...(issue.path?.map(({ key }) => key) ?? [])];
  // Of a union's options, one that fails only inside the value is the one that was meant.
  const inner = issue.issues?.filter((option) => option.path) ?? [];
  if (inner.length > 0) return inner.flatMap((option) => describe(option, path, name));
  if (issue.path?.at(-1)?.origin === "key" && issue.message !== MISSING) path.pop();
  const place = formatPath(path);
  return issue.message.split("\n").map((line) => ({
    field: path[0],
    message: line.startsWith(": ") ? (place ? place + line : line.slice(2)) : `${place || name} ${line}`,
  }));
}

/** Every problem of a value, each beginning with its place. `name` stands for the value itself. */
export function problemsOf(schema: v.GenericSchema, value: unknown, name: string): Problem[] {
  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true });
  return issues.slice(0, 1000).flatMap((issue) => describe(issue, [], name));
}
