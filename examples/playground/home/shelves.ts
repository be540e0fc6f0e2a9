import { thumbnail } from "../board/thumbnail.js";
import { gameOf, type Entry } from "../catalog.js";
import { hasGameUnderWay } from "../keeper.js";
import { progressOf } from "../progress.js";
import { routes } from "../routes.js";
import { icon } from "../ui/buttons.js";
import { formatNumber, h, type Child } from "../ui/dom.js";
import type { Group, Offer } from "./groups.js";

function record(entry: Entry): Child {
  const { unlocked, best } = progressOf(entry).load();
  const top = Math.max(0, ...best);
  const text = entry.staged ? `Stage ${unlocked}` : `Best ${formatNumber(top)}`;
  return top > 0 && h("p", "best", icon("star"), text);
}

const thumbnails = new Map<string, HTMLElement>();

function thumbnailOf({ address, level }: Offer): HTMLElement {
  const picture = thumbnails.get(address) ?? thumbnail(gameOf(level));
  thumbnails.set(address, picture);
  return picture;
}

/** The addresses that a card's games are kept under. */
function addressesOf({ address, entry }: Offer): string[] {
  if (!entry?.staged) return [address];
  return Array.from({ length: progressOf(entry).load().unlocked }, (_, index) => routes.stage(entry, index + 1));
}

export const continueMark = (): HTMLElement => h("p", "best under-way", icon("play"), "Continue");

const card = (offer: Offer): HTMLElement =>
  h(
    "a",
    { className: "card", href: offer.address },
    h("h3", {}, offer.title),
    h("p", "quiet", offer.blurb),
    offer.entry && record(offer.entry),
    addressesOf(offer).some(hasGameUnderWay) && continueMark(),
  );

/** A picture takes a deal and some moves, so `illustrate` is left until the cards can be seen. */
function cardList({ offers, hasSmallCards }: Group): { element: HTMLElement; illustrate: () => void } {
  const cards = offers.map(card);
  return {
    element: h("ul", hasSmallCards ? "cards small" : "cards", ...cards.map((one) => h("li", {}, one))),
    illustrate: () => offers.forEach((offer, index) => cards[index]?.prepend(thumbnailOf(offer))),
  };
}

export function openShelf(group: Group): HTMLElement {
  const { element, illustrate } = cardList(group);
  illustrate();
  return h("section", "shelf first", h("h2", {}, group.title), element);
}

export function foldingShelf(group: Group, open: boolean): HTMLDetailsElement {
  const { element, illustrate } = cardList(group);
  const names = group.offers.map(({ title }) => title).join(", ");
  const summary = h(
    "summary",
    {},
    h("h2", {}, `${group.title} (${group.offers.length})`),
    h("p", "quiet", names),
    icon("right"),
  );
  const shelf = h("details", { className: "shelf", open }, summary, element);
  shelf.ontoggle = () => shelf.open && !element.querySelector("canvas") && illustrate();
  if (open) illustrate();
  return shelf;
}
