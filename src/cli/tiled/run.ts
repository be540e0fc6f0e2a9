// `tilefall import`, from the maps to the files.
import type { Level, Mechanic } from "../../index.js";
import { EXIT, Failure, toFailure } from "../failure.js";
import { destinationOf } from "../files/destination.js";
import { formatLevel } from "../files/write-level.js";
import { userMechanics } from "../load-level.js";
import type { SharedOptions } from "../options.js";
import { counted, figure, print, printJson, tell } from "../output.js";
import { findMaps } from "./find-maps.js";
import { importMap } from "./import-map.js";
import { levelFiles, saveLevels } from "./level-files.js";
import { readMap } from "./map.js";
import { tilesetFiles } from "./tilesets.js";

interface ImportedMap {
  readonly file: string;
  readonly status: number;
  /** Absent if the map has a problem. */
  readonly level?: Level;
  readonly tilesets: readonly string[];
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

/** The most problems or warnings shown for a map. One wrong stroke of the fill tool is a problem in every cell. */
const MOST_SHOWN = 20;

export async function runImport(
  sources: readonly string[],
  { out, json, mechanics: module }: SharedOptions,
): Promise<number> {
  const maps = findMaps(sources);
  if (maps.length > 1 && out === undefined && !json) {
    throw new Failure(`there are ${counted(maps.length, "map")}. Name a folder for their levels with --out`);
  }
  const files = out === undefined ? undefined : levelFiles(maps, sources, out);
  const mechanics = await userMechanics(module);
  const imported = maps.map((file) => examine(file, mechanics));
  const status = imported.reduce<number>((worst, map) => Math.max(worst, map.status), EXIT.fine);
  const levels = imported.flatMap(({ level }) => level ?? []);
  if (!json) tell(imported.flatMap(lines));

  const saved = imported.flatMap(({ file, level }, index) => {
    const out = files?.[index];
    return status === EXIT.fine && level && out !== undefined ? { file, out, level } : [];
  });
  saveLevels(saved, [module, ...imported.flatMap(({ file, tilesets }) => [file, ...tilesets])]);

  if (json) printJson(imported.map((map, index) => rowOf(map, saved[index]?.out)));
  else if (status !== EXIT.fine) tell(failedLines(maps.length - levels.length, maps.length));
  else if (files) print(saved.flatMap(({ file, out }) => (isStream(out) ? [] : `${file} → ${out}`)));
  else print(levels.flatMap((level) => formatLevel(level).split("\n")));
  return status;
}

const failedLines = (failed: number, all: number): string[] =>
  all > 1 ? [`${figure(failed)} of ${counted(all, "map")} failed, so no level is written`] : [];

/** With `--out /dev/stdout`, a printed line would spoil the level's JSON. */
const isStream = (file: string): boolean => destinationOf(file).kind !== "file";

function rowOf({ file, status, level, problems, warnings }: ImportedMap, out: string | undefined): object {
  return { ok: status === EXIT.fine, file, out, level, problems, warnings };
}

function examine(file: string, mechanics: readonly Mechanic[]): ImportedMap {
  const findings = { problems: new Set<string>(), warnings: new Set<string>() };
  const inFile = (found: Set<string>): string[] => Array.from(found, (text) => `${file}: ${text}`);
  try {
    const map = readMap(file);
    const level = importMap(map, file, mechanics, findings);
    const [problems, warnings] = [inFile(findings.problems), inFile(findings.warnings)];
    return {
      file,
      status: level ? EXIT.fine : EXIT.notPassed,
      level,
      tilesets: tilesetFiles(map, file),
      problems,
      warnings,
    };
  } catch (error) {
    const { status, problems } = toFailure(error);
    return { file, status, tilesets: [], problems: [...inFile(findings.problems), ...problems], warnings: [] };
  }
}

function lines({ file, problems, warnings }: ImportedMap): string[] {
  const firstOf = (found: readonly string[], noun: string): string[] => [
    ...found.slice(0, MOST_SHOWN),
    ...(found.length > MOST_SHOWN ? [`${file}: and ${counted(found.length - MOST_SHOWN, `more ${noun}`)}`] : []),
  ];
  return [...firstOf(problems, "problem"), ...firstOf(warnings, "warning").map((text) => `warning: ${text}`)];
}
