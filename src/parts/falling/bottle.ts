// How a game of capsules ends at the top. Rules 1 leave this part out, and a duel asks for it to know what to send.
import { removeTile, tileOn } from "../../board/tiles.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { freeLoneHalves, partnerOf } from "./bonds.js";
import { entryCells } from "./piece.js";
import { hasBottle, shapeOf } from "./shapes.js";

/** A capsule may stand upright on a full column, and loses the half that sticks out. */
function removeStrayHalves(live: Live): void {
  const { grid } = live;
  if (live.saved.piece) return;
  const entry = entryCells(live);
  const isStray = (cell: number): boolean =>
    grid.canMove(cell) && tileOn(grid, cell)!.kind === "plain" && !entry.includes(partnerOf(grid, cell));
  const strays = entry.filter(isStray);
  if (strays.length === 0) return;
  grid.log?.nextStep();
  for (const cell of strays) removeTile(grid, cell, "piece", "overflow");
  freeLoneHalves(live);
}

/** Whether these rules apply to a level. One with hidden rows tops out by the rules of those. */
const hasNeck = (rules: Rules): boolean => !rules.level.hiddenRows && hasBottle(rules);

/** Whether the stack stands right below where the next capsule enters, and so in its way. */
export function isChoked({ grid, rules }: Live): boolean {
  if (!hasNeck(rules)) return false;
  const { poses, entryRows, entryColumn } = shapeOf(rules.level);
  return poses[0]!.tiles.some(({ col }) => grid.hasPiece(grid.index(entryColumn(grid.width) + col, entryRows)));
}

function install(rules: Assembly): void {
  if (hasNeck(rules)) rules.hooks.beforeEndings.push(removeStrayHalves);
}

export const bottle: Part = { name: "bottle", isPart: true, install };
