import { copyJson } from "../core/json.js";
import type { Cell } from "../core/types.js";
import { MAX_TICKS, type Move } from "./moves.js";

const isInteger = Number.isInteger as (value: unknown) => value is number;
const isName = (value: unknown): value is string => typeof value === "string" && value.length <= 100;

// Adding 0 turns -0 into 0.
function readCell(value: unknown): Cell | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const { col, row } = value as Partial<Cell>;
  return isInteger(col) && isInteger(row) ? { col: col + 0, row: row + 0 } : undefined;
}

function read(value: Readonly<Record<string, unknown>>): Move | false | undefined {
  const { type } = value;
  switch (type) {
    case "swap": {
      const from = readCell(value.from);
      const to = readCell(value.to);
      return from && to && { type, from, to };
    }
    case "tap": {
      const at = readCell(value.at);
      return at && { type, at };
    }
    case "shift": {
      const { axis, index, by } = value;
      return (
        (axis === "row" || axis === "column") &&
        isInteger(index) &&
        isInteger(by) && { type, axis, index: index + 0, by: by + 0 }
      );
    }
    case "rotate": {
      const at = readCell(value.at);
      const { direction } = value;
      return (direction === "cw" || direction === "ccw") && at && { type, at, direction };
    }
    case "drop": {
      const { col, turns } = value;
      if ((col !== undefined && !isInteger(col)) || (turns !== undefined && !isInteger(turns))) return false;
      return { type, ...(col !== undefined && { col: col + 0 }), ...(turns !== undefined && { turns: turns + 0 }) };
    }
    case "steer": {
      const { by } = value;
      return (by === -1 || by === 1) && { type, by };
    }
    case "spin": {
      const { direction } = value;
      return (direction === "cw" || direction === "ccw") && { type, direction };
    }
    case "tick": {
      const { count } = value;
      return count === undefined ? { type } : isInteger(count) && count >= 1 && count <= MAX_TICKS && { type, count };
    }
    case "booster": {
      const { name } = value;
      const at = readCell(value.at);
      const to = readCell(value.to);
      if ((!at && value.at !== undefined) || (!to && value.to !== undefined)) return false;
      return isName(name) && { type, name, ...(at && { at }), ...(to && { to }) };
    }
    case "custom": {
      const { name } = value;
      const data = copyJson(value.data);
      return isName(name) && (value.data === undefined ? { type, name } : data !== undefined && { type, name, data });
    }
    default:
      return type === "resign" && { type };
  }
}

/** A clean copy of a well-formed move, with no other fields. It never throws, not even for a getter that does. */
export function readMove(value: unknown): Move | undefined {
  try {
    return (
      (typeof value === "object" && value !== null && read(value as Readonly<Record<string, unknown>>)) || undefined
    );
  } catch {
    return undefined;
  }
}
