import { mix, mixText } from "./dice.js";
import { isList, isRecord } from "./json.js";

/** Folds JSON into a 32-bit hash. The order of keys does not count, since a database may give them back in another. */
export function mixJson(hash: number, value: unknown): number {
  if (isList(value)) return value.reduce<number>(mixJson, mix(hash + 1, value.length));
  if (typeof value === "number" && value === (value | 0)) return mix(hash + 2, value);
  if (!isRecord(value)) return mixText(mix(hash + 3, Number(typeof value === "string")), String(value));
  let sum = 0;
  for (const [key, item] of Object.entries(value))
    if (item !== undefined) sum = (sum + mixJson(mixText(0, key), item)) | 0;
  return mix(hash + 4, sum);
}
