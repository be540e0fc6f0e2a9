import { hasStages, presetNames, type Level, type PresetName } from "tilefall";

/** A game on the menu. */
export interface Entry {
  /** Its name in addresses and in storage. */
  readonly id: string;
  readonly title: string;
  readonly blurb?: string;
  readonly level: Level;
  /** It is played stage by stage. */
  readonly staged?: boolean;
}

const PRESETS: Record<PresetName, Omit<Entry, "id" | "level">> = {
  saga: { title: "Saga", blurb: "Big matches make special pieces." },
  matchThree: { title: "Match Three", blurb: "The classic: swap to line up three." },
  blast: { title: "Blast", blurb: "Pop groups for rockets and bombs." },
  shaped: { title: "Shaped", blurb: "Beat the target on boards with holes." },
  collapse: { title: "Collapse", blurb: "Clear groups, stage after stage." },
  dragMatch: { title: "Drag Match", blurb: "Drag rows and columns, which wrap." },
  twist: { title: "Twist", blurb: "Turn four tiles at a time." },
  sameGame: { title: "SameGame", blurb: "Plan ahead to clear the board." },
  quadDrop: { title: "Quad Drop", blurb: "Drop pieces to build squares." },
  sweep: { title: "Sweep", blurb: "Build squares before the line comes." },
};

const menuOrder = Object.keys(PRESETS);

export const presets: readonly Entry[] = presetNames
  .toSorted((a, b) => menuOrder.indexOf(a) - menuOrder.indexOf(b))
  .map((preset) => ({ id: preset, level: { preset }, staged: hasStages(preset), ...PRESETS[preset] }));

export const levels: readonly Entry[] = Object.entries(
  import.meta.glob<Level>("../levels/*.json", { eager: true, import: "default" }),
).map(([path, level]) => {
  const id = path.replace(/^.*\/|\.json$/g, "");
  return { id, title: level.name ?? id, level };
});

export function findEntry(id: string): Entry {
  const entry = [...presets, ...levels].find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`There is no game called "${id}".`);
  return entry;
}

export const titleOf = ({ name, preset }: Level): string =>
  name?.trim() || (presets.find(({ id }) => id === preset)?.title ?? preset);
