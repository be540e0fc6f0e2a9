// Turns the command's options into a job for each level. Each job has a seed of its own, so any thread may take it.
import { join } from "node:path";
import type { BotName } from "../../bots/index.js";
import { seedsOf } from "../../bots/options.js";
import { mostKinds, readBrief } from "../../generate/brief.js";
import { Picker } from "../../generate/picker.js";
import type { GenerateTask } from "../../node/generate-task.js";
import { Failure } from "../failure.js";
import type { SharedOptions } from "../options.js";
import { counted } from "../output.js";

/** The options of `tilefall generate`. */
export interface GenerateCommandOptions extends Pick<SharedOptions, "skill" | "threads" | "out" | "json"> {
  readonly levels?: number;
  readonly size?: { readonly width: number; readonly height: number };
  readonly kinds?: readonly string[];
  readonly winRate?: readonly number[];
  readonly bot: BotName;
  readonly seed: string;
  readonly force?: true;
  readonly resume?: true;
  readonly html?: string;
}

/** One level to make. */
export interface LevelJob extends GenerateTask {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly file: string | undefined;
}

const SIZE = { width: 9, height: 9 };
const ONE_LEVEL = { kinds: ["jelly"], curve: [0.6] };
const CAMPAIGN = { kinds: ["jelly", "crate", "lock", "icing"], curve: [0.9, 0.4] };
/** How many kinds that the player knows may join the newest. */
const MOST_COMPANIONS = 2;

/** The curve's points are spread evenly over the levels, and joined by straight lines. */
function rateAt(curve: readonly number[], index: number, count: number): number {
  const place = (index * (curve.length - 1)) / Math.max(count - 1, 1);
  const [from = 1, to = from] = curve.slice(Math.floor(place));
  return Number((from + (to - from) * (place % 1)).toPrecision(3));
}

/**
 * Each kind has a chapter of the campaign. The kind is alone in its first level, and is then mixed with earlier kinds.
 */
function kindsAt(kinds: readonly string[], index: number, count: number, room: number, picker: Picker): string[] {
  const knownAfter = (levels: number): number => Math.ceil((levels * kinds.length) / count);
  const [before, known] = [knownAfter(index), knownAfter(index + 1)];
  if (known > before || known === 0) return kinds.slice(before, known);
  const companions = Math.min(1 + picker.below(MOST_COMPANIONS), room - 1);
  return [...picker.shuffled(kinds.slice(0, known - 1)).slice(0, companions), ...kinds.slice(known - 1, known)];
}

/** Throws for a brief that is sure to be refused, before any level is made. */
export function jobsFor(preset: string, command: GenerateCommandOptions): LevelJob[] {
  const { levels, size = SIZE, out, seed, bot, skill } = command;
  const usual = levels === undefined ? ONE_LEVEL : CAMPAIGN;
  const [count, curve] = [levels ?? 1, command.winRate ?? usual.curve];
  const kinds = Array.from(new Set(command.kinds ?? usual.kinds));
  if (command.winRate && curve.length > count) {
    throw new Failure(`--win-rate has ${curve.length} points for ${counted(count, "level")}. Raise --levels`);
  }
  if (levels !== undefined && out === undefined) throw new Failure("a campaign needs a folder. Add --out levels");

  const seedOf = seedsOf(seed);
  const jobs = Array.from({ length: count }, (_, index): LevelJob => {
    const number = index + 1;
    const own = levels === undefined ? seed : seedOf(number);
    const stem = String(number).padStart(Math.max(String(count).length, 2), "0");
    return {
      number,
      name: `Level ${number}`,
      file: levels === undefined || out === undefined ? out : join(out, `${stem}.json`),
      brief: { preset, ...size, kinds: kindsAt(kinds, index, count, mostKinds(size), new Picker(own)) },
      options: { seed: own, winRate: rateAt(curve, index, count), bot, skill },
    };
  });
  new Map(jobs.map(({ brief }) => [brief.kinds.join(), brief])).forEach((brief) => readBrief(brief));
  return jobs;
}
