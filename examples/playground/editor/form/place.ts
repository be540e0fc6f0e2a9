import type { Desk } from "../model/desk.js";
import { isList, isRecord, schemaOf, valueAt, type Path, type Schema } from "../model/schema.js";
import type { Part } from "./parts.js";

/** What a value wants that its schema does not say. */
export interface Hint {
  readonly control?: (place: Place) => Part;
  /** What a new one starts as. */
  readonly start?: (place: Place) => unknown;
}

/** A value that a control shows and changes. */
export interface Place {
  /** It names the control, and leads a problem to it. */
  readonly path: Path;
  readonly schema: Schema;
  readonly required?: boolean;
  /** A number that is out of range is held back, where it would otherwise be set and left to the library to refuse. */
  readonly strict?: boolean;
  /** The record or list that the value is in. */
  readonly outer?: Place;
  readonly desk: Desk;
  readonly hintFor: (place: Place) => Hint | undefined;
  readonly get: () => unknown;
  /** `undefined` takes the value out. Changes in a row with one `gesture` are undone together. */
  readonly set: (value: unknown, gesture?: unknown) => void;
}

export function itemsOf({ get }: Place): readonly unknown[] {
  const value = get();
  return isList(value) ? value : [];
}

export function entriesOf({ get }: Place): [string, unknown][] {
  const value = get();
  return isRecord(value) ? Object.entries(value) : [];
}

export const keysOf = (place: Place): string[] => entriesOf(place).map(([key]) => key);

/** The place of a field or an item. A record that need not be there goes with its last field. */
export function inner(outer: Place, key: string | number): Place {
  function set(value: unknown, gesture?: unknown): void {
    if (typeof key === "number") outer.set(itemsOf(outer).with(key, value), gesture);
    else {
      const entries = [...new Map(entriesOf(outer)).set(key, value)].filter(([, item]) => item !== undefined);
      const isGone = entries.length === 0 && !outer.required && outer.path.length > 1;
      outer.set(isGone ? undefined : Object.fromEntries(entries), gesture);
    }
  }
  const required = typeof key === "number" || !outer.schema.properties || outer.schema.required?.includes(key);
  const get = (): unknown => valueAt(outer.get(), [key]);
  return { ...outer, path: [...outer.path, key], schema: schemaOf(outer.schema, key), required, outer, get, set };
}

interface Conversion<Shown> {
  readonly show: (kept: unknown) => Shown;
  readonly keep: (shown: Shown) => unknown;
}

/** Shows a value in another form than the one that it is kept in. */
export const converted = <Shown>(place: Place, { show, keep }: Conversion<Shown>): Place => ({
  ...place,
  get: () => show(place.get()),
  set: (value, gesture) => place.set(keep(value as Shown), gesture),
});
