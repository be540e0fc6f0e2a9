import type { VisibleDuelState } from "../duel/index.js";
import { formatBoard, type Game, type Move, type State } from "../index.js";
import { record } from "../replay/index.js";
import { MAX_MOVES } from "../replay/replay.js";
import { toFailure, type Failure } from "./failure.js";
import { writeFile } from "./files/write-file.js";
import type { SharedOptions } from "./options.js";
import { counted, figure, print, printJson, tell } from "./output.js";

/** A game as far as it was played. */
export interface Played {
  readonly game: Game;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly state: State;
  /** If the game was one side of a duel: the duel's state. `verdict` is its result in a sentence. */
  readonly duelState?: VisibleDuelState;
  readonly verdict?: string;
}

const STATUSES = {
  playing: "unfinished",
  outOfMoves: "out of moves",
  lastChance: "at a last chance",
  won: "won",
  lost: "lost",
  over: "game over",
};

/** One line that says how a game stands. */
export function describeOutcome({ score, movesPlayed, status, reason }: State): string {
  const why = reason === undefined ? "" : ` (${reason})`;
  return `Score ${figure(score)} after ${counted(movesPlayed, "move")}, ${STATUSES[status]}${why}.`;
}

/** The fields that `play`, `verify` and `solve` all print for `--json`. */
export function outcomeFields({ score, status, reason, movesPlayed }: State): object {
  return { score, status, movesPlayed, endReason: reason ?? null };
}

/** What `play` and `verify` print of a duel for `--json`. */
export function duelFields({ status, scores, winner }: VisibleDuelState): object {
  return { status, scores, winner };
}

/** Saves the replay, if `--out` asks for one. A failure is returned, so that the result can still be printed. */
export function saveReplay({ game, seed, moves }: Played, { out, boosters, luck }: SharedOptions): Failure | undefined {
  if (out === undefined) return undefined;
  const replay = record(game, seed, moves, { boosters, luck, maxMoves: moves.length });
  try {
    writeFile(out, `${JSON.stringify(replay)}\n`);
  } catch (error) {
    return toFailure(error);
  }
  const { length } = replay.moves;
  if (length > MAX_MOVES) tell([`${out} is very long. Verify it with --max-moves ${length}`]);
  return undefined;
}

/**
 * Prints the last board and the result, or with `--json` the result and the fields of `more`. Then it throws `unsaved`,
 * the failure of `saveReplay`, if there was one.
 */
export function printOutcome(
  { seed, state, duelState, verdict }: Played,
  { out, json }: SharedOptions,
  unsaved: Failure | undefined,
  more?: object,
): void {
  const saved = out === undefined || unsaved ? [] : [`Replay saved to ${out}`];
  if (json) printJson({ ...outcomeFields(state), seed, duel: duelState && duelFields(duelState), ...more });
  else
    print([
      ...formatBoard(state.board).split("\n"),
      "",
      `${verdict ?? describeOutcome(state)} Seed: ${seed}`,
      ...saved,
    ]);
  if (unsaved) throw unsaved;
}
