import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { withoutRng, type State, type Turn, type VisibleState } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import { sameJson } from "../core/json.js";
import type { Cell } from "../core/types.js";
import { findRules } from "../kernel/wrappers.js";
import { shapeOf } from "../parts/falling/shapes.js";
import { isInScene } from "../parts/scenes/areas.js";
import { floodSelect, isHole } from "../reducers/index.js";
import { isBoardMove } from "./check-turn.js";
import { expectJson, expectSame, expectThat, viaJson } from "./expect.js";
import { firstClearingPoints, isOfFirstClearing, type PointRange } from "./first-clearing.js";
import { printCell } from "./print.js";

/** How many of the legal moves of each state are played, beside the hint. */
const SAMPLE_SIZE = 4;

/** Checks `legalMoves`, `hint` and `preview` against what `play` does, for the move just tried and for a few others. */
export function checkAdvice(game: Game, state: State, move: Move, turn: Turn): void {
  const saved = viaJson(state);
  const blind = withoutRng(state);
  const ask = (seen: VisibleState): { legal: Move[]; hint: Move | null; preview: Cell[] } => ({
    legal: game.legalMoves(seen),
    hint: game.hint(seen) ?? null,
    preview: game.preview(seen, move),
  });
  const advice = ask(state);
  expectJson(advice, "advice");
  expectSame(ask(blind), advice, "with no rng, advice", "legalMoves, hint and preview must not depend on state.rng");
  expectSame(state, saved, "state", "legalMoves, hint and preview must not change the state");

  const { legal, hint, preview } = advice;
  const isScripted = state.script !== undefined;
  if (isScripted) checkScripted(state, legal);
  else checkList(state, legal);
  if (isForeseeable(state, move, turn)) checkPreview(preview, turn, move);
  if (turn.ok && isBoardMove(move) && !isScripted && !findRules(game)?.input.traits.listsSome) {
    const listed = legal.some((other) => isSameMove(game, state, other, move));
    expectThat(listed, "legalMoves must list every board move that play accepts, but lacks the last move");
  }
  expectThat(
    hint ? legal.some((other) => sameJson(other, hint)) : legal.length === 0,
    "hint must give one of the legal moves, if there is any",
  );
  if (hint) checkSample(game, state, legal, hint);
}

/** Whether all that a preview may show of a move happens in the call that plays it, and nothing else does. */
function isForeseeable(before: State, move: Move, { ok, state, events }: Turn): boolean {
  // Once a piece has landed, the rest of a tick plays with pieces that no preview may foresee.
  if (before.isMoving === undefined) return move.type !== "tick" || state.movesPlayed === before.movesPlayed;
  if (move.type === "tick" || move.type === "resign") return false;
  // With `pace`, the first clearing may be the work of a hook that has yet to run.
  return !ok || !state.isMoving || events.some(({ wave }) => wave > 0);
}

function checkList(state: State, legal: readonly Move[]): void {
  expectThat(
    state.isMoving === true || legal.length > 0 === (state.status === "playing"),
    `a game must have legal moves while it is playing and none after, but one that is ${state.status} has ${legal.length}`,
  );
  const names = legal.map((move) =>
    move.type === "swap" ? [move.from, move.to].map(printCell).sort().join(" ") : JSON.stringify(move),
  );
  expectThat(new Set(names).size === legal.length, "legalMoves must list each move once");
  expectThat(legal.every(isBoardMove), "legalMoves must list only board moves");
}

function checkScripted({ isMoving }: State, legal: readonly Move[]): void {
  expectThat(
    legal.length === 1 || (isMoving === true && legal.length === 0),
    "while a script runs, legalMoves must list its next move alone",
  );
}

function checkSample(game: Game, state: State, legal: readonly Move[], hint: Move): void {
  const spacing = Math.ceil(legal.length / SAMPLE_SIZE);
  const sample = legal.filter((_, index) => index % spacing === state.movesPlayed % spacing);
  const pointsOf = (move: Move): PointRange => {
    const turn = game.play(state, move);
    expectThat(turn.ok, `play must accept every move of legalMoves, but rejects ${JSON.stringify(move)}`);
    if (!isForeseeable(state, move, turn)) return { least: -Infinity, most: Infinity };
    checkPreview(game.preview(state, move), turn, move);
    return firstClearingPoints(turn.events);
  };
  const { most } = pointsOf(hint);
  const better = sample.find((move) => pointsOf(move).least > most);
  expectThat(
    !better,
    `the hint must score most in wave 1, but ${JSON.stringify(better)} beats ${JSON.stringify(hint)}`,
  );
}

function checkPreview(preview: readonly Cell[], turn: Turn, move: Move): void {
  const piecesRemoved = (events: readonly GameEvent[]): string[] =>
    events.flatMap((event) => (event.type === "removed" && event.layer === "piece" ? [printCell(event.at)] : []));
  const shown = preview.map(printCell);
  const removed = piecesRemoved(turn.events.filter((event) => event.wave === 1));
  const wrong =
    shown.find((cell) => !removed.includes(cell)) ??
    piecesRemoved(turn.events.filter(isOfFirstClearing)).find((cell) => !shown.includes(cell));
  expectThat(
    wrong === undefined,
    `preview must give the cells whose pieces wave 1 removes, but for ${JSON.stringify(move)} is wrong about ${String(wrong)}`,
  );
}

/** Whether an accepted move is another way to write a listed one. */
function isSameMove(game: Game, state: State, listed: Move, move: Move): boolean {
  const { level } = game;
  const { board, piece } = state;
  if (listed.type === "swap" && sameJson(move, { type: "swap", from: listed.to, to: listed.from })) return true;
  if (listed.type === "tap" && move.type === "tap") {
    // A match may also reach the listed tap across a corner or a wild tile.
    const joined = [move.at, ...floodSelect(board, move.at), ...game.preview(state, move)];
    return joined.some((cell) => sameJson(cell, listed.at));
  }
  if (listed.type === "drop" && move.type === "drop") {
    const { poses, turnsInPlace } = shapeOf(level);
    // With no `col` a piece falls where its turns leave it, and they may move it to either side.
    const slack = move.col === undefined && !turnsInPlace ? 2 : 0;
    const isSameColumn = Math.abs((listed.col ?? 0) - (move.col ?? piece?.col ?? 0)) <= slack;
    return isSameColumn && ((listed.turns ?? 0) - (move.turns ?? 0)) % poses.length === 0;
  }
  if (listed.type === "shift" && move.type === "shift" && listed.axis === move.axis && listed.index === move.index) {
    const line = Array.from({ length: move.axis === "row" ? board.width : board.height }, (_, along) =>
      move.axis === "row" ? { col: along, row: move.index } : { col: move.index, row: along },
    );
    const scene = level.scenes?.[state.scene ?? 0];
    const moving = line.filter((cell) => !isHole(board, cell) && (!scene || isInScene(scene, cell)));
    return (listed.by - move.by) % moving.length === 0;
  }
  return sameJson(listed, move);
}
