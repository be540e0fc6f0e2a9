import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { NOWHERE } from "../../core/none.js";
import { conflict } from "../../core/problems.js";
import { flag } from "../../core/schema.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { readTap } from "../inputs/tap.js";
import { firing } from "./firing.js";
import { isSpecial } from "./is-special.js";
import { setOff } from "./pairing.js";

function refuseTap(live: Live, { at }: Move<"tap">): Rejection | undefined {
  const { grid } = live;
  if (!isOnBoard(grid, at)) return "off-board";
  if (!grid.canMove(grid.find(at))) return "blocked";
  return isSpecial(live, grid.find(at)) ? undefined : "no-match";
}

/** The input's own slots end at `first`. After them, each cell has one for its tap. */
function withTaps(input: Input, first: number, cells: Int32Array): Input {
  function sift(live: Live, shortlist: Int32Array): number {
    let count = input.sift!(live, shortlist);
    const pieces = live.grid.layers.piece;
    for (let place = 0; place < cells.length; place++) if (pieces[cells[place]!]) shortlist[count++] = first + place;
    return count;
  }

  return {
    ...input,
    traits: { ...input.traits, firesOnAnySwap: true },
    read: (value) => readTap(value) ?? input.read(value),
    refuse: (live, move) => (move.type === "tap" ? refuseTap(live, move) : input.refuse(live, move)),
    cellsTaken:
      input.cellsTaken &&
      ((live, move) => (move.type === "tap" ? [live.grid.find(move.at)] : input.cellsTaken!(live, move))),
    make(live, move) {
      if (move.type !== "tap") return input.make(live, move);
      setOff(live, live.grid.find(move.at), NOWHERE, NOWHERE);
      return {};
    },
    slots: () => first + cells.length,
    sift: input.sift && sift,
    listsGroups: undefined,
    isListed: (live, slot) => (slot < first ? input.isListed(live, slot) : isSpecial(live, cells[slot - first]!)),
    moveAt: (live, slot) =>
      slot < first ? input.moveAt(live, slot) : { type: "tap", at: live.grid.at(cells[slot - first]!) },
    plant: plantMove,
    ringAt: (live, slot) => (slot < first ? input.ringAt?.(live, slot) : undefined),
  };
}

/** The field `tapSpecials`, by which a tap, or a swap with any piece, fires a special piece. */
export const tapSpecials: Part = {
  name: "tapSpecials",
  isPart: true,
  needs: [firing],
  // Around the input as other parts have left it, and inside a mechanic's veto.
  order: 3,
  fields: () => ({ tapSpecials: flag }),
  install(rules, problems) {
    const { level, input, cells } = rules;
    const tapsAlready = input.read({ type: "tap", at: { col: 0, row: 0 } });
    if (!level.tapSpecials || tapsAlready) return;
    if (input.traits.fillsBoard) {
      problems.push(conflict(["tapSpecials"], `tapSpecials must be false where input is "${level.input}"`));
    }
    rules.input = withTaps(input, input.slots(rules), cells);
  },
};
