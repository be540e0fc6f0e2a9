// How a piece that is to be placed looks, in the tray and out of it. Lengths are in tiles.
import type { Point } from "../../board/plane.js";
import type { Sprite } from "../../board/sprites.js";
import { clamp } from "../../core/numbers.js";
import type { Board } from "../../core/types.js";
import type { Shape } from "../../parts/blocks/shape.js";
import { handSprite } from "../tray.js";

export const TRAY_HEIGHT = 3;
/** A piece's largest scale in the tray, and the share of its slot that it may fill. */
const RESTING = { scale: 0.5, share: 0.85 };
const CHOSEN = { scale: 1, share: 1.1 };
const DIMMED = 0.35;

/** `corner` is where the top left of the piece's box is drawn. */
export function spritesOfShape(slot: number, { cells, color }: Shape, corner: Point, scale = 1, alpha = 1): Sprite[] {
  const along = (start: number, cell: number): number => start + (cell + 0.5) * scale - 0.5;
  return cells.map(({ col, row }, index) =>
    handSprite(slot, index, color, { x: along(corner.x, col), y: along(corner.y, row), scale, alpha }),
  );
}

interface TraySlot {
  readonly slot: number;
  readonly isChosen: boolean;
  readonly fits: boolean;
}

export function spritesInTray(
  board: Board,
  slotWidth: number,
  shape: Shape,
  { slot, isChosen, fits }: TraySlot,
): Sprite[] {
  const size = isChosen ? CHOSEN : RESTING;
  const scale = Math.min(
    size.scale,
    (size.share * slotWidth) / shape.width,
    (RESTING.share * TRAY_HEIGHT) / shape.height,
  );
  const [width, height] = [shape.width * scale, shape.height * scale];
  const x = clamp((slot + 0.5) * slotWidth - width / 2, 0, board.width - width);
  return spritesOfShape(slot, shape, { x, y: board.height + (TRAY_HEIGHT - height) / 2 }, scale, fits ? 1 : DIMMED);
}
