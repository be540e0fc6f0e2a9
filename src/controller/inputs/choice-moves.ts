// The moves of a user's input, which a player makes by picking their cells.
import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import { sameJson } from "../../core/json.js";
import type { Cell } from "../../core/types.js";
import { extendTrail } from "../../gestures/trail.js";
import { tryOut } from "../../kernel/wrappers.js";

const has = (cells: readonly Cell[], cell: Cell): boolean => cells.some((other) => sameJson(other, cell));
const choicesIn = (legal: readonly Move[]): Move<"input">[] => legal.filter((move) => move.type === "input");

export function extendChoice(cells: readonly Cell[], cell: Cell): readonly Cell[] {
  return extendTrail(cells, cell, () => !has(cells, cell));
}

/** Whether no legal move has more cells than these, so that there is no further cell to wait for. */
export const isComplete = (legal: readonly Move[], cells: readonly Cell[]): boolean =>
  choicesIn(legal).every((move) => move.cells.length <= cells.length);

/**
 * The move with just these cells, if the game knows one. Another order of the cells is tried only if this one is
 * refused.
 */
function moveOn(game: Game, state: State, cells: readonly Cell[], variant: number): Move | undefined {
  const bare: Move = { type: "input", cells };
  const alike = choicesIn(game.legalMoves(state)).filter(
    (move) => move.cells.length === cells.length && move.cells.every((cell) => has(cells, cell)),
  );
  const inOrder = alike.filter((move) => sameJson(move.cells, cells));
  const turn = tryOut(game, state, bare);
  const isTaken = turn.ok || turn.reason === "no-match";
  const meant = inOrder.length > 0 || isTaken ? inOrder : alike;
  return meant[variant % meant.length] ?? (isTaken ? bare : undefined);
}

/**
 * The move that a trail of cells means: the one with all of them, or else the one from the first to the last. Of
 * several moves that differ only in their data, `variant` picks one.
 */
export function knownMoveThrough(game: Game, state: State, cells: readonly Cell[], variant = 0): Move | undefined {
  const move = moveOn(game, state, cells, variant);
  return cells.length > 2 ? (move ?? moveOn(game, state, [...cells.slice(0, 1), ...cells.slice(-1)], variant)) : move;
}

/** As `knownMoveThrough`, or else a move for the game to refuse. */
export function moveThrough(game: Game, state: State, cells: readonly Cell[], variant = 0): Move {
  return knownMoveThrough(game, state, cells, variant) ?? { type: "input", cells };
}
