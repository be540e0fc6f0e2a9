// Which level a cell of the sheet means.
import { resolve } from "node:path";
import type { LoadedLevel } from "../load-level.js";

type Named = Pick<LoadedLevel, "source" | "name" | "title">;

/** The folders and the file of a path from any system, with the file first and without its ending. */
function stepsOf(path: string): string[] {
  const steps = path.replace(/\.json[c5]?$/i, "").split(/[\\/]/);
  return steps.filter((step) => !/^\.{0,2}$/.test(step)).reverse();
}

/** Forgets what people and spreadsheets change: case, spaces, the kind of apostrophe, and the zeros before a number. */
function loosely(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ");
  return folded
    .trim()
    .replace(/^'/, "")
    .replace(/^0+(?=\d+$)/, "");
}

function finder<Level extends Named>(
  levels: readonly Level[],
  spell: (text: string) => string,
): (written: string) => Level[] {
  const known = levels.map((level) => ({
    level,
    names: [spell(level.name), spell(level.title)],
    steps: stepsOf(resolve(level.source)).map(spell),
  }));
  const index = new Map<string | undefined, Set<(typeof known)[number]>>();
  for (const entry of known) {
    for (const key of [...entry.names, entry.steps[0]]) index.set(key, (index.get(key) ?? new Set()).add(entry));
  }

  return (written) => {
    const [name, path] = [spell(written), stepsOf(written).map(spell)];
    const named = [...(index.get(name) ?? [])].filter(({ names }) => names.includes(name));
    const files = [...(index.get(path[0]) ?? [])];
    const depths = files.map(({ steps }) => [...path, null].findIndex((step, depth) => step !== steps[depth]));
    // The sheet may come from another machine, so the paths need not agree past the file's own folder.
    const wanted = Math.max(Math.min(path.length, 2), ...depths);
    return [...new Set([...named, ...files.filter((_, place) => depths[place] === wanted)])].map(({ level }) => level);
  };
}

/** Makes a function that gives every level with a name or file as written, or failing that, nearly as written. */
export function levelFinder<Level extends Named>(levels: readonly Level[]): (written: string) => Level[] {
  const [exact, loose] = [finder(levels, (text) => text), finder(levels, loosely)];
  return (written) => {
    const found = exact(written);
    return found.length > 0 ? found : loose(written);
  };
}
