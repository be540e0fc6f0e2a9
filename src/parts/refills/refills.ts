// Lets parts choose what a refill is: first the fixture at which it enters, then luck, and last the user's mechanics.
import { spawnTile } from "../../board/tiles.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Chosen } from "../../kernel/contracts/tiles.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { pourPlain } from "../../kernel/turn/refills.js";
import { pour, type Spawn } from "../../reducers/pour.js";

/** Draws the refill that would enter if no part had a say, for a hook that has to see it before it chooses. */
export function drawPlain(live: Live): Chosen {
  return { tile: { kind: "plain", color: randomColor(live) }, odds: live.rules.palette, isFromFixture: false };
}

function choose(live: Live, entry: number, gap: number): Chosen | undefined {
  const { hooks, rulings } = live.rules;
  // What parts choose could keep a long cascade going for ever.
  if (live.turn.wave >= rulings.waveLimits.plainFrom) return undefined;
  let chosen: Chosen | undefined;
  for (let place = 0; place < hooks.onRefill.length; place++) chosen = hooks.onRefill[place]!(live, chosen, entry, gap);
  return chosen;
}

const spawnPiece: Spawn<Chosen["tile"]> = (grid, cell, ...rest) => spawnTile(grid, cell, "piece", ...rest);

function pourChosen(live: Live, entry: number, gap: number, ahead: number): void {
  const chosen = choose(live, entry, gap);
  if (chosen) pour(live.grid, entry, gap, ahead, chosen.tile, spawnPiece);
  else pourPlain(live, entry, gap, ahead);
}

/** Runs the hooks `onRefill`. */
export const refills: Part = {
  name: "refills",
  isPart: true,
  install(rules) {
    rules.pourRefill = pourChosen;
  },
};
