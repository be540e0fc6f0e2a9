// States that a history keeps along the way, so that going back replays a few moves and not the whole game.
import { startOf, type Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import { lastOf } from "../core/built-ins.js";
import { mixJson } from "../core/hash-json.js";
import { isList, isRecord } from "../core/json.js";
import type { History } from "./history.js";
import { legalState, playLegal, resumeSilently } from "./play-silently.js";

/** Moves between two checkpoints. */
const CHECKPOINT_SPAN = 50;

/**
 * The nth checkpoint is the state after n × `CHECKPOINT_SPAN` moves. None follows the last move, since the next tick
 * could still be joined to that move.
 */
interface Checkpoint {
  readonly state: State;
  /** A hash of the state and of all that led to it: the level, the start and every move so far. */
  readonly digest: number;
}

/** The digest of the checkpoint that follows the first `count` of those held. */
function digestOf(game: Game, history: History, held: readonly Checkpoint[], count: number, state: unknown): number {
  const before = held[count - 1]?.digest ?? mixJson(0, [game.fingerprint, history.seed, startOf(history)]);
  return mixJson(before, [history.moves.slice(count * CHECKPOINT_SPAN, (count + 1) * CHECKPOINT_SPAN), state]);
}

function fits(game: Game, history: History, held: readonly Checkpoint[], place: number): boolean {
  const checkpoint = held[place];
  return isRecord(checkpoint) && checkpoint.digest === digestOf(game, history, held, place, checkpoint.state);
}

const checkpointsOf = ({ checkpoints = [] }: History): readonly Checkpoint[] => checkpoints as readonly Checkpoint[];

/** How many checkpoints lie before the last move. */
const maxCheckpointsFor = (moves: readonly Move[]): number =>
  Math.floor(Math.max(moves.length - 1, 0) / CHECKPOINT_SPAN);

/** A short game's history has no `checkpoints` field. */
function withCheckpoints({ checkpoints: _, ...history }: History, checkpoints: readonly Checkpoint[]): History {
  return checkpoints.length > 0 ? { ...history, checkpoints } : history;
}

/** A stored history with its checkpoints up to the first that does not fit. The rest are made again when needed. */
export function withSoundCheckpoints(game: Game, history: History): History {
  const held = isList(history.checkpoints) ? checkpointsOf(history).slice(0, maxCheckpointsFor(history.moves)) : [];
  const unfit = held.findIndex((_, place) => !fits(game, history, held, place));
  return withCheckpoints(history, unfit < 0 ? held : held.slice(0, unfit));
}

/** `history` one move on, with `moves` in place of its own. */
export function historyAfterMove(
  game: Game,
  history: History,
  moves: readonly Move[],
  position: number,
  state: State,
): History {
  const next = { ...history, moves, position, state };
  // Checkpoints past the present position may belong to moves that are now replaced.
  const held = checkpointsOf(history).slice(0, maxCheckpointsFor(moves));
  const isDue = history.position === (held.length + 1) * CHECKPOINT_SPAN && history.position < moves.length;
  if (isDue) held.push({ state: history.state, digest: digestOf(game, next, held, held.length, history.state) });
  return withCheckpoints(next, held);
}

/** `history` after `target` moves, played from the nearest checkpoint. Throws `illegal-move` at one that is rejected. */
export function replayedTo(game: Game, history: History, target: number): History {
  const { seed, moves } = history;
  const held = [...checkpointsOf(history)];
  const passed = held.slice(0, Math.floor(target / CHECKPOINT_SPAN));
  const nearest = lastOf(passed);
  if (nearest && !fits(game, history, passed, passed.length - 1))
    return replayedTo(game, withSoundCheckpoints(game, history), target);
  let state = nearest?.state ?? playLegal(game, seed, startOf(history), []);
  for (let from = passed.length * CHECKPOINT_SPAN; from < target; from += CHECKPOINT_SPAN) {
    const to = Math.min(from + CHECKPOINT_SPAN, target);
    state = legalState(resumeSilently(game, state, moves.slice(from, to)), from);
    if (to === from + CHECKPOINT_SPAN && to < moves.length)
      held.push({ state, digest: digestOf(game, history, held, held.length, state) });
  }
  return withCheckpoints({ ...history, position: target, state }, held);
}
