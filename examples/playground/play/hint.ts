import type { Move, State } from "tilefall";
import { rectangle } from "../board/field.js";
import type { Marks } from "../board/marks.js";
import { plural } from "../ui/dom.js";

/** A board move as marks on the board, and in words. */
export function explain(move: Move | undefined, { board }: State): { marks: Marks; text: string } {
  const place = ({ col, row }: { col: number; row: number }): string => `column ${col + 1}, row ${row + 1}`;
  switch (move?.type) {
    case "swap":
      return {
        marks: { hinted: [move.from, move.to], arrow: [move.from, move.to] },
        text: `Swap ${place(move.from)} with ${place(move.to)}.`,
      };
    case "tap":
      return { marks: { hinted: [move.at] }, text: `Tap ${place(move.at)}.` };
    case "rotate":
      return {
        marks: { hinted: rectangle(2, 2, move.at) },
        text: `Turn the four tiles at ${place(move.at)} ${move.direction === "cw" ? "clockwise" : "counterclockwise"}.`,
      };
    case "shift": {
      const { axis, index, by } = move;
      const hinted =
        axis === "row"
          ? rectangle(board.width, 1, { col: 0, row: index })
          : rectangle(1, board.height, { col: index, row: 0 });
      const [from, to] = [hinted[0], hinted[by]];
      return {
        marks: { hinted, arrow: from && to && [from, to] },
        text: `Drag ${axis} ${index + 1} ${axis === "row" ? "right" : "down"} by ${by}.`,
      };
    }
    case "drop": {
      const { col = 0, turns = 0 } = move;
      return {
        marks: { hinted: rectangle(2, 2, { col, row: 0 }) },
        text: `${turns > 0 ? `Spin ${plural(turns, "time")} and drop` : "Drop"} at column ${col + 1}.`,
      };
    }
    default:
      return { marks: {}, text: "No move is left." };
  }
}
