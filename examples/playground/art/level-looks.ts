// What a level changes in the look of its tiles.
import type { FullLevel } from "tilefall";
import { KIND_NOTES } from "./kind-notes.js";
import type { Look, Skin } from "./pen.js";

type Kinds = Pick<FullLevel, "kinds">;

/** The kind whose picture and rules a kind has: its own, unless it is a level's own and `like` another. */
export const likeOf = ({ kinds = {} }: Kinds, kind: string): string =>
  (Object.hasOwn(kinds, kind) ? kinds[kind]?.like : undefined) ?? kind;

/** How a tile of a level looks. Where several of the level's own kinds share a picture, each wears its initials. */
export function lookIn(level: Kinds, look: Look): Look {
  const kind = likeOf(level, look.kind);
  if (kind === look.kind) return look;
  const isShared = Object.values(level.kinds ?? {}).filter((own) => own?.like === kind).length > 1;
  const data = look.data ?? level.kinds?.[look.kind]?.data;
  return { ...look, kind, data, ...(isShared && { tag: look.kind.slice(0, 2) }) };
}

/** Whether a level has tiles that a piece would hide, if it filled its cell. */
export function hasFloors(level: Pick<FullLevel, "layers" | "kinds">): boolean {
  const specs = level.layers.flatMap(({ legend }) => Object.values(legend));
  return specs.some((spec) => spec && KIND_NOTES.get(likeOf(level, spec.kind))?.underfoot);
}

export function skinOf(level: Pick<FullLevel, "input" | "tiling" | "layers" | "kinds">): Skin {
  const { input, tiling = "square" } = level;
  if (input === "place") return "brick";
  if (input === "shoot") return "bubble";
  return (input === "tap" || input === "drop") && tiling === "square" && !hasFloors(level) ? "block" : "gem";
}
