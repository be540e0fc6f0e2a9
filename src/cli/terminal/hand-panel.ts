// The pieces of the hand, beside the board.
import type { Sprite } from "../../board/sprites.js";
import { piecesInHand } from "../../controller/tray.js";
import { parseShape, type Shape } from "../../parts/blocks/shape.js";
import { STYLES, type Paint } from "./canvas.js";
import { lookOf } from "./looks.js";
import type { TerminalController } from "./terminal-controller.js";
import { PANEL_COLUMNS } from "./viewport.js";

const GAP = "  ";

interface Slot {
  readonly shape: Shape;
  readonly isChosen: boolean;
  readonly fits: boolean;
}

/** A slot that has been played keeps a place, so that the others do not trade theirs. */
const PLAYED: Shape = { width: 1, height: 1, cells: [], color: 0 };

function slotsOf({ router, keptMoves, session: { state } }: TerminalController): Slot[] {
  const { slot: chosen } = router.marks();
  const pieces = piecesInHand(state, keptMoves);
  // The gesture knows which pieces fit, even while lines clear, and gives the others faint sprites.
  const spritesOf = (slot: number): Sprite[] =>
    router.handSprites(pieces.map((piece, other) => (other === slot ? piece : null)));
  return pieces.map((piece, slot) => ({
    shape: piece ? parseShape(piece) : PLAYED,
    isChosen: slot === chosen,
    fits: spritesOf(slot).every(({ alpha }) => alpha === 1),
  }));
}

/** One row of a piece, with so many characters for each cell. A piece that fits nowhere is shaded. */
function rowOf({ shape, fits }: Slot, row: number, width: number, blank: string, paint: Paint): string {
  const { text, style } = lookOf({ kind: "plain", color: shape.color }, "piece");
  const face = fits ? paint(text.slice(1, 1 + width), style) : paint("░".repeat(width), STYLES.faint);
  const has = (col: number): boolean => shape.cells.some((cell) => cell.col === col && cell.row === row);
  return Array.from({ length: shape.width }, (_, col) => (has(col) ? face : blank.repeat(width))).join("");
}

/** The pieces side by side, with a mark under the one that is chosen. */
export function handRows(controller: TerminalController, paint: Paint): string[] {
  const slots = slotsOf(controller);
  const cells = slots.reduce((sum, { shape }) => sum + shape.width, 0);
  const width = 2 * cells + GAP.length * (slots.length - 1) <= PANEL_COLUMNS ? 2 : 1;
  const rows = Array.from({ length: Math.max(0, ...slots.map(({ shape }) => shape.height)) }, (_, row) =>
    slots.map((slot) => rowOf(slot, row, width, " ", paint)).join(GAP),
  );
  const marks = slots.map(({ shape, isChosen }) => (isChosen ? "^" : " ").repeat(shape.width * width)).join(GAP);
  return marks.trim() ? [...rows, paint(marks, STYLES.accent)] : rows;
}

/** Each piece on one line, as in `[●●/●.]`. */
export function handItems(controller: TerminalController, paint: Paint): string[] {
  return slotsOf(controller).map((slot) => {
    const text = Array.from({ length: slot.shape.height }, (_, row) => rowOf(slot, row, 1, ".", paint)).join("/");
    return slot.isChosen ? `[${text}]` : text;
  });
}
