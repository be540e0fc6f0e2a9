// Adds the kinds that act by themselves to a random level.
import { drawRows, range } from "../support/chance.js";
import { layerOf } from "./kinds.js";

const WAYS = { "<": "left", ">": "right", "^": "up", v: "down" };

/** Whether a map of the level has a tile on this layer of a cell. */
function isTaken({ layers }, layer, col, row) {
  const covers = (spec, left, top) => {
    const { width = 1, height = 1 } = spec.size ?? {};
    return layerOf(spec) === layer && col >= left && col < left + width && row >= top && row < top + height;
  };
  return layers.some(({ rows, legend }) =>
    rows.some((line, top) => [...line].some((key, left) => legend[key] && covers(legend[key], left, top))),
  );
}

/** The level with one more map. `keyAt` is asked for each cell that has room. */
function withMap(level, legend, keyAt) {
  const { board } = level;
  const layer = layerOf(Object.values(legend)[0]);
  const hasRoom = (col, row) =>
    (layer === "piece" ? board[row][col] === "?" : board[row][col] !== "#") && !isTaken(level, layer, col, row);
  const rows = drawRows(board[0].length, board.length, (col, row) => (hasRoom(col, row) && keyAt(col, row)) || ".");
  return { ...level, layers: [...level.layers, { rows, legend }] };
}

export function scatter({ percent, below }, level, specs, oddsAt) {
  return withMap(level, { ...specs }, (col, row) => percent(oddsAt(row)) && String(below(specs.length)));
}

function randomSpawner({ below, percent, pick }, { colors }) {
  const kinds = ["crate", "countdown", "bomb", "stripedRow", { kind: "crate", hits: 2 }];
  kinds.push({ kind: "countdown", color: 0, data: { moves: 3 } });
  const [first, every] = [1 + below(3), 1 + below(3)];
  const data = {
    ...(percent(80) && { kinds: range(1 + below(2)).map(() => pick(kinds)) }),
    ...pick([{}, { chance: 0 }, { chance: 0.4 }, { first }, { every }, { first, every }]),
    ...(percent(40) && { most: below(4) }),
    ...(percent(40) && { script: drawRows(1 + below(4), 1, () => "ABCDEF"[below(colors)])[0] }),
    ...(percent(30) && { weights: range(colors).map((color) => (color === first ? 0 : 1 + below(2))) }),
  };
  return { kind: "spawner", data };
}

/** What generators make, layer by layer. */
const MADE = [
  [
    ...["crate", "chocolate", "stripedColumn"].map((kind) => ({ kind })),
    { kind: "icing", hits: 2 },
    { kind: "plain", color: 0 },
    { kind: "countdown", data: { moves: 2 } },
  ],
  [{ kind: "lock" }, { kind: "lock", hits: 2 }],
  [{ kind: "jelly" }],
];

export const ADD = {
  chocolate(chance, level) {
    const added = scatter(chance, level, [{ kind: "chocolate" }], () => 8);
    const isGoal = added.layers.at(-1).rows.join().includes("0") && chance.percent(30);
    return isGoal ? { ...added, goals: [...level.goals, { kind: "chocolate" }] } : added;
  },

  countdown(chance, level) {
    const specs = [{ kind: "countdown" }, { kind: "countdown", data: { moves: 2 + chance.below(4) } }];
    return scatter(chance, level, specs, () => 10);
  },

  generator(chance, level) {
    const dataOf = (made) => ({ makes: chance.pick(made), ...chance.pick([{}, {}, { every: 2 }, { every: 3 }]) });
    const specs = [MADE[0], ...MADE].map((made) => ({ kind: "generator", data: dataOf(made) }));
    return scatter(chance, level, specs, () => 7);
  },

  spawner(chance, level) {
    const specs = range(3).map(() => randomSpawner(chance, level));
    return scatter(chance, level, specs, (row) => (row === 0 ? 60 : 6));
  },

  /** A few rows and columns with gaps and stray turns, so that belts cross, merge and end. */
  belt({ percent, pick }, level) {
    const legend = Object.fromEntries(Object.entries(WAYS).map(([key, data]) => [key, { kind: "belt", data }]));
    const rows = level.board.map(() => percent(35) && pick(["<", ">"]));
    const columns = [...level.board[0]].map(() => percent(25) && pick(["^", "v"]));
    const keyAt = (col, row) => (percent(8) ? pick([..."<>^v."]) : rows[row] || columns[col]);
    return withMap(level, legend, keyAt);
  },
};

/** The level with each of those kinds by these odds. */
export const withSomeKinds = (chance, level, odds) =>
  Object.values(ADD).reduce((grown, add) => (chance.percent(odds) ? add(chance, grown) : grown), level);
