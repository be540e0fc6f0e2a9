// Checks a value against a JSON Schema, with messages that say what is wrong and where. It knows only the few keywords
// that levels and saves need, which takes a fifth of the bytes that a validation library would add to a game.
import { hasOwn } from "./built-ins.js";
import { quote } from "./errors.js";
import { isList, isRecord, formatPath } from "./json.js";
import { wrongValue, type FieldPath, type Problem } from "./problems.js";
import { unknownName } from "./suggest.js";

type Type = "null" | "boolean" | "integer" | "number" | "string" | "array" | "object" | "function";
export type Fields = Readonly<Record<string, Schema>>;

export interface Schema {
  readonly type?: readonly Type[];
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly maxItems?: number;
  readonly items?: Schema;
  readonly properties?: Fields;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | false;
  /** Not JSON Schema: a number past the maximum is too large, and not merely wrong. */
  readonly isLimit?: true;
}

/** No one reads more, and a junk value can have millions. */
export const MAX_PROBLEMS = 1000;
/** More than any schema names, so an object with more is refused by its first ones. */
export const MAX_FIELDS = 100;

export const anything: Schema = {};
export const flag: Schema = { type: ["boolean"] };
export const whole = (minimum: number, maximum = Number.MAX_SAFE_INTEGER): Schema => ({
  type: ["integer"],
  minimum,
  maximum,
});
export const text = (maxLength = 100): Schema => ({ type: ["string"], maxLength });
export const oneOf = (...values: unknown[]): Schema => ({ enum: values });
export const list = (items: Schema, maxItems = 100): Schema => ({ type: ["array"], items, maxItems });
export const record = (values: Schema): Schema => ({ type: ["object"], additionalProperties: values });

/** An object with these fields and no others. */
export function fields(required: Fields, optional?: Fields): Schema {
  return {
    type: ["object"],
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

/** An object that may have any of these fields, all alike. */
export function optionalEach(names: Iterable<string>, schema: Schema): Schema {
  return fields({}, Object.fromEntries(Array.from(names, (name) => [name, schema])));
}

/** Either of two schemas, whose types must differ. */
export const either = (a: Schema, b: Schema = { type: ["null"] }): Schema => ({
  ...a,
  ...b,
  type: [...a.type!, ...b.type!],
});

/** One string or several, as rows and kinds are written. */
export const textOrList = (): Schema => either(text(1e6), list(text(1e6), 1000));

function expected({ type = [], enum: values, minimum, maximum }: Schema): string {
  const range = `number from ${minimum!} to ${maximum!}`;
  const words: Partial<Record<Type, string>> = {
    null: "null",
    boolean: "true or false",
    integer: `a whole ${range}`,
    number: `a ${range}`,
    array: "a list",
    object: "an object",
  };
  return (values?.map(quote) ?? type.map((name) => words[name] ?? `a ${name}`)).join(" or ");
}

function fits({ type, enum: values, minimum = 0, maximum = 0 }: Schema, value: unknown): boolean {
  if (values) return values.includes(value);
  if (typeof value !== "number" || !type)
    return type?.includes(value === null ? "null" : isList(value) ? "array" : (typeof value as Type)) ?? true;
  const isWhole = Math.floor(value) === value;
  return value >= minimum && value <= maximum && (type.includes("number") || (type.includes("integer") && isWhole));
}

/** How large a value is, and how large it may be. */
function measure(schema: Schema, value: unknown): [size: number, most: number | undefined] {
  if (isList(value)) return [value.length, schema.maxItems];
  if (typeof value === "string") return [value.length, schema.maxLength];
  return [typeof value === "number" ? value : 0, schema.isLimit && schema.maximum];
}

/** Every problem of a value. `root` is its path, or what to call a value that has none. */
export function problemsOf(rootSchema: Schema, input: unknown, root: FieldPath | string): Problem[] {
  const problems: Problem[] = [];
  const nameOf = (path: FieldPath): string => (path.length > 0 ? formatPath(path) : String(root));
  const prefixOf = (path: FieldPath): string => (path.length > 0 ? `${formatPath(path)}: ` : "");

  const checkFields = (schema: Schema, value: Readonly<Record<string, unknown>>, path: FieldPath): void => {
    const { properties = {}, required = [], additionalProperties } = schema;
    for (const key of required) {
      const field = [...path, key];
      if (value[key] === undefined)
        problems.push({ path: field, code: "missing", message: `${formatPath(field)} is missing` });
    }
    for (const [key, item] of Object.entries(value).slice(0, additionalProperties ? undefined : MAX_FIELDS)) {
      const inner = hasOwn(properties, key) ? properties[key] : additionalProperties;
      if (!inner) {
        const message = prefixOf(path) + unknownName("field", key, Object.keys(properties));
        problems.push({ path: [...path, key], code: "unknown-field", message });
      } else if (item !== undefined) check(inner, item, [...path, key]);
    }
  };

  const check = (schema: Schema, value: unknown, path: FieldPath): void => {
    const { enum: values, items } = schema;
    const [size, most = Infinity] = measure(schema, value);
    if (problems.length >= MAX_PROBLEMS) return;
    if (size > most) {
      const message = `${nameOf(path)} is too large: ${size}, where the limit is ${most}`;
      problems.push({ path, code: "too-large", message });
    } else if (!fits(schema, value)) {
      const message =
        typeof value === "string" && typeof values?.[0] === "string"
          ? prefixOf(path) + unknownName("value", value, values as string[])
          : `${nameOf(path)} must be ${expected(schema)}, but is ${quote(value)}`;
      problems.push(wrongValue(path, message));
    } else if (items && isList(value)) value.forEach((item, index) => check(items, item, [...path, index]));
    else if (schema.additionalProperties !== undefined && isRecord(value)) checkFields(schema, value, path);
  };

  check(rootSchema, input, typeof root === "string" ? [] : root);
  return problems;
}

/** The first thing that is wrong with one field of a tile, in words. */
export function flawOf(schema: Schema, value: unknown, field: string): string | undefined {
  return problemsOf(schema, value, [field])[0]?.message;
}
