import { InvalidArgumentError, Option } from "commander";
import { botNames, DEFAULT_MAX_MOVES, MAX_GAMES } from "../bots/options.js";
import { MAX_MOVES } from "../replay/replay.js";
import { Failure } from "./failure.js";
import { REDIS_VARIABLE } from "./redis-url.js";

/** A parser for whole numbers in a range. People write large ones as `10,000`, `10_000` or `1e4`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const written = /^\s*(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)\s*$/.test(text);
    const value = written ? Number(text.replace(/[,_]/g, "")) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Parses `3` or `1-10` to the stages that it names. */
export function stages(text: string): number[] {
  const [, first = "", last = first] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(text) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (Number(first) >= 1 && length >= 1 && length <= 1000) return Array.from({ length }, (_, i) => Number(first) + i);
  throw new InvalidArgumentError("It must be a stage such as 3, or up to 1000 of them, such as 1-10.");
}

/** Parses a number of seconds. */
export function seconds(text: string): number {
  const value = /^[\d.]+s?$/.test(text) ? Number(text.replace("s", "")) : NaN;
  if (value > 0 && value <= 86_400) return value;
  throw new InvalidArgumentError("It must be a number above 0 and at most 86400, such as 2 or 0.5.");
}

const fractionOf = (text: string): number => (/^[\d.]+%?$/.test(text) ? Number(text.replace("%", "e-2")) : NaN);

const isBareFraction = (text: string): boolean => Number(text) > 0 && Number(text) < 1;

/** Parses `60%` or `0.6` to 0.6. */
export function share(text: string): number {
  const value = fractionOf(text);
  if (value > 0 && value <= 1) return value;
  throw new InvalidArgumentError("It must be above 0 and at most 100%, written as 60% or 0.6.");
}

/** Parses `30%-70%`, `30-70%` or `0.3-0.7` to the two shares. */
export function band(text: string): [number, number] {
  const [, from = "", to = ""] =
    /^([\d.]+%?)[-\u2010-\u2015\u2212]([\d.]+%?)$/.exec(text.replace(/\s*([^\d.\s])\s*/g, "$1").trim()) ?? [];
  // In 30-70% the percent sign is for both ends. 0.3-70% may start at 0.3% or 30%, and 30%-1 may end at 1% or 100%.
  const sharesSign = to.endsWith("%") && !from.endsWith("%");
  const isAmbiguous = sharesSign ? isBareFraction(from) : from.endsWith("%") && !to.endsWith("%");
  const [least, most] = [fractionOf(sharesSign ? `${from}%` : from), fractionOf(to)];
  if (isAmbiguous || !(least <= 1 && most <= 1)) {
    throw new InvalidArgumentError("It must be two win rates, written as 30%-70% or 0.3-0.7.");
  }
  if (least > most) throw new InvalidArgumentError("The lower win rate comes first, as in 30%-70%.");
  return [least, most];
}

/** Parses `5` or `5%`, in percentage points, to 0.05. */
export function points(text: string): number {
  if (isBareFraction(text)) {
    throw new InvalidArgumentError(`That may be a share or points. Write ${Number(`${text}e2`)}% or ${text}%.`);
  }
  const value = fractionOf(text.endsWith("%") ? text : `${text}%`);
  if (value <= 1) return value;
  throw new InvalidArgumentError("It must be from 0 to 100 points, written as 5 or 5%.");
}

function skill(text: string): number {
  const value = fractionOf(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("It must be from 0 to 1, written as 0.6 or 60%.");
}

function luck(text: string): number {
  const value = text.startsWith("-") ? -fractionOf(text.slice(1)) : fractionOf(text);
  if (Math.abs(value) <= 1) return value;
  throw new InvalidArgumentError("It must be from -1 to 1, such as 0.5 or -0.25.");
}

/** Refuses a skill for a bot that has none, which would otherwise be silently ignored. */
export function checkSkill({ bot, skill }: { readonly bot?: string; readonly skill?: number }): void {
  if (skill !== undefined && bot !== "casual") throw new Failure(`--skill is for --bot casual, and not ${bot}`);
}

function boosters(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const held = new Map(Object.entries(earlier));
  for (const item of text.split(",")) {
    const [, name, count = "1"] = /^\s*([^=:\s]+)\s*(?:[=:]\s*(\d{1,6})\s*)?$/.exec(item) ?? [];
    if (name === undefined) throw new InvalidArgumentError("Write it as hammer=2,shuffle=1.");
    held.set(name, (held.get(name) ?? 0) + Number(count));
  }
  return Object.fromEntries(held);
}

/** The values of the options that several commands share. */
export interface SharedOptions {
  readonly mechanics?: string;
  readonly stage?: number;
  readonly boosters?: Record<string, number>;
  readonly luck?: number;
  readonly maxMoves?: number;
  readonly skill?: number;
  readonly threads?: number;
  readonly out?: string;
  readonly json?: true;
}

/** Makers of the options that several commands share, so that each reads alike everywhere. */
export const shared = {
  mechanics: () => new Option("--mechanics <module>", "a JavaScript module that exports your own mechanics"),
  stage: () => new Option("--stage <n>", "the stage, for a preset that has stages").argParser(wholeNumber(1, 1e6)),
  boosters: () =>
    new Option("--boosters <list>", "boosters that the player holds, such as hammer=2,shuffle=1").argParser(boosters),
  luck: () => new Option("--luck <n>", "from -1 to 1: refills match less often, or more").argParser(luck),
  bot: (description: string) => new Option("--bot <name>", description).choices(botNames),
  skill: () =>
    new Option("--skill <share>", "let the casual bot play, with a skill from 0 to 1")
      .argParser(skill)
      .implies({ bot: "casual" }),
  maxMoves: () =>
    new Option("--max-moves <n>", `stop a game after this many moves (default: ${DEFAULT_MAX_MOVES})`).argParser(
      wholeNumber(1, MAX_MOVES),
    ),
  threads: () =>
    new Option("--threads <n>", "how many threads to play on (default: one for each core)").argParser(
      wholeNumber(1, 256),
    ),
  games: (description: string) =>
    new Option("--games <n>", description).argParser(wholeNumber(1, MAX_GAMES)).default(1000),
  redis: () =>
    new Option("--redis <url>", `play on the workers of this Redis server (default: $${REDIS_VARIABLE})`).conflicts(
      "threads",
    ),
  out: () => new Option("--out <file>", "save the game as a replay"),
  json: () => new Option("--json", "print one JSON value and nothing else"),
} satisfies Record<string, (description: string) => Option>;
