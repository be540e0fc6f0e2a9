// Luck draws a refill's color a second time, and keeps the better or the worse of the two. So a color of weight 0 never
// comes, and no color is ever certain or ruled out.
import type { StartOptions } from "../../api/game.js";
import { cellsAround } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { pickColor } from "../../board/palette.js";
import { TilefallError } from "../../core/errors.js";
import { flawOf, type Schema } from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Chosen } from "../../kernel/contracts/tiles.js";
import type { Live } from "../../kernel/live/live.js";
import { pourPlain } from "../../kernel/turn/refills.js";
import { isMatched } from "../../reducers/shapes.js";
import { drawPlain, refills } from "./refills.js";

const LUCK: Schema = { type: ["number"], minimum: -1, maximum: 1 };

/** Good luck stops after this wave. With few colors it would keep most cascades going until refills are cut off. */
const LAST_LUCKY_WAVE = 3;

/** What a match counts for: more than all the neighbors of a cell. */
const MATCH_WORTH = 10;

function wouldMatch({ grid, rules }: Live, gap: number, color: number): boolean {
  grid.keys[gap] = color;
  try {
    return isMatched(grid, rules.shapes, gap);
  } finally {
    // A mechanic's match rule may have thrown.
    grid.keys[gap] = Key.Empty;
  }
}

/** Whether luck also counts neighbors of the same color, from which later refills and moves make matches. */
function countsNeighbors({ rules: { cascades, shapes } }: Live, luck: number): boolean {
  // Bad luck spares them, or the player would soon have no move. A mechanic's patterns need not be made of neighbors.
  return !cascades || (luck > 0 && shapes.line + shapes.group + shapes.square > 0);
}

/** How well a color would do in an empty cell. */
function worthOf(live: Live, luck: number, gap: number, color: number): number {
  const { grid, rules } = live;
  const neighbors = countsNeighbors(live, luck) ? cellsAround(grid, gap, rules.shapes.diagonal) : [];
  return (
    neighbors.filter((cell) => grid.keys[cell] === color).length + (wouldMatch(live, gap, color) ? MATCH_WORTH : 0)
  );
}

function drawAgain(live: Live, chosen: Chosen | undefined, _: number, gap: number): Chosen | undefined {
  const { luck } = live.saved;
  if (!luck || (luck > 0 && live.turn.wave > LAST_LUCKY_WAVE)) return chosen;
  const first = chosen ?? drawPlain(live);
  const { tile, odds } = first;
  if (!odds || tile.color === null || tile.inert || live.random.float() >= Math.abs(luck)) return first;
  const color = pickColor(odds, live.random.float());
  const gain = worthOf(live, luck, gap, color) - worthOf(live, luck, gap, tile.color);
  return gain * luck > 0 ? { ...first, tile: { ...tile, color } } : first;
}

function takeLuck({ saved }: Live, { luck = 0 }: StartOptions): void {
  if (luck === 0) return;
  const flaw = flawOf(LUCK, luck, "luck");
  if (flaw) throw new TilefallError("bad-argument", flaw);
  saved.luck = luck;
}

/** The start option `luck`, by which refills match more often or less. */
export const luck: Part = {
  name: "luck",
  isPart: true,
  needs: [refills],
  // After the fixtures that feed.
  order: 98,
  startOption: "luck",
  install(rules) {
    const { hooks, keepers, pourRefill } = rules;
    keepers.push({ optional: { luck: LUCK } });
    hooks.afterDeal.push(takeLuck);
    hooks.onRefill.push(drawAgain);
    // Luck comes with a start, so every level has its hook. Where that is the only one, a game with no luck skips it.
    rules.pourRefill = (live: Live, entry, gap, ahead) =>
      (live.saved.luck || hooks.onRefill.length > 1 ? pourRefill : pourPlain)(live, entry, gap, ahead);
  },
};
