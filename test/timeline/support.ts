import { listTiles, terrainOf, tileAt } from "tilefall";
import { sample } from "tilefall/timeline";

export const at = (col, row) => ({ col, row });

/** Sprites in an order that can be compared. */
export const sorted = (sprites) => [...sprites].sort((a, b) => a.key.localeCompare(b.key));

const positionOn = (board, { col, row }) =>
  ({
    square: { x: col, y: row },
    hex: { x: col * (Math.sqrt(3) / 2), y: row + (col % 2) / 2 },
    hexRows: { x: col + (row % 2) / 2, y: row * (Math.sqrt(3) / 2) },
  })[terrainOf(board).tiling];

export const atRest = (board) =>
  sorted(
    listTiles(board).map(({ tile, layer, at }) => ({
      key: String(tile.id),
      tile,
      layer,
      ...positionOn(board, at),
      scale: 1,
      alpha: 1,
    })),
  );

/** The sprites of the tile that starts in `cell`, at a share of the time that tiles take to settle. */
export const follow = (timeline, board, cell, share) =>
  sample(timeline, timeline.settled * share).sprites.filter(({ tile }) => tile.id === tileAt(board, cell).id);

export const frames = (timeline, count) =>
  Array.from({ length: count + 1 }, (_, n) => sample(timeline, (timeline.settled * n) / count));

/** A `moved` event for the tile that starts in `from`. */
export const moved = (board, from, to, cause, more = {}) => ({
  type: "moved",
  step: 0,
  wave: 1,
  id: tileAt(board, from).id,
  from,
  to,
  cause,
  ...more,
});

/**
 * Pairs of fully visible pieces that overlap. A tile that slides must clip the corner of the tile that it goes round,
 * which brings the two within √½ of a cell. In one column or row, nothing may be nearer than a whole cell. Columns
 * of hexes interlock, and so pass each other closer.
 */
export function collisions({ sprites }) {
  const found = [];
  const pieces = sprites.filter(({ layer, alpha }) => layer === "piece" && alpha === 1).sort((a, b) => a.y - b.y);
  for (const [n, a] of pieces.entries()) {
    for (let m = n + 1; m < pieces.length && pieces[m].y - a.y < 1; m++) {
      const b = pieces[m];
      const areHexColumns = Math.abs(Math.abs(a.x - b.x) - Math.sqrt(3) / 2) < 1e-9;
      const least = a.x === b.x || (a.y === b.y && !areHexColumns) ? 1 : Math.SQRT1_2;
      if (Math.hypot(a.x - b.x, a.y - b.y) < least - 1e-9) found.push(`${a.x},${a.y} and ${b.x},${b.y}`);
    }
  }
  return found;
}

/** The code and the message of what `call` throws. */
export function failure(call) {
  try {
    call();
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
  return "nothing was thrown";
}
