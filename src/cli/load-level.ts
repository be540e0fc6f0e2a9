import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isRecord } from "../core/json.js";
import type { FieldPath } from "../core/problems.js";
import { createGame, presetNames, type Game, type Level, type Mechanic } from "../index.js";
import { Failure, toFailure } from "./failure.js";
import { lineFinder } from "./files/find-line.js";
import { readJson } from "./files/read-json.js";

/** A level that the command line was given. */
export interface LoadedLevel {
  /** The file or preset, as it was typed. */
  readonly source: string;
  /** What to call it. */
  readonly title: string;
  /** As it was written, with no defaults filled in. */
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

/** Makes the game of a level file or a preset. A preset's name means the preset, unless a file has that name. */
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
    return { source, title: stage === undefined ? name : `${name}, stage ${stage}`, level, game, locate };
  } catch (error) {
    throw toFailure(error, locate);
  }
}

function readLevel(source: string): { value: unknown; text: string } {
  const exists = existsSync(source);
  const preset = presetNames.find((name) => name.toLowerCase() === source.replace(/[-_]/g, "").toLowerCase());
  if (preset && !(exists && statSync(source).isFile())) return { value: { preset }, text: "" };
  if (!exists && !/[./\\]/.test(source)) {
    throw new Failure(`there is no such file or preset as "${source}". The presets are ${presetNames.join(", ")}`);
  }
  return readJson(source);
}
