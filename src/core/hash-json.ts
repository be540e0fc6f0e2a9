import { mixText } from "./dice.js";
import { isRecord } from "./json.js";

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** JSON in which the order of keys does not count, since a database may give them back in another. */
export const sortedJson = (value: unknown): string => JSON.stringify(value, withSortedKeys);

/** Folds JSON into a 32-bit hash. */
export const mixJson = (hash: number, value: unknown): number => mixText(hash, sortedJson(value));
