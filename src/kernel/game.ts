// A game's functions: each loads a state into a live game, runs the rules on it, and saves what it must return.
import { START_OPTIONS, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn, VisibleState } from "../api/state.js";
import { EventLog } from "../core/events.js";
import { checkSpelling } from "../core/options.js";
import type { Rules } from "./contracts/rules.js";
import { deal } from "./deal/deal.js";
import type { Live } from "./live/live.js";
import { borrow, borrowLoaded, giveBack } from "./live/pool.js";
import { restore } from "./live/restore.js";
import { checkState, loadRng, saveState } from "./live/save.js";
import { refuseUnsavable } from "./live/save-limits.js";
import { legalMoves } from "./moves/legal.js";
import { playMove } from "./moves/play.js";
import { bestMove, preview } from "./moves/probe.js";
import { readMove } from "./moves/read-move.js";
import { attachRules } from "./wrappers.js";

function start(rules: Rules, seed: string | number, options: StartOptions = {}): State {
  checkSpelling(options, START_OPTIONS);
  const live = borrow(rules);
  deal(live, seed, options);
  return giveBack(live, (rules.tiles.saveFirst ?? saveState)(live));
}

function play(rules: Rules, state: State, value: unknown): Turn {
  checkState(rules, state);
  const move = readMove(rules, value);
  // A tick on which nothing is due only changes counters, so the board is not loaded for it.
  const next = move && rules.sideMoves.get(move.type)?.shortcut?.(rules, state, move);
  if (next) return { ok: true, state: next, events: [] };

  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  const { events } = (live.grid.log = new EventLog());
  const reason = playMove(live, move);
  if (reason !== undefined) return giveBack(live, { ok: false, reason, state, events });
  const excess = refuseUnsavable(live);
  if (excess !== undefined) return giveBack(live, { ok: false, reason: excess, state, events: [] });
  return giveBack(live, { ok: true, state: saveState(live, state.board), events });
}

/** Answers a question about a state, with the generator withheld. */
function ask<Answer>(rules: Rules, state: VisibleState, question: (live: Live) => Answer): Answer {
  checkState(rules, state);
  const live = borrowLoaded(rules, state);
  return giveBack(live, question(live));
}

function movesIn(live: Live): Move[] {
  return live.rules.guide?.moves(live) ?? (live.saved.status === "playing" ? legalMoves(live) : []);
}

function hintIn(live: Live): Move | undefined {
  const guided = live.rules.guide?.moves(live);
  if (guided || live.saved.status !== "playing") return guided?.[0];
  const scratch = borrow(live.rules);
  return giveBack(
    scratch,
    bestMove(scratch, live, (after) => after.saved.score),
  );
}

export function gameOf(rules: Rules, fingerprint: string): Game {
  const game: Game = {
    level: rules.level,
    mechanics: [...rules.mechanics],
    fingerprint,
    start: (seed, options) => start(internals.rules, seed, options),
    play: (state, move) => play(internals.rules, state, move),
    legalMoves: (state) => ask(internals.rules, state, movesIn),
    hint: (state) => ask(internals.rules, state, hintIn),
    preview: (state, move) => ask(internals.rules, state, (live) => preview(live, readMove(live.rules, move))),
    restore: (saved) => restore(internals.rules, saved),
  };
  const internals = attachRules(game, rules);
  return game;
}
