// The shapes of falling pieces. `offsets(turns)` says where each tile is, as [across, down] from the cell that stays.
const [HERE, UP, RIGHT, DOWN, LEFT] = [[0, 0], [0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore

const goingAround = (ring) => (turns) => ring.map((_, place) => ring[(place + turns) % ring.length]);

const SHAPES = {
  pair: { ways: 4, entryRows: 2, offsets: (turns) => [[UP, RIGHT, DOWN, LEFT][turns], HERE] },
  capsule: {
    ways: 4,
    entryRows: 2,
    offsets: (turns) => goingAround([HERE, turns % 2 ? UP : RIGHT])(Math.ceil(turns / 2)),
  },
  column: { ways: 3, entryRows: 3, turnsInPlace: true, offsets: goingAround([HERE, DOWN, [0, 2]]) },
  quad: { ways: 4, entryRows: 2, turnsInPlace: true, offsets: goingAround([HERE, RIGHT, [1, 1], DOWN]) },
};

export const shapeOf = ({ piece = "quad" }) => SHAPES[piece];

/** A stance is the `col` and `row` of the cell that stays, and the `turns` since the piece entered. */
export const cellsOf = (level, { col, row, turns }) =>
  shapeOf(level)
    .offsets(turns)
    .map(([across, down]) => ({ col: col + across, row: row + down }));

export const topLeftOf = (cells) => ({
  col: Math.min(...cells.map(({ col }) => col)),
  row: Math.min(...cells.map(({ row }) => row)),
});

/** The stance that has its top-left cell there. */
export function stanceAt(level, { col, row }, turns) {
  const corner = topLeftOf(cellsOf(level, { col: 0, row: 0, turns }));
  return { col: col - corner.col, row: row - corner.row, turns };
}

export function entryOf({ rows, level }) {
  const col = Math.floor(((level.piece ?? "quad") === "quad" ? rows[0].length : rows[0].length - 1) / 2);
  return stanceAt(level, { col, row: level.piece === "capsule" ? 1 : 0 }, 0);
}
