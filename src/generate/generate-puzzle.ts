import type { Game } from "../api/game.js";
import type { Level } from "../api/level.js";
import type { Move } from "../api/moves.js";
import { formatBoard } from "../board/notation.js";
import { playGame } from "../bots/play-game.js";
import { playWaiting } from "../bots/waiting.js";
import { TilefallError } from "../core/errors.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { deal } from "../kernel/deal/deal.js";
import { Live } from "../kernel/live/live.js";
import { rulesOf } from "../kernel/wrappers.js";
import { createGame } from "../levels/create-game.js";
import { BackwardSearch, type FilledBoard } from "./backward.js";
import { Picker } from "./picker.js";

/** A level with a written board, and moves that clear it. */
export interface Puzzle {
  readonly level: Level;
  readonly moves: Move[];
}

function refuse(reason: string): never {
  throw new TilefallError("unplayable", `no puzzle can be made: ${reason}`);
}

function checkSuitable({ level, cells, toDeal }: Rules): void {
  if (level.input !== "tap") refuse(`input must be "tap", but is "${level.input}"`);
  if (level.refill) refuse("refill must be false, or the board is never clear");
  const extra = (["layers", "goals", "portals", "scenes", "script"] as const).find((field) => level[field]?.length);
  if (extra ?? level.rise) refuse(`leave out ${extra ?? "rise"}`);
  if (toDeal.length < cells.length) refuse("board must be a size, or rows of ? and # alone");
}

/** The most tiles to deal in the search for a board that chance clears. */
const MOST_DEALT = 400_000;

/**
 * The fallback for two or three colors. Playing backward may then find no color for a group, but many dealt boards can
 * be cleared by chance.
 */
function dealUntilCleared(game: Game, picker: Picker): FilledBoard | undefined {
  const { length: cells } = rulesOf(game).cells;
  for (let deals = Math.min(MOST_DEALT / cells, 2000); deals > 0; deals--) {
    const seed = picker.below(1e9);
    const { moves, state } = playGame(game, { bot: "random", seed, maxMoves: cells });
    if (state.reason === "cleared") return { board: game.start(seed).board, moves };
  }
  return undefined;
}

/**
 * Fills the board of a tap game with no refills so that it can be cleared, by playing backward from an empty one. The
 * same level and seed give the same puzzle. Throws `unplayable` for another kind of game, or if it finds none.
 *
 * @example
 * ```ts
 * const { level, moves } = generatePuzzle({ preset: "sameGame", board: { width: 8, height: 8 }, colors: 4 }, "daily-42");
 * ```
 */
export function generatePuzzle(level: Level, seed: string | number): Puzzle {
  const rules = rulesOf(createGame(level));
  checkSuitable(rules);
  // The moves are tried out with nothing that could end the game early.
  const open = createGame({ ...level, moves: null, target: null, whenStuck: "end", pace: false, time: null });
  const picker = new Picker(seed);
  const backward = new BackwardSearch(rulesOf(open), picker, rules.level.moves);
  const found =
    backward.fill() ??
    dealUntilCleared(open, picker) ??
    backward.fillWithMoreEffort() ??
    refuse("none was found for this board and match rule. Try more colors or smaller matches");
  const puzzle = { ...level, board: formatBoard(found.board).split("\n") };
  const live = new Live(rulesOf(createGame(puzzle)));
  deal(live, 0);
  const moves = playWaiting(live, found.moves);
  if (live.saved.reason !== "cleared" || live.saved.movesPlayed < found.moves.length) {
    refuse(`the game ends before its board is clear. Raise ${live.saved.reason === "out-of-time" ? "time" : "moves"}`);
  }
  return { level: puzzle, moves };
}
