// Checks what a level is asked to be, before any is laid out.
import { START_OPTIONS, startOf, type StartOptions } from "../api/game.js";
import type { PresetName } from "../api/level.js";
import { checkWinRate, readPlay } from "../bots/options.js";
import type { BotName } from "../bots/types.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isList, isRecord } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { unknownName } from "../core/suggest.js";
import type { KindName, Open } from "../core/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { rulesOf } from "../kernel/wrappers.js";
import { createGame } from "../levels/create-game.js";
import { presetNames } from "../presets/names.js";

/** The level that `generateLevel` is to make. */
export interface Brief {
  /** A preset that refills, such as `saga`, `blast` or `hexSwap`. */
  readonly preset: Open<PresetName>;
  /** From 5 to 16. */
  readonly width: number;
  /** From 5 to 16. */
  readonly height: number;
  /** Built-in kinds, each of which the level will use. With none, the level's goals are colors. */
  readonly kinds: readonly KindName[];
}

/** How hard a level is to be, and for which bot. The bot starts every game with the start options. */
export interface GenerateOptions extends StartOptions {
  readonly seed: string | number;
  /** The share of its games that the bot is to win: above 0 and at most 1. */
  readonly winRate: number;
  /** The bot whose win rate is meant: `greedy` unless given. */
  readonly bot?: BotName;
  /** How well `casual` plays, from 0 to 1. Other bots ignore it. */
  readonly skill?: number;
}

const BRIEF_FIELDS: OptionNames<Brief> = { preset: true, width: true, height: true, kinds: true };
const GENERATE_OPTIONS: OptionNames<GenerateOptions> = {
  ...START_OPTIONS,
  seed: true,
  winRate: true,
  bot: true,
  skill: true,
};

/** More boosters of this name would buy more moves than the longest generated level has. */
const MOST_EXTRA_MOVES = 10;
const SIDE = { least: 5, most: 16 };
/** A kind needs about this many cells to make a figure that can be seen. */
const CELLS_A_KIND = 8;

export const mostKinds = ({ width, height }: Pick<Brief, "width" | "height">): number =>
  Math.floor((width * height) / CELLS_A_KIND);

export function refuseBrief(reason: string): never {
  throw new TilefallError("unplayable", `no level can be made: ${reason}`);
}

/** A clean copy of a brief, and the rules of its preset. */
export function readBrief(brief: Brief): { brief: Brief; base: Rules } {
  if (!isRecord(brief))
    badArgument("brief", 'an object such as { preset: "saga", width: 9, height: 9, kinds: [] }', brief);
  const { preset, width, height, kinds } = checkSpelling(brief, BRIEF_FIELDS, "brief");
  if (!isList(kinds) || kinds.length > 100) badArgument("kinds", "a short list of names", kinds);
  for (const [name, side] of Object.entries({ width, height })) {
    const isFitting = checkInteger(name, side, 1) >= SIDE.least && side <= SIDE.most;
    if (!isFitting) refuseBrief(`${name} must be from ${SIDE.least} to ${SIDE.most}, but is ${side}`);
  }
  if (!presetNames.includes(preset as PresetName)) refuseBrief(unknownName("preset", preset, presetNames));
  const base = rulesOf(createGame({ preset }));
  const { level, catalog } = base;
  if (!level.refill) refuseBrief(`${preset} has no refills. Choose a preset such as saga or blast`);
  for (const kind of kinds) if (!catalog.kinds.has(kind)) refuseBrief(unknownName("kind", kind, catalog.kinds.keys()));
  const distinct = Array.from(new Set(kinds));
  if (distinct.length > mostKinds(brief)) {
    refuseBrief(`${distinct.length} kinds do not fit on ${width}×${height} cells. Ask for fewer, or a larger board`);
  }
  return { brief: { preset, width, height, kinds: distinct }, base };
}

export function readOptions(options: GenerateOptions, { preset }: Brief): GenerateOptions & { readonly bot: BotName } {
  if (!isRecord(options)) badArgument("options", "an object such as { seed: 1, winRate: 0.6 }", options);
  const { seed, winRate, bot = "greedy", skill } = checkSpelling(options, GENERATE_OPTIONS);
  checkWinRate(winRate);
  if (typeof bot === "function") badArgument("bot", "a built-in bot's name", bot);
  readPlay({ bot, seed, skill });
  const start = startOf(options);
  // Throws for a wrong start option.
  createGame({ preset }).start(seed, start);
  checkInteger("boosters.extraMoves", start.boosters?.extraMoves ?? 0, 0, MOST_EXTRA_MOVES);
  return { ...start, seed, winRate, bot, skill };
}
