import type { FullLevel } from "tilefall";
import { formatNumber, h } from "../ui/dom.js";

/** A level's stars, lit as far as the score has reached them. */
export function starRow({ stars = [] }: FullLevel, score: number): HTMLElement {
  const reached = stars.filter((needed) => needed <= score).length;
  const starOf = (needed: number, index: number): HTMLElement =>
    h("span", { className: index < reached ? "lit" : "", title: formatNumber(needed) }, index < reached ? "★" : "☆");
  const ariaLabel = `${reached} of ${stars.length} stars`;
  return h("span", { className: "stars", role: "img", ariaLabel }, ...stars.map(starOf));
}
