import type { Cell, Move } from "tilefall";
import { words } from "../art/names.js";
import { cellName } from "../board/field.js";
import { plural } from "../ui/dom.js";

const TURNS = { cw: "clockwise", ccw: "counterclockwise", half: "half a turn" };

const listOf = (cells: readonly Cell[]): string => cells.map(cellName).join("; ");

/** What a player is to do, as a sentence. */
export function moveInWords(move: Move): string {
  switch (move.type) {
    case "swap":
      return `Swap ${cellName(move.from)} with ${cellName(move.to)}.`;
    case "tap":
      return `Tap ${cellName(move.at)}.`;
    case "rotate":
      return `Turn the four tiles at ${cellName(move.at)} ${TURNS[move.direction]}.`;
    case "shift": {
      const { axis, index, by } = move;
      const way = axis === "row" ? (by > 0 ? "right" : "left") : by > 0 ? "down" : "up";
      return `Drag ${axis} ${index + 1} ${way} by ${Math.abs(by)}.`;
    }
    case "link":
      return `Link ${listOf(move.cells)}.`;
    case "path":
      return `Carry a tile through ${listOf(move.cells)}.`;
    case "input":
      return `Pick ${listOf(move.cells)}.`;
    case "drop": {
      const { col, turns = 0 } = move;
      const where = col === undefined ? "the piece" : `at column ${col + 1}`;
      return `${turns > 0 ? `Spin ${plural(turns, "time")} and drop` : "Drop"} ${where}.`;
    }
    case "place":
      return `Place piece ${move.slot + 1} with its top left at ${cellName(move.at)}.`;
    case "shoot": {
      const degrees = Math.round((Math.atan2(Math.abs(move.dx), -move.dy) * 180) / Math.PI);
      return degrees === 0 ? "Shoot straight up." : `Shoot ${degrees}° to the ${move.dx < 0 ? "left" : "right"}.`;
    }
    case "steer":
      return `Steer ${move.by < 0 ? "left" : "right"}.`;
    case "spin":
      return `Spin ${TURNS[move.direction]}.`;
    case "lower":
      return "Lower the piece.";
    case "raise":
      return "Raise the stack.";
    case "booster": {
      const cells = [move.at, move.to].filter((cell) => cell !== undefined);
      return `Use the ${words(move.name)}${cells.length > 0 ? ` on ${cells.map(cellName).join(" and ")}` : ""}.`;
    }
    default:
      return `Play "${move.type === "custom" ? move.name : move.type}".`;
  }
}
