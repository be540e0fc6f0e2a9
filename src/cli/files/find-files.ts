// Folders and patterns, read alike on every system, since the shells of Windows pass a pattern on as it was typed.
import { readdirSync, statSync, type Stats } from "node:fs";
import { extname } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { Failure } from "../failure.js";
import { explaining } from "./file-error.js";

/**
 * `undefined` for a path that leads nowhere. Any error counts, since Windows refuses even to look for a name with a
 * `*`.
 */
export function statsAt(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const extensionOf = (file: string): string => extname(file).toLowerCase();

const isFolder = (path: string): boolean => statsAt(path)?.isDirectory() ?? false;

const pathIn = (folder: string, name: string): string => (folder.endsWith("/") ? folder : `${folder}/`) + name;

/**
 * The files of a folder that have one of the `endings`, or the files that a pattern matches, in order. Any other path is
 * given back for its reader to open or to miss. A name that exists is never taken for a pattern.
 */
export function findFiles(source: string, endings: readonly string[] = [".json"]): string[] {
  if (statsAt(source)?.isDirectory() === false) return [source];
  const path = source.replaceAll("\\", "/");
  const isPattern = !statsAt(path) && isDynamicPattern(asGlob(path));
  // A shell would pass on the folders that a pattern matches, so they count here too.
  const files = (isPattern ? matchesOf(path) : [path]).flatMap((each) =>
    isFolder(each) ? filesIn(each, endings) : each,
  );
  if (files.length > 0) return [...new Set(files)].sort(byName);
  if (isPattern) throw new Failure(`no file matches ${source}`);
  throw new Failure(`${source} is a folder with no ${endings.join(" or ")} file in it`);
}

/** For a command that takes one file: fails if `source` stands for several. */
export function onlyOne(files: readonly string[], source: string, noun: string): string {
  const [first = source, second] = files;
  if (second === undefined) return first;
  throw new Failure(`${source} has ${files.length} files, such as ${first} and ${second}. Name one ${noun}`);
}

/** Hidden files are left out, as by a pattern: editors and macOS put their own beside the user's. */
function filesIn(folder: string, endings: readonly string[]): string[] {
  return explaining("read", folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith(".") && endings.includes(extensionOf(name)))
    .map((name) => pathIn(folder, name))
    .filter((path) => !isFolder(path));
}

/** Parentheses are common in names, as in "level (2).json", and so are no part of a pattern. */
const asGlob = (pattern: string): string => pattern.replace(/[()|]|^!/g, "\\$&");

function matchesOf(pattern: string): string[] {
  // The library would read {1..12} as the characters 1 and 2.
  if (/\{(\d{2,}\.\.\d+|\d+\.\.\d{2,})\}/.test(pattern)) {
    throw new Failure(`${pattern}: a range in braces takes single digits. List the numbers, as in {9,10,11}`);
  }
  // The search starts in the deepest folder that exists, whose name may then hold any character.
  const starts = Array.from(pattern.matchAll(/\/(?=[^/])/g), ({ index }) => pattern.slice(0, index + 1));
  const start = starts.filter(isFolder).at(-1) ?? "";
  const options = { cwd: start || ".", caseSensitiveMatch: false, expandDirectories: false, onlyFiles: false };
  return globSync(asGlob(pattern.slice(start.length)), options).map((match) => start + match);
}

/** Puts level-2 before level-10, whatever the locale and the case, and keeps the files of a folder together. */
export function byName(a: string, b: string): number {
  const keyOf = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(20, "0"))
      .replace(/\/|\.json\b/g, "\0");
  const compare = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return compare(keyOf(a), keyOf(b)) || compare(a, b);
}
