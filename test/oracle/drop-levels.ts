// Random drop games, in wells that are small enough to fill.
import { drawRows, range } from "../support/chance.js";
import { at } from "../support/words.js";
import { scatter, withSomeKinds } from "./acting-levels.js";
import { randomRule } from "./levels.js";
import { POINTS } from "./points.js";
import { shapeOf } from "./shapes.js";

const OWN = {
  pair: { preset: "pairs", written: "?/?" },
  capsule: { preset: "capsules", written: "??" },
  column: { preset: "columns", written: "?/?/?" },
  quad: { preset: "quadDrop", written: "??/??" },
};
const RULES = [{ line: 3 }, { group: 3 }, { square: 2 }, { line: 3, diagonal: true }, { line: 3, merge: true }];
const PIECES = ["virus", "virus", "crate", "icing", "stone", "stripedRow", "bomb", "wrapped", "fish", "chainBlock"];

function randomWalls({ below, percent }, width, height) {
  const wallAt = (from) => ({ from, to: percent(50) ? at(from.col + 1, from.row) : at(from.col, from.row + 1) });
  const places = new Set(range(3).map(() => below((width - 1) * (height - 1))));
  return [...places].map((place) => wallAt(at(place % (width - 1), Math.floor(place / (width - 1)))));
}

/** A well with a few rows dealt, and the preset's own rules. A stack at its side may reach almost to the entry. */
export function plainWell({ below, percent, pick }, piece) {
  const hiddenRows = pick(piece === "pair" ? [1, 1, 2, 0] : [0, 0, 0, 1]);
  const { entryRows } = shapeOf({ piece });
  const [width, air] = [4 + below(3), entryRows + hiddenRows + 3 + below(3)];
  const tops = range(width).map((col) => (col === 0 && percent(60) ? entryRows + below(2) : air));
  const board = drawRows(width, air + 1 + below(3), (col, row) => (row < tops[col] ? "." : "?"));
  const colors = piece === "column" ? 3 : pick([2, 2, 3]);
  const pieces = range(pick([0, 6])).map(() => OWN[piece].written.replaceAll("?", () => "ABC"[below(colors)]));
  return { preset: OWN[piece].preset, piece, board, colors, hiddenRows, pieces, layers: [], goals: [] };
}

/** A well with other rules, walls, rising rows and tiles of many kinds. */
export function randomWell(chance, piece) {
  const { below, percent, pick } = chance;
  let level = { ...plainWell(chance, piece), ...(percent(50) && { match: pick(RULES), colors: 4 }) };
  const { board } = level;
  if (percent(50)) level.scoring = pick(Object.keys(POINTS));
  if (percent(30)) level.specials = range(2).map(() => randomRule(chance));
  if (percent(25)) level.walls = randomWalls(chance, board[0].length, board.length);
  else if (percent(30)) Object.assign(level, { rise: { every: 2 + below(3) }, colors: 5 });
  if (piece !== "capsule" && percent(40)) level.pieceSpecial = { kind: pick(PIECES.slice(5)), every: 1 + below(3) };
  const specs = range(3).map(() => ({ kind: piece === "capsule" && percent(70) ? "virus" : pick(PIECES) }));
  level = scatter(chance, level, specs, () => 25);
  if (level.layers[0].rows.join().includes(specs.findIndex(({ kind }) => kind === "virus")) && percent(50)) {
    level.goals = [{ kind: "virus" }];
  }
  level = scatter(chance, level, [{ kind: "jelly" }], () => 15);
  return withSomeKinds(chance, level, 20);
}
