// States that a history keeps along the way, so that going back replays a few moves and not the whole game.
import { startOf, type Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import { mixText } from "../core/dice.js";
import { isList, isRecord } from "../core/json.js";
import type { History } from "./history.js";
import { resumeSilently } from "./play-silently.js";
import { legalState, playLegal } from "./record.js";

/** Moves between two checkpoints. */
const SPAN = 50;

/** The nth is the state after n × `SPAN` moves. None follows the last move, which the next tick could still lengthen. */
interface Checkpoint {
  readonly state: State;
  /** A hash of the last `SPAN` moves. 0.1.0 keeps fields that it does not know, so it may hand back stale checkpoints. */
  readonly digest: number;
}

const digestOf = (moves: readonly Move[], position: number): number =>
  mixText(0, JSON.stringify(moves.slice(position - SPAN, position)));

const checkpointsOf = ({ checkpoints }: Pick<History, "checkpoints">): readonly Checkpoint[] =>
  isList(checkpoints) ? (checkpoints as readonly Checkpoint[]) : [];

/** How many checkpoints lie before the last move. */
const mostFor = (moves: readonly Move[]): number => Math.floor(Math.max(moves.length - 1, 0) / SPAN);

/** A short game's history has no such field. */
function withCheckpoints({ checkpoints: _, ...history }: History, checkpoints: readonly Checkpoint[]): History {
  return checkpoints.length > 0 ? { ...history, checkpoints } : history;
}

/** Adds the state after `position` moves, if that is the next checkpoint. */
function withNextCheckpoint(history: History, position: number, state: State): History {
  const held = checkpointsOf(history);
  const isNext = position === (held.length + 1) * SPAN && position < history.moves.length;
  return isNext ? withCheckpoints(history, [...held, { state, digest: digestOf(history.moves, position) }]) : history;
}

/** `history` one move on, with `moves` in place of its own. */
export function advanced(history: History, moves: readonly Move[], position: number, state: State): History {
  const held = checkpointsOf(history);
  const kept = held.length > mostFor(moves) ? held.slice(0, mostFor(moves)) : held;
  return withNextCheckpoint(
    withCheckpoints({ ...history, moves, position, state }, kept),
    history.position,
    history.state,
  );
}

/** `history` after `target` moves, played from the nearest checkpoint. Throws `illegal-move` at one that is rejected. */
export function replayedTo(game: Game, history: History, target: number): History {
  const { seed, moves } = history;
  const held = checkpointsOf(history);
  const count = Math.min(held.length, Math.floor(target / SPAN));
  const nearest = held[count - 1];
  const isSound = isRecord(nearest) && isRecord(nearest.state) && nearest.digest === digestOf(moves, count * SPAN);
  if (count > 0 && !isSound) return replayedTo(game, withCheckpoints(history, []), target);

  const added: Checkpoint[] = [];
  let state = nearest?.state ?? playLegal(game, seed, startOf(history), []);
  for (let from = count * SPAN; from < target; from += SPAN) {
    const to = Math.min(from + SPAN, target);
    state = legalState(resumeSilently(game, state, moves.slice(from, to)), from);
    if (to === from + SPAN && to < moves.length) added.push({ state, digest: digestOf(moves, to) });
  }
  return withCheckpoints({ ...history, position: target, state }, added.length > 0 ? [...held, ...added] : held);
}
