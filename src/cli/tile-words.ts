// What the terminal and the pages call a tile.
import { MAX_COLORS } from "../board/board.js";
import { charOf } from "../board/rows.js";
import { isRecord } from "../core/json.js";
import { spacedOut } from "../core/words.js";
import type { Tile } from "../index.js";
import { shorten } from "./output.js";

/** The parts of a tile that show. A goal has them too. */
export type Appearance = Pick<Tile, "kind" | "color" | "hits" | "data">;

/** The first colors. Later ones go by their letter in the notation. */
export const COLOR_NAMES = ["red", "green", "blue", "yellow", "purple", "orange", "white", "cyan"] as const;

export type ColorName = (typeof COLOR_NAMES)[number];

/** A tile in words, such as "red striped row" or "icing (2 hits)". */
export function describeTile(tile: Appearance): string {
  const { kind, hits = 1 } = tile;
  const color = tile.color ?? boxColorOf(tile) ?? null;
  const moves = movesOf(tile);
  const words = [
    color !== null && (COLOR_NAMES[color] ?? `color ${charOf(color)}`),
    (kind !== "plain" || color === null) && inWords(kind),
    hits > 1 && `(${hits} hits)`,
    moves !== undefined && `(${moves} left)`,
  ];
  return words.filter(Boolean).join(" ");
}

/** A name from a level or a mechanic, fit to show: "freeSwap" becomes "free swap". */
export function inWords(name: string): string {
  return shorten(spacedOut(name), 24);
}

/** The color that a color box breaks for. */
export function boxColorOf({ data }: Appearance): number | undefined {
  const color = isRecord(data) ? data.color : undefined;
  return typeof color === "number" && Number.isInteger(color) && color >= 0 && color < MAX_COLORS ? color : undefined;
}

/** The moves that a countdown has left. */
export function movesOf({ data }: Appearance): number | undefined {
  return isRecord(data) && Number.isInteger(data.moves) ? (data.moves as number) : undefined;
}
