import type { Level } from "tilefall";
import { tileIcon } from "../art/sprites.js";
import { thumbnail } from "../board/thumbnail.js";
import { gameOf, inventions, levels, paced, presets, titleOf, type Entry } from "../catalog.js";
import { bouts, type Bout } from "../duel/match.js";
import { progressOf } from "../progress.js";
import { routes, type Screen } from "../routes.js";
import { button, icon } from "../ui/buttons.js";
import { formatNumber, h, plural, type Child } from "../ui/dom.js";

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

function record(entry: Entry): Child {
  const { unlocked, best } = progressOf(entry).load();
  const top = Math.max(0, ...best);
  const text = entry.staged ? `Stage ${unlocked}` : `Best ${formatNumber(top)}`;
  return top > 0 && h("p", "best", icon("star"), text);
}

const thumbnails = new Map<Entry | Bout, HTMLElement>();

function thumbnailOf(owner: Entry | Bout, level: Level): HTMLElement {
  const picture = thumbnails.get(owner) ?? thumbnail(gameOf(level));
  thumbnails.set(owner, picture);
  return picture;
}

function card(entry: Entry): HTMLElement {
  const picture = thumbnailOf(entry, entry.level);
  const { preset, moves } = entry.level;
  const blurb = entry.blurb ?? `${titleOf({ preset })}${moves ? ` · ${plural(moves, "move")}` : ""}`;
  const content = [picture, h("h3", {}, entry.title), h("p", "quiet", blurb), record(entry)];
  return h("li", {}, h("a", { className: "card", href: routes.open(entry) }, ...content));
}

function duelCard(bout: Bout): HTMLElement {
  const { id, title, blurb, level } = bout;
  const content = [thumbnailOf(bout, { ...level, name: title }), h("h3", {}, title), h("p", "quiet", blurb)];
  return h("li", {}, h("a", { className: "card", href: routes.duel(id) }, ...content));
}

const shelf = (title: string, cards: readonly HTMLElement[], size = ""): HTMLElement =>
  h("section", "shelf", h("h2", {}, title), h("ul", `cards ${size}`, ...cards));

function footer(): HTMLElement {
  const links = [
    button("play", "Plain canvas", "./getting-started/"),
    button("play", "PixiJS", "./pixi/"),
    button("play", "Phaser", "./phaser/"),
    button("play", "React", "./react/"),
  ];
  return h("footer", "shelf", h("h2", {}, "Small games to copy"), h("div", "row", ...links));
}

export const homeScreen = (): Screen => ({
  title: "Playground",
  content: [
    hero(),
    shelf("In real time", [...paced.map(card), ...bouts.filter(({ level }) => level.clock).map(duelCard)]),
    shelf("Games", presets.map(card)),
    shelf("Duels against a bot", bouts.filter(({ level }) => !level.clock).map(duelCard)),
    shelf("Levels", levels.map(card), "small"),
    shelf("Made with mechanics", inventions.map(card), "small"),
    footer(),
  ],
});
