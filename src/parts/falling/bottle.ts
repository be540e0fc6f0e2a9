// What sets a game of capsules apart beside its bonds: how it ends at the top, and what a duel sends.
import { removeTile, tileOn } from "../../board/tiles.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { freeLoneHalves, partnerOf } from "./bonds.js";
import { entryCells } from "./piece.js";
import { shapeOf } from "./shapes.js";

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

/** Whether a cell right below where the next capsule enters is filled. */
function isNeckFilled({ grid, rules }: Live): boolean {
  const { poses, entryRows, entryColumn } = shapeOf(rules.level);
  return poses[0]!.tiles.some(({ col }) => grid.hasPiece(grid.index(entryColumn(grid.width) + col, entryRows)));
}

function install(rules: Assembly): void {
  if (!shapeOf(rules.level).isBonded) return;
  rules.sendsLines = true;
  // Hidden rows have their own way with the top.
  if (rules.level.hiddenRows) return;
  rules.isChoked = isNeckFilled;
  rules.hooks.beforeEndings.push(removeStrayHalves);
}

export const bottle: Part = { name: "bottle", isPart: true, install };
