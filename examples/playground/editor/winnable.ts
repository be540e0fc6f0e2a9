import type { FullLevel } from "tilefall";

/** Bubbles need no goal, since an empty board wins. */
export const isWinnable = ({ input, goals, target }: Pick<FullLevel, "input" | "goals" | "target">): boolean =>
  goals.length > 0 || target !== null || input === "shoot";
