import type { FullLevel, Level } from "../api/level.js";
import type { Problem } from "../core/problems.js";
import type { Catalog } from "../kernel/contracts/catalog.js";
import type { Input } from "../kernel/contracts/input.js";
import type { Part } from "../kernel/contracts/part.js";
import type { Preset } from "../presets/preset.js";

/** The presets and parts that levels may use: all of them for `createGame`, and a few for `defineGame`. */
export interface Kit {
  readonly presets: ReadonlyMap<string, Preset>;
  /** In the order in which they install. */
  readonly parts: readonly Part[];
  readonly inputs: ReadonlyMap<string, Input>;
  readonly adviceFor: Catalog["adviceFor"];
  /** For a kit that lacks some parts: the problem of a field of the level, reworded if the field belongs to one of those. */
  readonly blameMissingPart?: (problem: Problem, level: Readonly<Record<string, unknown>>) => Problem;
  /** Adds to a level's problems what may have caused them. A lean game does without such help for authors. */
  readonly explain?: (problems: readonly Problem[], written: Level, level: FullLevel) => readonly Problem[];
}

const byOrder = (a: Part, b: Part): number => (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1);

export const inputsIn = (parts: readonly Part[]): Kit["inputs"] =>
  new Map(parts.flatMap(({ inputs = {} }) => Object.entries(inputs)));

export function kitOf(presets: readonly Preset[], extras: readonly Part[], adviceFor: Kit["adviceFor"]): Kit {
  const named = new Map<string, Part>();
  const add = (part: Part): void => {
    if (named.has(part.name)) return;
    named.set(part.name, part);
    part.needs?.forEach(add);
  };
  [...presets.flatMap(({ parts }) => parts), ...extras].forEach(add);
  const parts = Array.from(named.values()).sort(byOrder);
  return {
    presets: new Map(presets.map((preset) => [preset.name, preset])),
    parts,
    inputs: inputsIn(parts),
    adviceFor,
  };
}
