import { formatBoard, type Game, type Move, type State } from "../index.js";
import { record } from "../replay/index.js";
import { writeFile } from "./files/write-file.js";
import type { SharedOptions } from "./options.js";
import { counted, figure, print, printJson } from "./output.js";

/** A game as far as it was played. */
export interface Played {
  readonly game: Game;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly state: State;
}

const STATUSES = { playing: "unfinished", outOfMoves: "out of moves", won: "won", lost: "lost", over: "game over" };

/** One line that says how a game stands. */
export function describeOutcome({ score, movesPlayed, status, reason }: State): string {
  const why = reason === undefined ? "" : ` (${reason})`;
  return `Score ${figure(score)} after ${counted(movesPlayed, "move")}, ${STATUSES[status]}${why}.`;
}

/** The fields that `play`, `verify` and `solve` all print for `--json`. */
export function outcomeFields({ score, status, reason, movesPlayed }: State): object {
  return { score, status, movesPlayed, endReason: reason ?? null };
}

/** Saves the replay, if `--out` asks for one. */
export function saveReplay({ game, seed, moves }: Played, { out, boosters }: SharedOptions): void {
  if (out !== undefined) writeFile(out, `${JSON.stringify(record(game, seed, moves, { boosters }))}\n`);
}

/** Prints the last board and the result, or with `--json` the result and the fields of `more`. */
export function printOutcome({ seed, state }: Played, { out, json }: SharedOptions, more?: object): void {
  const saved = out === undefined ? [] : [`Replay saved to ${out}`];
  if (json) printJson({ ...outcomeFields(state), seed, ...more });
  else print([...formatBoard(state.board).split("\n"), "", `${describeOutcome(state)} Seed: ${seed}`, ...saved]);
}
