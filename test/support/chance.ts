// Seeded boards and moves. They have a generator of their own, so that no change to the library's alters a test.
import { parseBoard, place, tileAt } from "tilefall";
import { at } from "./words.js";

export function chanceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const below = (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
  return { below, percent: (odds) => below(100) < odds, pick: (list) => list[below(list.length)] };
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const drawRows = (width, height, charAt) =>
  range(height).map((row) =>
    range(width)
      .map((col) => charAt(col, row))
      .join(""),
  );

/** Mostly small, and now and then past 32 cells a side, where a row or column no longer fits the bits of a word. */
export function randomSize({ below, pick }, least = 1) {
  const [small, other, long] = [least + below(8), least + below(8), 33 + below(8)];
  return pick([...range(6).map(() => [small, other]), [long, least + below(3)], [least + below(3), long]]);
}

/** A map leaves out one direction, so that it has no loop. Its rows or columns often run one way, as in a real level. */
export function randomTerrain({ percent, pick }, [width, height], mayBeHex = true) {
  const isHex = mayBeHex && percent(40);
  const signs = [...(isHex ? "vv^" : pick(["v<>", "^<>", "v^>", "v^<"]))];
  const usual = range(height).map(() => pick(signs));
  const map = drawRows(width, height, (_, row) => (percent(60) ? usual[row] : pick(signs)));
  const odds = pick([0, 8, 20]);
  const edges = range(width * height).flatMap((place) => {
    const from = at(place % width, Math.floor(place / width));
    const steps = [at(1, 0), at(0, 1), ...(isHex ? [at(1, from.col % 2 ? 1 : -1)] : [])];
    return steps.map(({ col, row }) => ({ from, to: at(from.col + col, from.row + row) }));
  });
  return {
    tiling: isHex ? "hex" : "square",
    gravity: pick(isHex ? ["down", "up", map] : ["down", "up", "left", "right", map, map, map]),
    walls: edges.filter(({ to }) => to.col < width && to.row >= 0 && to.row < height && percent(odds)),
  };
}

/** Rows of hexes, with walls on any of their edges. */
export function randomHexRows({ percent, pick }, [width, height]) {
  const odds = pick([0, 8, 20]);
  const edges = range(width * height).flatMap((place) => {
    const from = at(place % width, Math.floor(place / width));
    const steps = [at(1, 0), at(0, 1), at(from.row % 2 ? 1 : -1, 1)];
    return steps.map(({ col, row }) => ({ from, to: at(from.col + col, from.row + row) }));
  });
  const walls = edges.filter(({ to }) => to.col < width && to.col >= 0 && to.row < height && percent(odds));
  return { tiling: "hexRows", gravity: "none", walls };
}

/** A board with holes, empty cells, colorless, fixed and locked pieces, each in some boards and not in others. */
export function randomBoard(chance, [width, height] = randomSize(chance), terrain = undefined) {
  const { below, percent, pick } = chance;
  const colors = 1 + below(4);
  const [holes, gaps, pins] = [pick([0, 0, 15]), pick([0, 10, 50]), pick([0, 0, 10])];
  const bare = range(width).map(() => percent(gaps));
  const holed = range(height).map(() => percent(holes / 2));
  let board = parseBoard(
    drawRows(width, height, (col, row) => {
      if (holed[row] || percent(holes / 2)) return "#";
      if (bare[col] || percent(gaps)) return ".";
      return percent(3) ? "*" : "ABCD"[below(colors)];
    }),
    terrain,
  );
  for (const row of range(height)) {
    for (const cell of range(width).map((col) => at(col, row))) {
      if (!tileAt(board, cell) || !percent(pins)) continue;
      ({ board } = percent(50)
        ? place(board, cell, { kind: "lock", color: null, hits: 1 }, "cover")
        : place(board, cell, { kind: "stone", color: null, fixed: true }));
    }
  }
  return board;
}
