// The games of the home page, each in one group.
import type { Level } from "tilefall";
import { gameOf, inventions, levels, paced, presets, titleOf, type Entry } from "../catalog.js";
import { bouts, type Bout } from "../duel/bouts.js";
import { routes } from "../routes.js";
import { plural } from "../ui/dom.js";

/** What a card shows, and where it leads. */
export interface Offer {
  readonly title: string;
  readonly blurb: string;
  readonly address: string;
  readonly level: Level;
  /** Whose progress it shows. A duel has none. */
  readonly entry?: Entry;
}

export interface Group {
  readonly title: string;
  readonly offers: readonly Offer[];
  readonly hasSmallCards?: true;
}

function gameOffer(entry: Entry): Offer {
  const { title, level } = entry;
  const { preset, moves } = level;
  const blurb = entry.blurb ?? `${titleOf({ preset })}${moves ? ` · ${plural(moves, "move")}` : ""}`;
  return { title, blurb, address: routes.open(entry), level, entry };
}

const duelOffer = ({ id, title, blurb, level }: Bout): Offer => ({
  title,
  blurb,
  address: routes.duel(id),
  level: { ...level, name: title },
});

/** One for each way to play that a newcomer is likely to know. */
const FIRST = [
  "#play/rocket-rush",
  "#play/saga",
  "#play/blast",
  "#play/blocks",
  "#play/bubbles",
  "#duel/falling-pairs",
];

const FAMILIES = { swap: "Swap and tap", drag: "Drag, turn and link", drop: "Falling pieces" };

function familyOf({ level }: Entry): string {
  const { input } = gameOf(level).level;
  if (input === "swap" || input === "tap") return FAMILIES.swap;
  return input === "drop" ? FAMILIES.drop : FAMILIES.drag;
}

/** The few to start with, and all the others. */
export function groupGames(): { first: Group; others: Group[] } {
  const families = presets.map(familyOf);
  const groups: Group[] = [
    ...Object.values(FAMILIES).map((title) => ({
      title,
      offers: presets.filter((_, index) => families[index] === title).map(gameOffer),
    })),
    { title: "In real time", offers: paced.map(gameOffer) },
    { title: "Duels against a bot", offers: bouts.map(duelOffer) },
    { title: "Levels", offers: levels.map(gameOffer), hasSmallCards: true },
    { title: "Made with mechanics", offers: inventions.map(gameOffer), hasSmallCards: true },
  ];
  const all = groups.flatMap(({ offers }) => offers);
  return {
    first: { title: "Start here", offers: FIRST.flatMap((first) => all.filter(({ address }) => address === first)) },
    others: groups.map((group) => ({
      ...group,
      offers: group.offers.filter(({ address }) => !FIRST.includes(address)),
    })),
  };
}
