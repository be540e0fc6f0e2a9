// From what was typed to the files and presets that it stands for.
import { resolve } from "node:path";
import { presetNames } from "../index.js";
import { Failure, toFailure } from "./failure.js";
import { findFiles, onlyOne, statsAt } from "./files/find-files.js";
import { ownOutputAt } from "./files/own-output.js";
import { warn } from "./output.js";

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

/** The levels that the arguments stand for, in order and each once. */
export function findLevels(sources: readonly string[]): FoundLevel[] {
  const seen = new Set<string>();
  const isNew = (source: string): boolean => {
    const key = presetOf(source) ?? resolve(source);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  // Among other names, that of a baseline or a report is taken to come from a pattern that the shell has expanded.
  const wanted = sources.filter((source) => ownOutputAt(source) === undefined);
  return (wanted.length > 0 ? wanted : sources).flatMap((source): FoundLevel[] => {
    try {
      return levelsOf(source)
        .filter(isNew)
        .map((level) => ({ source: level }));
    } catch (error) {
      return [{ source, failure: toFailure(error) }];
    }
  });
}

/** For a command that takes one level. */
export const findLevel = (source: string): string => onlyOne(levelsOf(source), source, "level");

function levelsOf(source: string): string[] {
  if (presetOf(source) !== undefined) {
    if (statsAt(source)) warn([`tilefall: ${source} is taken as the preset. For the folder, write ./${source}`]);
    return [source];
  }
  const files = findFiles(source);
  const levels = files.filter((file) => ownOutputAt(file) === undefined);
  if (levels.length > 0) return levels;
  throw new Failure(files.map((file) => `${file}: this is ${ownOutputAt(file)}, not a level`));
}
