import { tileIcon } from "../art/sprites.js";
import { presets } from "../catalog.js";
import { groupGames } from "../home/groups.js";
import { foldingShelf, openShelf } from "../home/shelves.js";
import { routes, type Screen } from "../routes.js";
import { sessionSlot } from "../storage.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";

/** How the page was left. */
interface Place {
  readonly open?: readonly boolean[];
  readonly scroll?: number;
}

const savedPlace = sessionSlot("home");

const PARADE = ["plain", "stripedRow", "plain", "fish", "wrapped", "plain", "plain"];

function hero(): HTMLElement {
  const tiles = PARADE.map((kind, color) => {
    const tile = tileIcon({ kind, color });
    tile.style.animationDelay = `${color * 60}ms`;
    return tile;
  });
  return h(
    "header",
    "hero",
    h("div", "row", ...tiles),
    h("h1", { tabIndex: -1 }, "tilefall"),
    h(
      "p",
      {},
      `${presets.length} tile-matching games, one rules library. Pick one to play, or design a level of your own.`,
    ),
    button("edit", "Level editor", routes.editor),
  );
}

function footer(): HTMLElement {
  const links = [
    button("play", "Plain canvas", "./getting-started/"),
    button("play", "PixiJS", "./pixi/"),
    button("play", "Phaser", "./phaser/"),
    button("play", "React", "./react/"),
  ];
  return h("footer", "shelf", h("h2", {}, "Small games to copy"), h("div", "row", ...links));
}

export function homeScreen(): Screen {
  const { open = [], scroll = 0 } = (savedPlace.load() ?? {}) as Place;
  const { first, others } = groupGames();
  const hasRoom = matchMedia("(min-width: 60rem)").matches;
  const shelves = others.map((group, index) => foldingShelf(group, open[index] ?? hasRoom));
  const leave = (): void => savedPlace.save({ open: shelves.map((one) => one.open), scroll: scrollY } satisfies Place);
  addEventListener("pagehide", leave);
  return {
    title: "Playground",
    content: [hero(), openShelf(first), ...shelves, footer()],
    scroll,
    close() {
      leave();
      removeEventListener("pagehide", leave);
    },
  };
}
