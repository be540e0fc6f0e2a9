import fc from "fast-check";
import { listTiles } from "tilefall";

/** Quick and seeded. For a long search, set PROPERTY_SCALE to multiply the runs, and PROPERTY_SEED to vary them. */
export const effort = (runs: number) => ({
  numRuns: runs * Number(process.env.PROPERTY_SCALE ?? 1),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
});

/** The value of a call, or nothing if it throws a TilefallError with one of these codes. */
export function unlessRefused(codes: string[], call) {
  try {
    return call();
  } catch (error) {
    if (error?.name === "TilefallError" && codes.includes(error.code)) return undefined;
    throw error;
  }
}

export const holds = ({ at, width, height }, { col, row }) =>
  col >= at.col && col < at.col + width && row >= at.row && row < at.row + height;

/** The board with holes around a scene, which are 0 as a board stores them. */
export function onlyScene(board, scene) {
  const isInside = (index) => holds(scene, { col: index % board.width, row: Math.floor(index / board.width) });
  const ids = listTiles(board).flatMap(({ tile, at }) => (holds(scene, at) ? [tile.id] : []));
  return {
    ...board,
    cells: board.cells.map((cell, index) => (isInside(index) ? cell : 0)),
    tiles: Object.fromEntries(Object.entries(board.tiles).filter(([, { id }]) => ids.includes(id))),
  };
}

const POISON = '{ "__proto__": { "polluted": 1 }, "constructor": { "prototype": { "polluted": 1 } } }';
const WORDS = "__proto__ constructor toString plain jelly wrapped countdown spawner playing outOfMoves won AB/BA ?";

const replacement = fc.oneof(
  fc.constantFrom(undefined, null, true, -1, 0, 0.5, 1, 2, 3, 26, 129, 2 ** 31, 2 ** 53, 1e308, "", [], {}),
  fc.nat(20),
  fc.constantFrom(...WORDS.split(" ")),
  fc.constant(JSON.parse(POISON)),
  fc.jsonValue({ maxDepth: 2 }),
);

const edit = fc.record({
  path: fc.array(fc.nat(999), { minLength: 1, maxLength: 5 }),
  how: fc.constantFrom("replace", "replace", "nudge", "copy", "add"),
  value: replacement,
  key: fc.constantFrom("__proto__", "hits", "data", "fixed", "inert", "piece", "reason", "mechanics", "color", "count"),
});

/** A few changes to make to some JSON. Small ones get past a parser's first checks, where random values do not. */
export const arbDamage = fc.noBias(fc.array(edit, { minLength: 1, maxLength: 2 }));

export function damaged(original, edits) {
  const copy = (value) => JSON.parse(JSON.stringify(value ?? null));
  const root = copy(original);
  for (const { path, how, value, key } of edits) {
    let [parent, name, node] = [root, key, root];
    for (const step of path) {
      const names = typeof node === "object" && node !== null ? Object.keys(node) : [];
      if (names.length === 0) break;
      [parent, name] = [node, names[step % names.length]];
      node = parent[name];
    }
    let next = value === undefined ? undefined : copy(value);
    if (how === "nudge" && typeof node === "number") next = node + (path[0] % 2 ? 1 : -1);
    if (how === "copy") next = copy(Object.values(parent).at(path[0] % Object.keys(parent).length));
    // Defined and not assigned, so that "__proto__" becomes a key, as it does in JSON.parse.
    const place = how === "add" ? key : name;
    Object.defineProperty(parent, place, { value: next, enumerable: true, configurable: true, writable: true });
  }
  return copy(root);
}
