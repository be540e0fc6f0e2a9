import type { FullLevel } from "tilefall";
import { formatNumber, h } from "../ui/dom.js";

/** A level's stars, with those that have been reached lit. */
export function starRow({ stars = [] }: FullLevel, reached = 0): HTMLElement {
  const starOf = (needed: number, index: number): HTMLElement =>
    h("span", { className: index < reached ? "lit" : "", title: formatNumber(needed) }, index < reached ? "★" : "☆");
  const ariaLabel = `${reached} of ${stars.length} stars`;
  return h("span", { className: "stars", role: "img", ariaLabel }, ...stars.map(starOf));
}

/** Makes the star that has just been earned pop, in an element that holds the row. */
export function celebrate(holder: HTMLElement, count: number): void {
  holder.querySelectorAll(".stars span")[count - 1]?.classList.add("earned");
}
