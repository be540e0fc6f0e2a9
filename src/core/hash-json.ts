import { mix, mixText } from "./dice.js";
import { isList, isRecord } from "./json.js";

/** Keeps values of different types apart, such as `[]` and `0`. */
const tagged = (hash: number, value: unknown): number => mixText(hash, isList(value) ? "list" : typeof value);

/** Folds JSON into a 32-bit hash. The order of keys does not count, since a database may give them back in another. */
export function mixJson(before: number, value: unknown): number {
  const hash = tagged(before, value);
  if (isList(value)) return value.reduce<number>(mixJson, mix(hash, value.length));
  if (typeof value === "number" && value === (value | 0)) return mix(hash, value);
  if (!isRecord(value)) return mixText(hash, String(value));
  let sum = 0;
  for (const [key, item] of Object.entries(value))
    if (item !== undefined) sum = (sum + mixJson(mixText(0, key), item)) | 0;
  return mix(hash, sum);
}
