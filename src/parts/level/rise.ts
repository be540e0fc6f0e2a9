// New rows, which push the whole board up from below or, where its pieces hang, down from the top.
import type { FullLevel } from "../../api/level.js";
import type { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import { inReadingOrder } from "../../board/reading-order.js";
import { spawnPlain } from "../../board/tiles.js";
import { withoutDefaults } from "../../core/json.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { either, fields, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { paint } from "../../kernel/deal/paint.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { joinReasons, turnCount } from "../../kernel/live/turn-state.js";
import { isCleared, isWonByGoals } from "../../kernel/turn/endings.js";
import { hookPhases } from "../hooks/hook-phases.js";

/** How many rows down the pieces are pushed. Where odd rows are offset, it takes two for each to keep its neighbors. */
function pushOf({ input, layout: { geometry } }: Rules): number {
  return (input.traits.hangs ? 1 : -1) * (geometry.zigzag === geometry.inColumn ? 2 : 1);
}

/** Moves the piece and the cover of a cell into an empty one. `logged` has the big tiles whose one event is written. */
function push(grid: Grid, from: number, to: number, logged: Set<number>): void {
  if (grid.hasPiece(from)) {
    grid.carry(from, to);
    const id = grid.ids[to]!;
    if (!logged.has(id)) grid.logMove(from, to, "rise");
    if (grid.layers.piece[to]?.size) logged.add(id);
  }
  const { cover } = grid.layers;
  const tile = cover[from];
  if (!tile) return;
  [cover[to], cover[from]] = [tile, undefined];
  grid.log?.emit("moved", { id: tile.id, from: grid.at(from), to: grid.at(to), cause: "rise" });
}

function addRows(live: Live, cells: readonly number[]): void {
  const { grid, rules } = live;
  paint(live, cells, () => randomColor(live));
  for (const cell of cells) {
    const color = grid.keys[cell]!;
    grid.keys[cell] = Key.Empty;
    spawnPlain(grid, cell, color, "rise", { col: grid.col(cell), row: grid.row(cell) - pushOf(rules) });
  }
}

/** Brings the new rows in, and returns whether there was room. If there was not, the game is to end. */
function raise(live: Live): boolean {
  const { grid, rules, saved, turn } = live;
  const rows = pushOf(rules);
  const count = Math.abs(rows) * grid.width;
  const frontFirst = rows < 0 ? Array.from(rules.cells) : Array.from(rules.cells).reverse();
  if (frontFirst.slice(0, count).some((cell) => grid.hasPiece(cell) || grid.isPinned(cell))) {
    turn.ends = joinReasons(turn.ends, ["topped-out"]);
    return false;
  }
  grid.log?.nextStep();
  const told = new Set<number>();
  for (const cell of frontFirst) push(grid, cell, cell + rows * grid.geometry.inColumn, told);
  addRows(live, inReadingOrder(frontFirst.slice(-count)));
  grid.touchAll();
  saved.rise &&= { ...saved.rise, dueIn: rules.level.rise!.ticks! };
  return true;
}

function raiseIfDue(live: Live): boolean {
  const { saved, turn } = live;
  if (turnCount(turn, "rowsDue") > 0) turnCount(turn, "rowsDue", -1);
  else if (saved.rise?.dueIn !== 0) return false;
  const isOver = turn.winReason !== undefined || isWonByGoals(live) || isCleared(live);
  return !isOver && !turn.isRunaway && raise(live);
}

/** Brings a row to a game with no move. Only a mechanic that takes each row away again can reach the limit. */
const raiseWhenStuck = (live: Live): boolean =>
  turnCount(live.turn, "rowsForced", 1) <= 2 * live.grid.height + 1 && raise(live);

function install(rules: Assembly): void {
  const { level, hooks, input } = rules;
  if (!level.rise) return;
  const { every } = level.rise;
  const { fillsBoard, hangs } = input.traits;
  if (every) {
    hooks.afterMove.push(({ saved, turn }) => turnCount(turn, "rowsDue", Number(saved.movesPlayed % every === 0)));
  }
  // At a last chance, the row that found no room is still due. Pieces that hang also top out with no row due.
  if (every && !hangs) {
    hooks.beforeTurn.push(({ saved, turn }) =>
      turnCount(turn, "rowsDue", Number(saved.endings?.ends.includes("topped-out") === true)),
    );
  }
  hooks.interludes.push(raiseIfDue);
  // Where the player adds the pieces, a row would only take more room, and the input says whether a board can be cleared.
  if (fillsBoard) return;
  rules.isEndless = true;
  hooks.whenStuck.push(raiseWhenStuck);
}

function* check({ level, layout, cells, cascades, palette, input }: Rules): Generator<Problem> {
  if (!level.rise) return;
  const { gravity = "down", walls = [] } = level;
  const { every, ticks, stop } = level.rise;
  const fallsDown = typeof gravity === "string" ? gravity === "down" : !/[<>^]/.test(gravity.join());
  if (!every === !ticks) yield wrongValue(["rise"], "rise must have either every or ticks");
  else if (every && stop !== undefined)
    yield conflict(["rise", "stop"], "rise.stop goes with ticks, and not with every");
  const obstacles = {
    "pace, since it has ticks": ticks && !level.pace,
    [`every in place of ticks, where input is "${level.input}"`]: ticks && input.traits.fillsBoard,
    "a board with no holes": cells.length < layout.width * layout.height,
    "no walls": walls.length > 0,
    "no portals": level.portals.length > 0,
    "refill false": level.refill,
    'gravity "down"': !fallsDown && !input.traits.hangs,
    "at least 3 colors of nonzero weight, in a game that cascades": cascades && palette.colors.length < 3,
  };
  for (const [need, isLacking] of Object.entries(obstacles)) {
    if (isLacking) yield conflict(["rise"], `rise needs ${need}. Change that, or set rise to null`);
  }
}

/** The stack that a game starts with. With `match.full` or `match.box`, which refuse `rise`, it would be a match too. */
function dealtRows({ rise, match }: FullLevel, height: number): [top: number, end: number] | undefined {
  if (!rise || match.full || match.box) return undefined;
  return [height - Math.max(Math.floor((5 * height) / 12), 1), height];
}

/** The field `rise`, by which new rows enter every few moves or, with `pace`, every few ticks. */
export const rise: Part = {
  name: "rise",
  isPart: true,
  needs: [hookPhases],
  fields: () => ({ rise: either(fields({}, { every: whole(1, 1e9), ticks: whole(1, 1e9), stop: whole(0, 1e6) })) }),
  respell: (level) => ({ rise: level.rise && withoutDefaults(level.rise, { stop: 0 }) }),
  dealtRows,
  install,
  check,
};
