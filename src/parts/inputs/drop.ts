import type { Move } from "../../api/moves.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { isInteger } from "../../kernel/moves/read-move.js";
import { allMatches } from "../../reducers/shapes.js";
import { isChoked } from "../falling/bottle.js";
import { isToppedOut } from "../falling/piece.js";
import { fallingPiece } from "../falling/falling-piece.js";
import { refuseDrop, release, removeOverflow, spellOutDrop } from "../falling/release.js";
import { shapeOf } from "../falling/shapes.js";
import { stackMerit } from "./stack-merit.js";

export function readDrop({ type, col, turns }: Unread): Move<"drop"> | undefined {
  if (type !== "drop" || (col !== undefined && !isInteger(col)) || (turns !== undefined && !isInteger(turns))) {
    return undefined;
  }
  return { type, ...(col !== undefined && { col: col + 0 }), ...(turns !== undefined && { turns: turns + 0 }) };
}

/** The penalty for topping out: more than any board's merit can make up for. */
const TOP_OUT_PENALTY = 1e6;

/** Matches that wait to be swept are best, then pieces beside their own color, and a tall stack is bad. */
function merit(live: Live): number {
  const total = 40 * allMatches(live.grid, live.rules.shapes).length + stackMerit(live, 4);
  return live.turn.wave === 0 && (isToppedOut(live, undefined) || isChoked(live)) ? total - TOP_OUT_PENALTY : total;
}

const turnsIn = ({ rules }: Live): number => shapeOf(rules.level).poses.length;

// Each column has a slot for each number of turns.
const drop: Input<Move<"drop">> = {
  traits: { fillsBoard: true },
  read: readDrop,
  refuse: (live, { col, turns = 0 }) => refuseDrop(live, col, turns),
  spellOut: spellOutDrop,
  make: release,
  afterFall: removeOverflow,

  slots({ level, layout }) {
    const { poses } = shapeOf(level);
    return poses.length * (layout.width + 1 - Math.min(...poses.map(({ width }) => width)));
  },
  isListed: (live, slot) => refuseDrop(live, Math.floor(slot / turnsIn(live)), slot % turnsIn(live)) === undefined,
  moveAt: (live, slot) => ({ type: "drop", col: Math.floor(slot / turnsIn(live)), turns: slot % turnsIn(live) }),
  merit,
};

/** The input `drop`: a piece is steered over a well, turned and released. */
export const dropInput: Part = { name: "dropInput", isPart: true, needs: [fallingPiece], inputs: { drop } };
