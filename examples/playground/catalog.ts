import { createGame, hasStages, presetNames, type Game, type Level, type PresetName } from "tilefall";
import { asHosted } from "tilefall/host";
import type { Replay } from "tilefall/replay";
import { mechanics } from "../mechanics/index.js";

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

/** The preset's clock, and then faster, as in its model. */
const SWEEP: Level = {
  preset: "sweep",
  clock: {
    fallTicks: 60,
    sweepTicks: 15,
    lockTicks: 40,
    speeds: [45, 32, 22, 15, 10, 6].map((fallTicks, step) => ({ after: 120 * (step + 1), fallTicks })),
  },
};

const PRESETS: Record<PresetName, Omit<Entry, "id" | "level"> & { readonly level?: Level }> = {
  saga: { title: "Saga", blurb: "Big matches make special pieces." },
  rockets: { title: "Rockets", blurb: "Swap to make rockets and bombs, and tap to fire them." },
  matchThree: { title: "Match Three", blurb: "The classic: swap to line up three." },
  blast: { title: "Blast", blurb: "Pop groups for rockets and bombs." },
  blocks: { title: "Blocks", blurb: "Fit three pieces at a time, and fill rows and columns." },
  bubbles: { title: "Bubbles", blurb: "Aim, bounce off the walls, and pop three of a color." },
  shaped: { title: "Shaped", blurb: "Beat the target on boards with holes." },
  collapse: { title: "Collapse", blurb: "Clear groups, stage after stage." },
  dragMatch: { title: "Drag Match", blurb: "Drag rows and columns, which wrap." },
  twist: { title: "Twist", blurb: "Turn four tiles at a time." },
  sameGame: { title: "SameGame", blurb: "Plan ahead to clear the board." },
  link: { title: "Link", blurb: "Join the dots, and close a loop to clear a color." },
  orbs: { title: "Orbs", blurb: "Carry one orb around to line up many matches." },
  panels: { title: "Panels", blurb: "Slide tiles sideways before the stack reaches the top." },
  pairs: { title: "Pairs", blurb: "Join four of a color, and build chains." },
  capsules: { title: "Capsules", blurb: "Line up four to clear every virus." },
  columns: { title: "Columns", blurb: "Cycle three gems. Diagonals count." },
  quadDrop: { title: "Quad Drop", blurb: "Drop pieces to build squares." },
  hexSwap: { title: "Honeycomb", blurb: "Swap on hexes, where lines run three ways." },
  sweep: { title: "Sweep", blurb: "Build squares before the line comes.", level: SWEEP },
};

const INVENTIONS: Partial<Record<string, string>> = {
  hexic: "Turn three hexes, so that three of a color meet.",
  clockwise: "A twist that turns only one way.",
  cascade: "Two moves to set off three waves.",
  chains: "Each wave of a chain is worth more than the last.",
  "power-ups": "Three new pieces, each with an effect of its own.",
  timed: "Reach the target before the minute is up.",
  marbles: "Roll a marble to make four in a line, before the board fills.",
};

/** In the order of the menu. */
const PACED: Partial<Record<string, string>> = {
  "rocket-rush": "Swap again while the tiles are still falling.",
  blitz: "One minute. Score all you can.",
  "rising-panels": "The stack creeps up. Slide tiles under a clearing to make a chain.",
  "falling-pairs": "Join four of a color, against the clock.",
};

const menuOrder = Object.keys(PRESETS);

export const presets: readonly Entry[] = presetNames
  .toSorted((a, b) => menuOrder.indexOf(a) - menuOrder.indexOf(b))
  .map((preset) => ({ id: preset, level: { preset }, staged: hasStages(preset), ...PRESETS[preset] }));

const entriesOf = (files: Record<string, Level>): Entry[] =>
  Object.entries(files).map(([path, level]) => {
    const id = path.replace(/^.*\/|\.json$/g, "");
    return { id, title: level.name ?? id, level };
  });

export const levels: readonly Entry[] = entriesOf(
  import.meta.glob<Level>(["../levels/*.json", "../terrain/*.json"], { eager: true, import: "default" }),
);

const pacedOrder = Object.keys(PACED);

/** The levels that are played in real time. */
export const paced: readonly Entry[] = entriesOf(
  import.meta.glob<Level>("../paced/*.json", { eager: true, import: "default" }),
)
  .map((entry) => ({ ...entry, blurb: PACED[entry.id] }))
  .toSorted((a, b) => pacedOrder.indexOf(a.id) - pacedOrder.indexOf(b.id));

/** The levels that show a mechanic, each by its name. */
export const inventions: readonly Entry[] = entriesOf(
  import.meta.glob<Level>("../mechanics/*.json", { eager: true, import: "default" }),
).map((entry) => ({ ...entry, blurb: INVENTIONS[entry.id] }));

/** A level that names no mechanic would get them all. */
export const gameOf = (level: Level): Game => createGame(level, level.mechanics ? mechanics : []);

/** A hosted game drew from a cipher, and its replay's seed gives the same game only with that. */
export function gameOfReplay({ level, hosted }: Pick<Replay, "level" | "hosted">): Game {
  return hosted === true ? asHosted(gameOf(level)) : gameOf(level);
}

export function findEntry(id: string): Entry {
  const entry = [...paced, ...presets, ...levels, ...inventions].find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`There is no game called "${id}".`);
  return entry;
}

export const titleOf = ({ name, preset }: Level): string =>
  name?.trim() || (presets.find(({ id }) => id === preset)?.title ?? preset);
