// The options of `createDuel`.
import type { FullLevel } from "../api/level.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { hasBottle } from "../parts/falling/shapes.js";
import type { DuelOptions } from "./types.js";

const DUEL_OPTIONS: OptionNames<DuelOptions> = { boards: true, minChain: true, marginTicks: true, delayTicks: true };

/** The same limit as for the times in a level. */
export const HIGHEST_VALUE = 1e9;
/** With a delay of 1, neither clock could be the first to move. */
export const LOWEST_VALUES = { minChain: 1, marginTicks: 0, delayTicks: 2 } as const;

export type GarbageOptions = Omit<DuelOptions, "boards">;

/** The names of the options that are rules for garbage. */
export const GARBAGE_OPTIONS = /* @__PURE__ */ Object.keys(LOWEST_VALUES) as (keyof GarbageOptions)[];

/** The options of a duel or of its replay, without those that are not set. */
export function optionsOf(source: DuelOptions): DuelOptions {
  const given = GARBAGE_OPTIONS.filter((name) => source[name] !== undefined);
  return { boards: source.boards, ...Object.fromEntries(given.map((name) => [name, source[name]])) };
}

/** The options by which two duels would play differently. */
export function findDifferences(one: DuelOptions, other: DuelOptions): (keyof DuelOptions)[] {
  const filled = (options: DuelOptions): DuelOptions => ({ minChain: LOWEST_VALUES.minChain, ...optionsOf(options) });
  return (["boards", ...GARBAGE_OPTIONS] as const).filter((name) => filled(one)[name] !== filled(other)[name]);
}

function refuse(message: string): never {
  throw new TilefallError("bad-argument", message);
}

const hasSweepLine = ({ clock }: FullLevel): boolean => Boolean(clock?.sweepTicks);

function checkFit(rules: Rules, { minChain = 1, marginTicks, delayTicks }: DuelOptions): void {
  if (minChain > 1 && hasSweepLine(rules.level)) {
    refuse("minChain does not go with a sweep line, which makes no chains. Set clock.sweepTicks to 0");
  }
  if (marginTicks !== undefined && !rules.sideMoves.has("tick")) {
    refuse("marginTicks needs a level in which time passes. Give it a clock");
  }
  if (marginTicks !== undefined && hasBottle(rules)) {
    refuse('marginTicks does not go with the piece "capsule", whose garbage comes from lines and not from points');
  }
  if (delayTicks !== undefined && !rules.level.clock) refuse("delayTicks needs a level with a clock");
}

/** Throws `bad-argument` for an option that is wrong in itself, or would do nothing in this duel. */
export function readDuelOptions(rules: Rules, value: DuelOptions): DuelOptions {
  if (!isRecord(value)) badArgument("options", 'an object such as { boards: "shared" }', value);
  const options = { ...optionsOf(checkSpelling<DuelOptions>(value, DUEL_OPTIONS)) };
  if (!["shared", "own"].includes(options.boards)) badArgument("boards", '"shared" or "own"', options.boards);
  for (const name of GARBAGE_OPTIONS) {
    if (options[name] === undefined) continue;
    options[name] = checkInteger(name, options[name], LOWEST_VALUES[name], HIGHEST_VALUE);
    if (options.boards === "shared") refuse(`${name} needs boards: "own", since a shared board has no garbage`);
  }
  checkFit(rules, options);
  return options;
}

/** Whether a duel's rules need each player's time, so that its state has `clocks`. */
export const keepsClocks = ({ marginTicks, delayTicks }: GarbageOptions): boolean =>
  marginTicks !== undefined || delayTicks !== undefined;
