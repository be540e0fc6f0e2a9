// Checks what a run is asked to do, before any game is played.
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { seedStream } from "../core/rng.js";
import { unknownName } from "../core/suggest.js";
import { MAX_MOVES } from "../replay/replay.js";
import type { BotName, PlayOptions, SimulateOptions } from "./types.js";

/** The name of every built-in bot. */
export const botNames: readonly BotName[] = Object.freeze(["random", "greedy", "lookahead"]);

export const MAX_GAMES = 100_000_000;
const LONGEST_READABLE_SEED = 32;

export type Run = Required<SimulateOptions>;

export function readPlay(options: PlayOptions): Required<PlayOptions> {
  if (!isRecord(options)) badArgument("options", 'an object such as { bot: "greedy", seed: 1 }', options);
  const { bot, seed, maxMoves = 1000, boosters = {} } = options;
  if (typeof bot !== "function" && !botNames.includes(bot)) {
    throw new TilefallError("bad-argument", unknownName("bot", bot, botNames));
  }
  seedStream(seed);
  return { bot, seed, maxMoves: checkInteger("maxMoves", maxMoves, 0, MAX_MOVES), boosters };
}

export function readRun(options: SimulateOptions): Run {
  return { ...readPlay(options), games: checkInteger("games", options.games, 1, MAX_GAMES) };
}

/** Gives each game of a run its seed. A long seed is digested first, since seeding takes time for every character. */
export function seedsOf(seed: string | number): (index: number) => string {
  const text = String(seed);
  const draw = seedStream(seed);
  const digest = (): string => Math.floor(draw() * 2 ** 32).toString(36);
  const stem = text.length <= LONGEST_READABLE_SEED ? text : `${digest()}-${digest()}`;
  return (index) => `${stem}/${index}`;
}
