// What can be wrong with the fields of a drop game, and with its saved piece.
import type { State } from "../../api/state.js";
import { formatCell } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";
import { tileOn } from "../../board/tiles.js";
import { toPlainGrid } from "../../board/transfer.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { isRng } from "../../core/rng.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { fallingProblem } from "../../kernel/plain-tiles.js";
import { isLoneHalf, partnerOf } from "./bonds.js";
import { cellsOf } from "./piece.js";
import { isPiece, QUEUE_LENGTH, writePiece } from "./queue.js";
import { firstVisibleRow, isDropGame, shapeOf, stanceIn } from "./shapes.js";

/**
 * `held` are the cells of the capsule in play, whose halves must be bound to each other. Any other half is alone only
 * between a clearing and its fall.
 */
function* bondProblems(grid: Grid, held: readonly number[], isMoving = false): Generator<Problem> {
  const lone = isMoving ? undefined : grid.cells().find((cell) => isLoneHalf(grid, cell));
  const damaged = held.find((cell) => !held.includes(partnerOf(grid, cell))) ?? lone;
  if (damaged === undefined) return;
  const at = grid.at(damaged);
  yield wrongValue(["board"], `board, ${formatCell(at)}: the bond of the capsule is damaged`, at);
}

export function* savedProblems({ level }: Rules, state: State): Generator<Problem> {
  const grid = toPlainGrid(state.board);
  const shape = shapeOf(level);
  const held = stanceIn(shape, state);
  const isSound = held
    ? cellsOf(grid, held).every((cell) => grid.hasPiece(cell) && !tileOn(grid, cell)!.fixed)
    : (state.status !== "playing" || state.isMoving === true) && !state.spun;
  if (!isSound) yield wrongValue(["piece"], "piece is damaged");
  else if (shape.isBonded) yield* bondProblems(grid, held ? cellsOf(grid, held) : [], state.isMoving);
  const { queue = [] } = state;
  if ((held && queue.length < QUEUE_LENGTH) || !queue.every((text) => isPiece(level, text))) {
    yield wrongValue(["queue"], "queue is damaged");
  }
  if (!shape.sharesChance && isRng(state.rng) && !state.rng.branch) yield wrongValue(["rng"], "rng is damaged");
}

function* strayFields({ level }: Rules): Generator<Problem> {
  const isSet = {
    piece: (level.piece ?? "quad") !== "quad",
    hiddenRows: level.hiddenRows,
    pieceSpecial: level.pieceSpecial,
  };
  for (const [field, value] of Object.entries(isSet)) {
    if (value) yield conflict([field], `${field} needs input "drop", but input is "${level.input}"`);
  }
}

function* wellProblems({ level, layout }: Rules): Generator<Problem> {
  const { poses, entryRows } = shapeOf(level);
  const width = Math.max(...poses.map((pose) => pose.width));
  const entry = layout.cells().filter((cell) => layout.row(cell) < entryRows && layout.isFree(cell));
  if (layout.width < width || layout.height <= entryRows || entry.length < entryRows * layout.width) {
    const [game, rows] = [level.piece ? ` whose piece is a ${level.piece}` : "", entryRows === 2 ? "two" : "three"];
    const size = `${width}×${entryRows + 1}`;
    yield conflict(["board"], `board must be at least ${size} in a drop game${game}, and its top ${rows} rows empty`);
  } else if (layout.height <= firstVisibleRow(level)) {
    const most = layout.height - entryRows - 1;
    yield conflict(["hiddenRows"], `hiddenRows must be at most ${most}, so that a row of the board can be seen`);
  }
}

function* shapeProblems({ level, catalog, tiles }: Rules): Generator<Problem> {
  const { poses, isBonded } = shapeOf(level);
  const { width, height } = poses[0]!;
  for (const [index, piece] of level.pieces.entries()) {
    if (isPiece(level, piece)) continue;
    const letters = Array.from("ABBA");
    const example = writePiece(level, () => letters.shift()!);
    const message = `pieces[${index}] must be ${width}×${height} of the level's colors, such as "${example}"`;
    yield wrongValue(["pieces", index], message);
  }
  const { slide, compress, throughHoles, portals, pieceSpecial } = level;
  const flaw = pieceSpecial && (fallingProblem(catalog, pieceSpecial) ?? tiles.problem(catalog, pieceSpecial));
  if (flaw) yield wrongValue(["pieceSpecial", "kind"], `pieceSpecial.kind: ${flaw}`);
  if (!isBonded) return;
  const parting = { slide, compress, throughHoles, portals: portals.length > 0, pieceSpecial };
  for (const [field, value] of Object.entries(parting)) {
    if (value) yield conflict([field], `${field} would part the halves of a capsule. Leave it out, or change piece`);
  }
}

export function* levelProblems(rules: Rules): Generator<Problem> {
  if (!isDropGame(rules.level)) {
    yield* strayFields(rules);
    return;
  }
  yield* wellProblems(rules);
  yield* shapeProblems(rules);
}
