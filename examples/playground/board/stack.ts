// What rows that rise with time add to the picture of a board. The pen's unit here is one cell.
import { tileAt, type State } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import { box, fill, isolated, stroke, type Pen } from "../art/pen.js";
import { rectangle, type Field } from "./field.js";
import type { Marks } from "./marks.js";

/** A stack that rises with time. */
export interface Stack {
  /** How far above its cells it is. */
  readonly creep: number;
  /** The player has earned a stop. */
  readonly isStopped: boolean;
  /** It has reached the top row. */
  readonly isFull: boolean;
}

const RISING = { face: "#4b3c96", edge: "#8d7be0" };
const STOPPED = { face: "#2c8f6c", edge: "#62eba5" };

export function stackMarks({ creep }: ControllerFrame, { rise, board }: State): Marks {
  if (!rise) return {};
  const isFull = rectangle(board.width, 1).some((cell) => tileAt(board, cell));
  return { stack: { creep, isStopped: rise.grace > 0, isFull } };
}

/** The row that is coming. Its colors are drawn only as it enters, so its tiles are blank. */
export function drawNextRow(pen: Pen, { creep, isStopped, isFull }: Stack, field: Field): void {
  const { width, height } = field;
  const { face, edge } = isStopped ? STOPPED : RISING;
  isolated(pen, () => {
    pen.clip(new Path2D(box(0, 0, width, height, 0)));
    for (let col = 0; col < width; col++) {
      const tile = box(col + 0.1, height - creep + 0.1, 0.8, 0.8, 0.18);
      fill(pen, tile, face);
      stroke(pen, tile, edge, 0.04);
    }
    // Just after a row has entered there is no gap to show the stop in.
    if (isStopped) stroke(pen, `M0 ${height}H${width}`, edge, 0.14);
    if (isFull) fill(pen, box(0, 0, width, 1, 0), "#ff547088");
  });
}
