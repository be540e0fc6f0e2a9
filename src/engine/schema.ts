// Checks a value against a JSON Schema, with messages that say what is wrong and where. It knows only the few keywords
// that levels and saves need, which takes a fifth of the bytes that a validation library would add to a game.
import { quote } from "../core/errors.js";
import { isList, isRecord, placeOf } from "../core/json.js";
import { unknownName } from "../core/suggest.js";

type Type = "null" | "boolean" | "integer" | "number" | "string" | "array" | "object" | "function";
type Fields = Readonly<Record<string, Schema>>;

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

export const TOO_LARGE = " is too large: ";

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
  return (
    value >= minimum && value <= maximum && (type.includes("number") || (type.includes("integer") && value % 1 === 0))
  );
}

/** Every problem of a value, each beginning with its place. `name` stands for the value itself, unless it has a path. */
export function problemsOf(root: Schema, input: unknown, name: string, rootPath = ""): string[] {
  const problems: string[] = [];
  const check = (schema: Schema, value: unknown, path: string): void => {
    const { enum: values, properties = {}, required = [], additionalProperties, items } = schema;
    const place = path || name;
    const prefix = path && `${path}: `;
    const most = isList(value)
      ? schema.maxItems
      : typeof value === "string"
        ? schema.maxLength
        : schema.isLimit && schema.maximum;
    const size = isList(value) || typeof value === "string" ? value.length : Number(typeof value === "number" && value);
    if (problems.length >= 1000) return;
    if (most !== undefined && size > most) problems.push(`${place}${TOO_LARGE}${size}, where the limit is ${most}`);
    else if (!fits(schema, value)) {
      const isName = typeof value === "string" && typeof values?.[0] === "string";
      problems.push(
        isName
          ? prefix + unknownName("value", value, values as string[])
          : `${place} must be ${expected(schema)}, but is ${quote(value)}`,
      );
    } else if (items && isList(value)) value.forEach((item, index) => check(items, item, placeOf(path, index)));
    else if (additionalProperties !== undefined && isRecord(value)) {
      for (const key of required) if (value[key] === undefined) problems.push(`${placeOf(path, key)} is missing`);
      for (const [key, item] of Object.entries(value).slice(0, additionalProperties ? undefined : 100)) {
        const inner = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
        if (!inner) problems.push(prefix + unknownName("field", key, Object.keys(properties)));
        else if (item !== undefined) check(inner, item, placeOf(path, key));
      }
    }
  };
  check(root, input, rootPath);
  return problems;
}
