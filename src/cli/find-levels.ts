// From what was typed to the files and presets that it stands for.
import { resolve } from "node:path";
import { presetNames } from "../index.js";
import { Failure, toFailure } from "./failure.js";
import { findFiles, onlyOne, statsAt } from "./files/find-files.js";
import { ownOutputAt } from "./files/own-output.js";
import { tell } from "./output.js";

/** A preset's name means the preset, unless a file has that name. */
export function presetOf(source: string): string | undefined {
  const preset = presetNames.find((name) => name.toLowerCase() === source.replace(/[-_]/g, "").toLowerCase());
  return statsAt(source)?.isFile() ? undefined : preset;
}

/** A level file or a preset, or else an argument that stands for none, with the reason. */
export interface FoundLevel {
  readonly source: string;
  readonly failure?: Failure;
}

/** A path, and what it is if the command line wrote it: see `ownOutputAt`. */
interface Identified {
  readonly path: string;
  readonly ownOutput: string | undefined;
}

const identify = (path: string): Identified => ({ path, ownOutput: ownOutputAt(path) });
const mayBeLevel = ({ ownOutput }: Identified): boolean => ownOutput === undefined;

/** The levels that the arguments stand for, in order and each once. */
export function findLevels(sources: readonly string[]): FoundLevel[] {
  const seen = new Set<string>();
  const isNew = (source: string): boolean => {
    const key = presetOf(source) ?? resolve(source);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const named = sources.map(identify);
  // A baseline or a report among other arguments is skipped, since it probably comes from a pattern that the shell
  // expanded.
  const wanted = named.filter(mayBeLevel);
  return (wanted.length > 0 ? wanted : named).flatMap((argument): FoundLevel[] => {
    try {
      return levelsOf(argument)
        .filter(isNew)
        .map((level) => ({ source: level }));
    } catch (error) {
      return [{ source: argument.path, failure: toFailure(error) }];
    }
  });
}

/** For a command that takes one level. */
export const findLevel = (source: string): string => onlyOne(levelsOf(identify(source)), source, "level");

function levelsOf(argument: Identified): string[] {
  const source = argument.path;
  if (presetOf(source) !== undefined) {
    if (statsAt(source)) tell([`${source} is taken as the preset. For the folder, write ./${source}`]);
    return [source];
  }
  const files = findFiles(source).map((file) => (file === source ? argument : identify(file)));
  const levels = files.filter(mayBeLevel).map(({ path }) => path);
  if (levels.length > 0) return levels;
  throw new Failure(files.map(({ path, ownOutput }) => `${path}: this is ${ownOutput}, not a level`));
}
