import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isRecord } from "../core/json.js";
import type { FieldPath } from "../core/problems.js";
import { createGame, presetNames, type Game, type Level, type Mechanic } from "../index.js";
import { EXIT, Failure, toFailure } from "./failure.js";
import { lineFinder } from "./files/find-line.js";
import { readJson } from "./files/read-json.js";
import { findLevel, findLevels, presetOf } from "./find-levels.js";

/** A level that the command line was given. */
export interface LoadedLevel {
  /** The file or preset, as it was typed, or as it was found in a folder or by a pattern. */
  readonly source: string;
  /** The stage that was asked for, if one was. */
  readonly stage?: number;
  /** The level's own name, or else that of its file or preset. */
  readonly name: string;
  /** What reports call the level: its name, with its stage, and with its file if another level has that name. */
  readonly title: string;
  /** The level as it was written, with no defaults filled in. */
  readonly level: Level;
  readonly game: Game;
  /** Puts the file, and the line if it can be found, before a problem. */
  readonly locate: (problem: string, path?: FieldPath) => string;
}

/** Imports the module that `--mechanics` names. */
export async function userMechanics(path: string | undefined): Promise<readonly Mechanic[]> {
  if (path === undefined) return [];
  const { loadMechanics } = await import("../node/load-mechanics.js");
  return loadMechanics(path).catch((error: unknown) => {
    throw new Failure(toFailure(error).problems);
  });
}

/**
 * Reads every level that files, folders, patterns and presets stand for, before any is played, and fails with the
 * problems of all of them.
 */
export function loadAll(
  sources: readonly string[],
  mechanics: readonly Mechanic[],
  stages: readonly (number | undefined)[] = [undefined],
): LoadedLevel[] {
  const failures: Failure[] = [];
  const levels = findLevels(sources).flatMap(({ source, failure }) => {
    try {
      if (failure) throw failure;
      return stages.map((stage) => loadLevel(source, mechanics, stage));
    } catch (error) {
      failures.push(toFailure(error));
      return [];
    }
  });
  if (failures.length === 0) return levels.map((level) => toldApart(level, levels));
  const unreadable = failures.some(({ status }) => status === EXIT.badInput);
  throw new Failure(
    failures.flatMap(({ problems }) => problems),
    unreadable ? EXIT.badInput : EXIT.notPassed,
  );
}

/** Puts the file before the title where two levels share one, as two drafts of a level do. */
function toldApart(level: LoadedLevel, all: readonly LoadedLevel[]): LoadedLevel {
  const twin = all.some(({ title, source }) => title === level.title && source !== level.source);
  return twin ? { ...level, title: `${level.source}: ${level.title}` } : level;
}

/** For a command that takes one level: a folder or a pattern must stand for just one. */
export function loadOne(source: string, mechanics: readonly Mechanic[], stage?: number): LoadedLevel {
  return loadLevel(findLevel(source), mechanics, stage);
}

/** Makes the game of a level file or a preset. */
export function loadLevel(source: string, mechanics: readonly Mechanic[], stage?: number): LoadedLevel {
  const { value, text } = readLevel(source);
  let findLine: ReturnType<typeof lineFinder> | undefined;
  const locate = (problem: string, path?: FieldPath): string => {
    const line = (findLine ??= lineFinder(text))(problem, path);
    return `${source}: ${line === undefined ? "" : `line ${line}: `}${problem}`;
  };
  if (isRecord(value) && "seed" in value && "level" in value) {
    throw new Failure(`${source}: this is a replay, not a level. "tilefall verify" checks replays`);
  }
  const level = (stage !== undefined && isRecord(value) ? { ...value, stage } : value) as Level;
  try {
    const game = createGame(level, mechanics);
    const name = game.level.name?.trim() ? game.level.name : basename(source);
    return { source, stage, name, title: stage === undefined ? name : `${name}, stage ${stage}`, level, game, locate };
  } catch (error) {
    throw toFailure(error, locate);
  }
}

function readLevel(source: string): { value: unknown; text: string } {
  const preset = presetOf(source);
  if (preset) return { value: { preset }, text: "" };
  if (!existsSync(source) && !/[./\\]/.test(source)) {
    throw new Failure(`there is no such file or preset as "${source}". The presets are ${presetNames.join(", ")}`);
  }
  return readJson(source);
}
