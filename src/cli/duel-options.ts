// The rules for a duel's garbage, as `play` and `verify` take them.
import { Option } from "commander";
import { GARBAGE_OPTIONS, LOWEST_VALUES, HIGHEST_VALUE, type GarbageOptions } from "../duel/options.js";
import { Failure } from "./failure.js";
import { wholeNumber } from "./options.js";

const FLAGS: Readonly<Record<keyof GarbageOptions, readonly [flag: string, help: string]>> = {
  minChain: ["--min-chain", "in a duel, a shorter chain makes no garbage"],
  marginTicks: ["--margin-ticks", "in a duel, garbage gets cheaper from this tick on"],
  delayTicks: ["--delay-ticks", "in a duel, garbage takes this many ticks to arrive"],
};

export const flagOf = (name: keyof GarbageOptions): string => FLAGS[name][0];

export const garbageFlag = (name: keyof GarbageOptions): Option =>
  new Option(`${flagOf(name)} <n>`, FLAGS[name][1]).argParser(wholeNumber(LOWEST_VALUES[name], HIGHEST_VALUE));

/** Throws if any garbage flag is given. `needed` is the option without which those flags mean nothing. */
export function refuseGarbageFlags(options: GarbageOptions, needed: string): void {
  const given = GARBAGE_OPTIONS.find((name) => options[name] !== undefined);
  if (given) throw new Failure(`${flagOf(given)} needs ${needed}`);
}
