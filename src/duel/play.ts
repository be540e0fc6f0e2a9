// One move of a duel.
import { ticksIn, type Move, type Rejection } from "../api/moves.js";
import { hasEnded } from "../api/state.js";
import { joinEvents } from "../board/apply-events.js";
import type { GameEvent } from "../core/events.js";
import { keepLoaded } from "../kernel/live/pool.js";
import { checkState } from "../kernel/live/save.js";
import { rulesOf } from "../kernel/wrappers.js";
import { ticksToNextTimer } from "../parts/clock/tick.js";
import { copyMove } from "../replay/any-move.js";
import { extendChain, type Chain } from "./chain.js";
import { ticksAllowed } from "./delay.js";
import type { DuelSetup } from "./form.js";
import { withOutcome } from "./outcome.js";
import { passTicks } from "./pending.js";
import { boardIndexOf, playerGame, withValueFor } from "./players.js";
import { checkDuelState } from "./restore.js";
import type { DuelState, DuelTurn, Player } from "./types.js";

/** The answer to a move that is rejected before it reaches a board. */
export const rejectedTurn = <Before>(
  state: Before,
  reason: Rejection,
): { ok: false; reason: Rejection; state: Before; events: readonly GameEvent[] } => ({
  ok: false,
  reason,
  state,
  events: [],
});

/** Keeps a board's chain for as long as that board is moving. */
function withChain({ chains: running, ...state }: DuelState, index: number, chain?: Chain): DuelState {
  const chains = state.games.map(({ isMoving }, place) =>
    isMoving ? (place === index ? chain : running?.[place])! : null,
  );
  return chains.some(Boolean) ? { ...state, chains } : state;
}

function playOnce({ game, form }: DuelSetup, before: DuelState, player: Player, move: Move): DuelTurn {
  const index = boardIndexOf(before, player);
  const turn = game.play(before.games[index]!, move);
  if (!turn.ok) return { ...turn, state: before };
  const own = extendChain(before.chains?.[index], before.games[index]!, turn);
  const { state, events, chain = own } = form.applyTurn(before, player, turn, own);
  return { ok: true, state: withOutcome(form, withChain(state, index, chain)), events };
}

function withLoadedGame({ game }: DuelSetup, state: DuelState, index: number): DuelState {
  return { ...state, games: state.games.map((own, place) => (place === index ? keepLoaded(rulesOf(game), own) : own)) };
}

/** Plays ticks in parts, each up to the next timer that is due, so that a long tick is the same as many short ones. */
function playTicks(setup: DuelSetup, before: DuelState, player: Player, count: number): DuelTurn {
  if (count > ticksAllowed(setup.options, before, player)) return rejectedTurn(before, "not-your-turn");
  count = Math.min(count, setup.form.ticksToEnd?.(before, player) ?? Infinity);
  let state = before;
  const rules = rulesOf(setup.game);
  checkState(rules, playerGame(state, player));
  const lists: (readonly GameEvent[])[] = [];
  while (count > 0 && state.status === "playing") {
    const mover = setup.form.whoseTime(state, player);
    if (mover === undefined) break;
    const own = playerGame(state, player);
    const ticks = Math.min(count, ticksToNextTimer(rules.timers, own));
    if (ticks < count) state = withLoadedGame(setup, state, boardIndexOf(state, player));
    const turn = playOnce(setup, passTicks(state, mover, ticks), mover, { type: "tick", count: ticks });
    if (!turn.ok) return { ...turn, state: before };
    state = turn.state;
    if (turn.events.length > 0) lists.push(turn.events);
    // The duel may go on without the player, while the other has a drop to make.
    if (playerGame(state, player).status !== "playing") break;
    count -= ticks;
  }
  return { ok: true, state, events: joinEvents(...lists) };
}

function resign({ game, form }: DuelSetup, before: DuelState, player: Player): DuelTurn {
  const turn = game.play(playerGame(before, player), { type: "resign" });
  const { state, events } = turn;
  // The player's own game may have ended already, while the other has a drop to make.
  if (!turn.ok && !hasEnded(state)) return { ...turn, state: before };
  const points = state.score - playerGame(before, player).score;
  const games = form.boardCount === 1 ? [state] : withValueFor(before.games, player, state);
  const scores = withValueFor(before.scores, player, before.scores[player] + points);
  const after = withChain({ ...before, games, scores, resigned: player }, boardIndexOf(before, player));
  return { ok: true, state: withOutcome(form, after), events };
}

export function play(setup: DuelSetup, state: DuelState, player: Player, value: Move): DuelTurn {
  checkDuelState(setup.options, state);
  const move = copyMove(setup.game, value);
  const isOver = state.status !== "playing" || setup.form.isOut?.(state, player);
  if (isOver) return rejectedTurn(state, "game-over");
  if (move?.type === "resign") return resign(setup, state, player);
  if (setup.form.mustWait(state, player)) return rejectedTurn(state, "not-your-turn");
  if (!move) return rejectedTurn(state, "bad-move");
  const passesTime = move.type === "tick" && rulesOf(setup.game).sideMoves.has("tick");
  if (passesTime) return playTicks(setup, state, player, ticksIn(move));
  // On a shared board, who moves next is known only once the board is at rest.
  if (state.turn !== null && state.games[0]!.isMoving) return rejectedTurn(state, "busy");
  return playOnce(setup, state, player, move);
}
