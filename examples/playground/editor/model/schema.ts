// The published schema of a level says which fields there are, so the editor need not.
import published from "../../../../level.schema.json";

export interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: readonly string[];
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxItems?: number;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
  /** What a new value starts as. */
  readonly default?: unknown;
}

export type Path = readonly (string | number)[];

const input: Schema = published.properties.input;

/** The editor has no mechanics, so the built-in inputs are all that there are. */
export const LEVEL = {
  ...published,
  properties: {
    ...published.properties,
    input: { description: input.description, enum: input.enum ?? input.examples },
  },
} satisfies Schema;

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((outer, key) => (Object.hasOwn(outer ?? {}, key) ? (outer as never)[key] : undefined), value);

/** The schema of one field or item. */
export function schemaOf(schema: Schema, key: string | number): Schema {
  const inner =
    typeof key === "number" ? schema.items : (valueAt(schema.properties, [key]) ?? schema.additionalProperties);
  return isRecord(inner) ? inner : {};
}

/** Whether a value has the right types throughout. It may still be out of range, or have unknown fields. */
export function hasShape(schema: Schema, value: unknown): boolean {
  const type = value === null ? "null" : isList(value) ? "array" : typeof value;
  if (!schema.type) return !schema.enum || type !== "object";
  if (!schema.type.some((name) => name.replace("integer", "number") === type)) return false;
  if (isList(value)) return value.every((item) => hasShape(schemaOf(schema, 0), item));
  if (!isRecord(value)) return true;
  const keys = [...(schema.required ?? []), ...Object.keys(value)];
  return keys.every((key) => hasShape(schemaOf(schema, key), value[key]));
}
