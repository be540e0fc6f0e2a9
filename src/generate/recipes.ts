// How a designer uses each kind: where it goes, how much of it, and what the level then asks.
import { clamp } from "../core/numbers.js";
import type { Json, KindName } from "../core/types.js";

export interface Recipe {
  /**
   * `spread` and `low` are figures, anywhere or in the lower part. `dots` are a few cells of a middle row, `top` a few of
   * the top row, `row` one whole row, and `ends` the lowest cell of each column.
   */
  readonly place: "spread" | "low" | "dots" | "top" | "row" | "ends";
  /** The share of the board that the kind takes, at a strength of 1. */
  readonly share: number;
  /** Whether the heart of its figure takes more hits. */
  readonly thickens?: true;
  /**
   * `all` is a goal to leave none of the kind. A number is a goal's count, as a share of the cells at a strength of 1.
   */
  readonly goal?: "all" | number;
  /** A kind that must be laid out with it. */
  readonly brings?: KindName;
  /** It is placed only under tiles of this kind. */
  readonly under?: KindName;
  readonly data?: (setting: { readonly color: number; readonly strength: number }) => Json;
}

const blocker: Recipe = { place: "low", share: 0.2, goal: "all" };

/** For a kind with no recipe, such as a special piece: a few tiles as a gift at the start. */
export const DEFAULT_RECIPE: Recipe = { place: "dots", share: 0.025 };

/** In the order in which they are laid out: those that are choosiest about their place come first. */
export const RECIPES = new Map<KindName, Recipe>([
  ["ingredient", { place: "top", share: 0.02, goal: "all", brings: "exit" }],
  ["exit", { place: "ends", share: 1 }],
  ["spawner", { place: "top", share: 0.025, data: () => ({ kinds: ["bomb"], chance: 0.1 }) }],
  ["belt", { place: "row", share: 1 }],
  ["jelly", { place: "spread", share: 0.3, thickens: true, goal: "all" }],
  ["buried", { place: "spread", share: 0.08, goal: "all", brings: "jelly", under: "jelly" }],
  ["jam", { place: "spread", share: 0.08, goal: 0.5 }],
  ["icing", { ...blocker, thickens: true }],
  ["crate", { ...blocker, thickens: true }],
  ["garbage", blocker],
  ["colorBox", { ...blocker, share: 0.1, data: ({ color }) => ({ color }) }],
  ["chocolate", { ...blocker, share: 0.1 }],
  ["virus", { ...blocker, place: "spread", share: 0.1 }],
  ["lock", { place: "spread", share: 0.12, goal: "all" }],
  ["stone", { place: "dots", share: 0.035 }],
  ["mailbox", { place: "dots", share: 0.035, goal: 0.2 }],
  ["generator", { place: "dots", share: 0.025, data: () => ({ makes: { kind: "crate" }, every: 3 }) }],
  [
    "countdown",
    { place: "dots", share: 0.025, data: ({ strength }) => ({ moves: Math.round(18 / clamp(strength, 0.6, 1)) }) },
  ],
]);
