// The schemas of cells, sizes and stored boards.
import { MAX_SIZE } from "../core/json.js";
import { anything, fields, list, oneOf, record, text, whole, type Schema } from "../core/schema.js";
import { MAX_ID, MAX_SIDE } from "./board.js";

export const cellSchema = (): Schema => fields({ col: whole(0, MAX_SIDE - 1), row: whole(0, MAX_SIDE - 1) });

export const fromToSchema = (): Schema => fields({ from: cellSchema(), to: cellSchema() });

export function sizeSchema(): Schema {
  return fields({ width: whole(1, MAX_SIDE), height: whole(1, MAX_SIDE) });
}

/** The outline of a stored board. Whoever opens one must also rebuild it from its tiles, which finds all other damage. */
export function boardSchema(width: Schema, height: Schema): Schema {
  const id = whole(1, MAX_ID);
  const tile = fields(
    { id, kind: text(MAX_SIZE), color: anything },
    { hits: anything, fixed: anything, inert: oneOf(true), wild: anything, size: anything, data: anything },
  );
  return fields({ width, height, nextId: id, cells: list(whole(0), 1e6), tiles: record(tile) }, { terrain: anything });
}
