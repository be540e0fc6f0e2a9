// A run in the form that can be sent away, and its division into ranges of games.
import type { Level } from "../api/level.js";
import { readRun, RUN_OPTIONS, type Run } from "../bots/options.js";
import { reportOf } from "../bots/report.js";
import { addTally, emptyTally, type Tally } from "../bots/tally.js";
import type { BotName, Report, SimulateOptions } from "../bots/types.js";
import { badArgument } from "../core/errors.js";
import { isRecord, readJson } from "../core/json.js";
import type { OptionNames } from "../core/options.js";
import { createGame } from "../levels/create-game.js";
import { withScriptBoosters } from "../parts/script/boosters.js";
import { hashOfModule } from "./module-hash.js";
import { loadMechanics, modulePath } from "./load-mechanics.js";

/**
 * The options of a run on threads or a queue. Functions cannot be sent there, so the bot is a built-in one, and the
 * mechanics are given as a module.
 */
export interface RemoteOptions extends Omit<SimulateOptions, "mechanics"> {
  readonly bot: BotName;
  /** The path or file URL of a module of mechanics, as `loadMechanics` takes it. */
  readonly mechanics?: string | URL;
  /** The start option that `simulate` calls `mechanics`: the first state of each, by name. */
  readonly mechanicStates?: SimulateOptions["mechanics"];
  /** Called now and then, with how many games are done. */
  readonly onProgress?: (done: number, games: number) => void;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const REMOTE_OPTIONS: OptionNames<RemoteOptions> = { ...RUN_OPTIONS, onProgress: true, signal: true };

/** What to play, as JSON. */
export interface Order {
  readonly level: Level;
  readonly run: Run;
  /** The hash of the module of mechanics, if there is one. */
  readonly moduleHash?: string;
}

/** The games numbered from `from` up to but not including `to`. */
export interface GameRange {
  readonly from: number;
  readonly to: number;
}

/** The sender's side of a run: what to send, and the sum of the tallies that have come back. */
export interface RemoteRun {
  readonly order: Order;
  readonly mechanics: string | undefined;
  /** Counts the games of one range. */
  add(tally: Tally): void;
  report(): Report;
}

/**
 * Checks a run before it is sent, so that a mistake fails once and not in every thread. `known` lists all the options
 * of the public function that was called.
 */
export async function prepareRun(level: Level, options: RemoteOptions, known = REMOTE_OPTIONS): Promise<RemoteRun> {
  const asked = readRun(options as SimulateOptions, known);
  const { onProgress, signal } = options;
  if (typeof asked.bot === "function")
    badArgument("bot", "a built-in bot's name (use simulate for your own)", asked.bot);
  if (onProgress !== undefined && typeof onProgress !== "function") badArgument("onProgress", "a function", onProgress);
  if (signal && typeof signal.throwIfAborted !== "function") badArgument("signal", "an AbortSignal", signal);
  if (isRecord(options.mechanics))
    badArgument("mechanics", "the path of a module (give first states as mechanicStates)", options.mechanics);
  const mechanics = options.mechanics === undefined ? undefined : modulePath(options.mechanics);
  const game = createGame(level, mechanics === undefined ? [] : await loadMechanics(mechanics));
  const run = withScriptBoosters(game.level, asked);
  const moduleHash = mechanics === undefined ? undefined : await hashOfModule(mechanics);
  signal?.throwIfAborted();
  const total = emptyTally();
  return {
    order: { level: game.level, run: readJson(run, "bad-argument", "options") as unknown as Run, moduleHash },
    mechanics,
    add(tally) {
      addTally(total, tally);
      onProgress?.(total.games, run.games);
    },
    report: () => reportOf(game, run, total),
  };
}

/** At most `parts` ranges, as even as can be. */
export function splitGames(games: number, parts: number): GameRange[] {
  const count = Math.min(games, parts);
  const edge = (part: number): number => Math.floor((part * games) / count);
  return Array.from({ length: count }, (_, part) => ({ from: edge(part), to: edge(part + 1) }));
}
