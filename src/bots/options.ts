// Checks what a run is asked to do, before any game is played.
import { checkGameArgument, START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { seedStream } from "../core/rng.js";
import { unknownName } from "../core/suggest.js";
import { MAX_MOVES } from "../replay/replay.js";
import type { BotName, PlayOptions, SimulateOptions } from "./types.js";

/** The name of every built-in bot. */
export const botNames: readonly BotName[] = Object.freeze(["random", "greedy", "lookahead", "expert", "casual"]);

export const MAX_GAMES = 100_000_000;
export const DEFAULT_MAX_MOVES = 1000;
const LONGEST_READABLE_SEED = 32;

/** The options of one game, checked and with their defaults. */
export type Play = PlayOptions & { readonly maxMoves: number };
/** The same for a run of many games. */
export type Run = Play & SimulateOptions;

/**
 * On threads and queues, `mechanics` names a module and the start option is called `mechanicStates`. `simulate` accepts
 * that form too, so that one object of options serves all three.
 */
interface RemoteStart {
  readonly mechanics?: unknown;
  readonly mechanicStates?: StartOptions["mechanics"];
}

const PLAY_OPTIONS: OptionNames<PlayOptions & RemoteStart> = {
  ...START_OPTIONS,
  mechanicStates: true,
  bot: true,
  seed: true,
  skill: true,
  maxMoves: true,
};
export const RUN_OPTIONS: OptionNames<SimulateOptions & RemoteStart> = { ...PLAY_OPTIONS, games: true };

const namesModule = ({ mechanics }: RemoteStart): boolean =>
  typeof mechanics === "string" || Object.prototype.toString.call(mechanics) === "[object URL]";

function readStart(options: StartOptions & RemoteStart): StartOptions {
  const { mechanics, mechanicStates } = options;
  return {
    ...startOf(options),
    mechanics: mechanics === undefined || namesModule(options) ? mechanicStates : mechanics,
  };
}

/**
 * Throws if the options name a module of mechanics but the game has none. A function that is given a game loads no
 * module.
 */
export function checkLoaded(game: Game, options: RemoteStart): void {
  checkGameArgument(game);
  if (!namesModule(options) || game.mechanics.length > 0) return;
  badArgument("mechanics", "first states by name (give the mechanics themselves to createGame)", options.mechanics);
}

/** `known` lists all the options of the public function that was called, for the check of their spelling. */
export function readPlay(options: PlayOptions, known = PLAY_OPTIONS): Play {
  if (!isRecord(options)) badArgument("options", 'an object such as { bot: "greedy", seed: 1 }', options);
  const { bot, seed, skill, maxMoves = DEFAULT_MAX_MOVES } = checkSpelling(options, known);
  if (typeof bot !== "function" && !botNames.includes(bot)) {
    throw new TilefallError("bad-argument", unknownName("bot", bot, botNames));
  }
  // Throws for a wrong seed.
  seedStream(seed);
  if (skill !== undefined && !(typeof skill === "number" && skill >= 0 && skill <= 1)) {
    badArgument("skill", "a number from 0 to 1", skill);
  }
  const play = { bot, seed, maxMoves: checkInteger("maxMoves", maxMoves, 0, MAX_MOVES), ...readStart(options) };
  return skill === undefined ? play : { ...play, skill };
}

export function readRun(options: SimulateOptions, known = RUN_OPTIONS): Run {
  return { ...readPlay(options, known), games: checkInteger("games", options.games, 1, MAX_GAMES) };
}

export function checkWinRate(winRate: number): void {
  if (typeof winRate !== "number" || !(winRate > 0 && winRate <= 1)) {
    badArgument("winRate", "a share above 0 and at most 1, such as 0.6", winRate);
  }
}

/** Gives each game of a run its seed. A long seed is digested first, since seeding takes time for every character. */
export function seedsOf(seed: string | number): (index: number) => string {
  const text = String(seed);
  const draw = seedStream(seed);
  const digest = (): string => Math.floor(draw() * 2 ** 32).toString(36);
  const stem = text.length <= LONGEST_READABLE_SEED ? text : `${digest()}-${digest()}`;
  return (index) => `${stem}/${index}`;
}
