// New rows, which push the whole board up from below.
import type { Grid } from "../../board/grid.js";
import { EMPTY } from "../../board/keys.js";
import { spawnPlain } from "../../board/tiles.js";
import { conflict, type Problem } from "../../core/problems.js";
import { either, fields, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { paint } from "../../kernel/deal/arrange.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { endOrPause, resultSoFar, testEndings } from "../../kernel/turn/endings.js";
import { comeToRest, playOut } from "../../kernel/turn/turn.js";
import { shiftWave } from "../../kernel/turn/waves.js";

/** Whether this move brings a row, and how many have come since it for want of a legal move. */
const scheduleOf = (): { isDue: boolean; forced: number } => ({ isDue: false, forced: 0 });

const rowOf = (grid: Grid, row: number): number[] =>
  Array.from({ length: grid.width }, (_, col) => grid.index(col, row));

/** Moves the piece and the cover of a cell into the empty one above it. A big tile is `told` of once, at its top left. */
function lift(grid: Grid, from: number, told: Set<number>): void {
  const to = from - grid.geometry.inColumn;
  if (grid.hasPiece(from)) {
    grid.carry(from, to);
    const id = grid.ids[to]!;
    if (!told.has(id)) grid.logMove(from, to, "rise");
    if (grid.layers.piece[to]?.size) told.add(id);
  }
  const { cover } = grid.layers;
  const tile = cover[from];
  if (!tile) return;
  [cover[to], cover[from]] = [tile, undefined];
  grid.log?.emit("moved", { id: tile.id, from: grid.at(from), to: grid.at(to), cause: "rise" });
}

function addRow(live: Live): void {
  const { grid } = live;
  const cells = rowOf(grid, grid.height - 1);
  paint(live, cells, () => randomColor(live));
  for (const cell of cells) {
    const color = grid.keys[cell]!;
    grid.keys[cell] = EMPTY;
    spawnPlain(grid, cell, color, "rise", { col: grid.col(cell), row: grid.height });
  }
}

function raise(live: Live): void {
  const { grid, rules, turn } = live;
  if (rowOf(grid, 0).some((cell) => grid.hasPiece(cell) || grid.isPinned(cell))) {
    turn.endReason ??= "topped-out";
    return;
  }
  grid.log?.nextStep();
  const told = new Set<number>();
  for (const cell of rules.cells) lift(grid, cell, told);
  addRow(live);
  grid.touchAll();

  // No preview foresees what the row sets off, so that is never wave 1.
  const isFirst = turn.wave === 0;
  if (isFirst) shiftWave(live, 1);
  playOut(live);
  comeToRest(live);
  if (isFirst && turn.wave === 1) shiftWave(live, -1);
}

function raiseIfDue(live: Live): void {
  const { saved, turn } = live;
  const schedule = live.own(scheduleOf);
  if (!schedule.isDue) return;
  schedule.isDue = false;
  const isWon = turn.winReason !== undefined || (saved.goals.length > 0 && resultSoFar(live) === "won");
  if (!isWon && !turn.isRunaway) raise(live);
}

function raiseWhenStuck(live: Live): void {
  const schedule = live.own(scheduleOf);
  // Only a mechanic that takes each row away again can keep the stack from the top for this long.
  if (schedule.forced > 2 * live.grid.height) {
    endOrPause(live, "stuck");
    return;
  }
  schedule.forced++;
  raise(live);

  testEndings(live);
  schedule.forced--;
}

function install(rules: Assembly): void {
  const { level, hooks, input } = rules;
  if (!level.rise) return;
  const { every } = level.rise;
  rules.isEndless = true;
  if (!input.traits.addsPieces) rules.unstick = raiseWhenStuck;
  hooks.afterMove.push((live) => {
    live.own(scheduleOf).isDue = !live.driver.isProbing && live.saved.movesPlayed % every === 0;
  });
  hooks.afterTurn.push(raiseIfDue);
}

function* check({ level, layout, cells, cascades, palette }: Rules): Generator<Problem> {
  if (!level.rise) return;
  const { gravity = "down", walls = [] } = level;
  const obstacles = {
    "a board with no holes": cells.length < layout.width * layout.height,
    "no walls": walls.length > 0,
    "no portals": level.portals.length > 0,
    "refill false": level.refill,
    'gravity "down"': typeof gravity === "string" ? gravity !== "down" : /[<>^]/.test(gravity.join()),
    "at least 3 colors of nonzero weight, in a game that cascades": cascades && palette.colors.length < 3,
  };
  for (const [need, isLacking] of Object.entries(obstacles)) {
    if (isLacking) yield conflict(["rise"], `rise needs ${need}. Change that, or set rise to null`);
  }
}

/** The field `rise`, by which a new row enters from below every few moves. */
export const rise: Part = {
  name: "rise",
  isPart: true,
  fields: () => ({ rise: either(fields({ every: whole(1, 1e9) })) }),
  install,
  check,
};
