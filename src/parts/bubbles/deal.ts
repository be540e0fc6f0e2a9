// The loaded bubble and the next.
import type { FullLevel } from "../../api/level.js";
import { paletteOf, pickColor, type Palette } from "../../board/palette.js";
import { charOf, keyOfChar } from "../../board/rows.js";
import type { Live } from "../../kernel/live/live.js";
import type { Hand } from "../pieces/hand.js";

export const isBubble = ({ colors }: FullLevel, text: string): boolean =>
  /^[A-Z]$/.test(text) && keyOfChar(text) < colors;

/** The colors on the board, by their weights or, if none of them has any, evenly. With no color there, the level's. */
function paletteNow({ grid, rules: { level } }: Live): Palette {
  const present = Array.from({ length: level.colors }, (_, color) => Number(grid.keys.includes(color)));
  const weighted = present.map((isPresent, color) => isPresent * (level.weights?.[color] ?? 1));
  const weights = [weighted, present].find((list) => list.some(Boolean));
  return paletteOf(level.colors, weights ?? level.weights);
}

export function dealBubbles(live: Live, hand: Hand): Hand {
  const { rules, saved, random } = live;
  const draw = (): string => charOf(pickColor(paletteNow(live), random.float()));
  return hand.map((bubble, slot) => bubble ?? rules.level.pieces[saved.movesPlayed + slot] ?? draw());
}
