// What a baseline calls its levels: the same on every system, and from every working directory.
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { statsAt } from "../files/find-files.js";
import { presetOf } from "../find-levels.js";
import type { LoadedLevel } from "../load-level.js";

const PRESET = "preset:";

const folderOf = (path: string): string => realpathSync.native(dirname(path));
const stageSuffix = (stage: number | undefined): string => (stage === undefined ? "" : `#${stage}`);

/** Such as `levels/01.json`, from the baseline's own folder, or `preset:shaped#3` for a stage of a preset. */
export function keyOf({ source, stage }: Pick<LoadedLevel, "source" | "stage">, baseline: string): string {
  const preset = presetOf(source);
  if (preset !== undefined) return PRESET + preset + stageSuffix(stage);
  const path = relative(folderOf(baseline), join(folderOf(source), basename(source)));
  // macOS may spell an accent apart from its letter.
  return path.replaceAll(sep, "/").normalize() + stageSuffix(stage);
}

/** Whether the file that a key names is no longer there. */
export function isGone(key: string, stage: number | undefined, baseline: string): boolean {
  if (key.startsWith(PRESET)) return false;
  const path = key.slice(0, key.length - stageSuffix(stage).length);
  return ![path, path.normalize("NFD")].some((spelling) => statsAt(resolve(folderOf(baseline), spelling)));
}
