// The places that a level's fields name.
import { fields, whole, type Schema } from "../core/schema.js";
import { MAX_SIDE } from "./board.js";

export const cellSchema = (): Schema => fields({ col: whole(0, MAX_SIDE - 1), row: whole(0, MAX_SIDE - 1) });

export const fromToSchema = (): Schema => fields({ from: cellSchema(), to: cellSchema() });

export function sizeSchema(): Schema {
  return fields({ width: whole(1, MAX_SIDE), height: whole(1, MAX_SIDE) });
}
