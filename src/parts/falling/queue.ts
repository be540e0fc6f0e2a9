// The pieces that are to come, and how the next one enters.
import type { FullLevel } from "../../api/level.js";
import { waitingPlace } from "../../board/geometry.js";
import { pickColor } from "../../board/palette.js";
import { charOf, keyOfChar } from "../../board/rows.js";
import { spawnPlain, spawnTile } from "../../board/tiles.js";
import { NONE } from "../../core/none.js";
import type { Tile } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { branchOf } from "../../kernel/live/random-source.js";
import { runHooks } from "../../kernel/turn/hooks.js";
import { bondData } from "./bonds.js";
import { isChoked } from "./bottle.js";
import { cellsOf, fits, isToppedOut } from "./piece.js";
import { shapeOf, type Stance } from "./shapes.js";

export const QUEUE_LENGTH = 3;

/** A piece of the level's shape in the notation, as it waits to enter. */
export function writePiece(level: FullLevel, nextLetter: () => string): string {
  const { width, height } = shapeOf(level).poses[0]!;
  let text = "";
  for (let place = 0; place < width * height; place++)
    text += (place > 0 && place % width === 0 ? "/" : "") + nextLetter();
  return text;
}

/** Whether text is a piece, as a level or a state keeps it. */
export function isPiece(level: FullLevel, text: string): boolean {
  return new RegExp(`^${writePiece(level, () => `[A-${charOf(level.colors - 1)}]`)}$`).test(text);
}

/** The piece with this number in the game: one that the level gives, or else a random one. */
function pieceNumber({ rules: { level, palette }, random }: Live, number: number): string {
  const stream = shapeOf(level).sharesChance ? random : branchOf(random);
  return level.pieces[number] ?? writePiece(level, () => charOf(pickColor(palette, stream.float())));
}

/** With hidden rows a piece needs only its own way in. With none, whatever is left in the entry rows ends the game. */
function canEnter(live: Live, { pose, col, row }: Stance): boolean {
  const { grid, rules } = live;
  if (rules.level.hiddenRows) return !isToppedOut(live, undefined) && fits(live, undefined, pose, col, row);
  if (isChoked(live)) return false;
  for (let cell = grid.index(0, 0), end = grid.index(0, row + pose.height); cell < end; cell++)
    if (grid.isOpen(cell) && !grid.isFree(cell)) return false;
  return true;
}

/** The tile for one of the cells of an entering piece, unless its color says it all. */
function tileFor(live: Live, cell: number, cells: readonly number[], color: number): Omit<Tile, "id"> | undefined {
  const { level, catalog, tiles } = live.rules;
  if (shapeOf(level).isBonded) return { kind: "plain", color, data: bondData(live.grid, cell, cells) };
  const special = level.pieceSpecial;
  if (!special || cell !== cells[0] || (live.saved.movesPlayed + 1) % special.every !== 0) return undefined;
  return tiles.make?.(catalog, { kind: special.kind }, () => color);
}

/** Brings in the next piece, if none is in play and it has room. */
export function enterPiece(live: Live): void {
  const { grid, rules, saved } = live;
  const { poses, entryRows, entryColumn } = shapeOf(rules.level);
  const pose = poses[0]!;
  const stance = { col: entryColumn(grid.width), row: entryRows - pose.height, turns: 0, pose };
  if (saved.piece || !canEnter(live, stance)) return;
  const queue = [...(saved.queue ?? NONE)];
  while (queue.length <= QUEUE_LENGTH) queue.push(pieceNumber(live, saved.movesPlayed + queue.length));
  const letters = queue.shift()!;
  saved.queue = queue;
  saved.piece = { col: stance.col, row: stance.row };
  grid.log?.nextStep();
  const cells = cellsOf(grid, stance).sort((a, b) => a - b);
  cells.forEach((cell, place) => {
    // A slash follows each row of letters.
    const color = keyOfChar(letters.charAt(place + Math.floor(place / pose.width)));
    const from = grid.log ? waitingPlace(grid, cell, entryRows) : undefined;
    const tile = tileFor(live, cell, cells, color);
    if (tile) spawnTile(grid, cell, "piece", tile, "place", from);
    else spawnPlain(grid, cell, color, "place", from);
  });
  grid.log?.emit("queued", { queue });
  runHooks(live, rules.hooks.afterEntry);
}
