import type { FullLevel } from "tilefall";
import { formatNumber, h, plural, type Child } from "../ui/dom.js";

/** A level's stars, with those that have been reached lit. */
export function starRow({ stars = [] }: FullLevel, reached = 0): HTMLElement {
  const starOf = (_: number, index: number): HTMLElement =>
    h("span", index < reached ? "lit" : "", index < reached ? "★" : "☆");
  const ariaLabel = `${reached} of ${stars.length} stars`;
  return h("span", { className: "stars", role: "img", ariaLabel }, ...stars.map(starOf));
}

/** The score that each number of stars needs. */
export function starScores({ stars = [] }: FullLevel): Child {
  const items = stars.map((needed, index) =>
    h(
      "li",
      {},
      h("span", { role: "img", ariaLabel: plural(index + 1, "star") }, "★".repeat(index + 1)),
      ` ${formatNumber(needed)}`,
    ),
  );
  return items.length > 0 && h("ul", "star-scores quiet", ...items);
}

/** Makes the star that has just been earned pop, in an element that holds the row. */
export function celebrate(holder: HTMLElement, count: number): void {
  holder.querySelectorAll(".stars span")[count - 1]?.classList.add("earned");
}
