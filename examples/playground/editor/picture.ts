import type { Layer, Level, Tile } from "tilefall";
import type { Sprite } from "tilefall/timeline";
import { DEALT, skinOf } from "../art/sprites.js";
import { rectangle, type Field } from "../board/field.js";
import { boardOf, filled, gridOf, sizeOf } from "./draft.js";
import { specimenOf } from "./specimen.js";

const LAYERS: readonly Layer[] = ["fixture", "floor", "piece", "cover"];

/** A draft as it is written, and not as it is dealt, so that one with errors can be seen too. */
export function pictureOf(draft: Level): { field: Field; sprites: Sprite[] } {
  const level = filled(draft);
  const board = boardOf(draft);
  const { width, height } = sizeOf(board);
  const cells = rectangle(width, height).filter(({ col, row }) => board[row]?.[col] !== "#");
  const maps = level.layers.map(({ rows, legend }) => ({ grid: gridOf(rows), legend }));

  const sprites = cells.flatMap(({ col, row }) => {
    const char = board[row]?.[col] ?? ".";
    const color = /[A-Z]/.test(char) ? char.charCodeAt(0) - 65 : null;
    const tiles = new Map<Layer, Tile>();
    if (char !== ".") tiles.set("piece", { id: 0, ...(char === "?" ? DEALT : { kind: "plain", color }) });
    for (const { grid, legend } of maps) {
      const spec = legend[grid[row]?.[col] ?? "."];
      if (!spec) continue;
      const { layer, tile } = specimenOf(spec);
      tiles.set(layer, { ...tile, ...spec, color: tile.color === null ? null : color });
    }
    return LAYERS.flatMap((layer) => {
      const tile = tiles.get(layer);
      return tile ? { key: `${col},${row},${layer}`, tile, layer, x: col, y: row, scale: 1, alpha: 1 } : [];
    });
  });

  const entryRows = level.input === "drop" ? 2 : 0;
  return { field: { width, height, cells, portals: level.portals, entryRows, skin: skinOf(level) }, sprites };
}
