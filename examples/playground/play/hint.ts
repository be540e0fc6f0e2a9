import { findLanding, type Game, type State } from "tilefall";
import { cellName, rectangle } from "../board/field.js";
import type { Marks } from "../board/marks.js";
import { plural } from "../ui/dom.js";

interface Hint {
  readonly marks: Marks;
  readonly text: string;
  /** Marks cannot show which way to turn, so the text is not only for screen readers. */
  readonly needsText?: true;
}

/** The move that the game suggests, as marks on the board and in words. */
export function hintOf(game: Game, state: State): Hint {
  const { board } = state;
  const move = game.hint(state);
  if (!move) return { marks: {}, text: "No move is left." };
  switch (move.type) {
    case "swap":
      return {
        marks: { hinted: [move.from, move.to], arrow: [move.from, move.to] },
        text: `Swap ${cellName(move.from)} with ${cellName(move.to)}.`,
      };
    case "tap":
      return { marks: { hinted: game.preview(state, move) }, text: `Tap ${cellName(move.at)}.` };
    case "rotate":
      return {
        marks: { hinted: rectangle(2, 2, move.at) },
        text: `Turn the four tiles at ${cellName(move.at)} ${move.direction === "cw" ? "clockwise" : "counterclockwise"}.`,
        needsText: true,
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
    case "link":
    case "path":
    case "input": {
      const { type, cells } = move;
      const verb = { link: "Link", path: "Carry a tile through", input: "Pick" }[type];
      return { marks: { hinted: cells, route: cells }, text: `${verb} ${cells.map(cellName).join("; ")}.` };
    }
    case "drop": {
      const { col = 0, turns = 0 } = move;
      const ghosts = findLanding(game, state, move);
      return {
        marks: { hinted: ghosts.map(({ to }) => to), ghosts },
        text: `${turns > 0 ? `Spin ${plural(turns, "time")} and drop` : "Drop"} at column ${col + 1}.`,
        needsText: true,
      };
    }
    default:
      return { marks: { hinted: game.preview(state, move) }, text: "Play to clear the marked tiles." };
  }
}
