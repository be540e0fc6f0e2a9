// A new hand of three, chosen so that the player has a way to place them all.
import { charOf } from "../../board/rows.js";
import { scramble } from "../../core/rng.js";
import type { Cell } from "../../core/types.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { borrow, giveBack } from "../../kernel/live/pool.js";
import { copyLive } from "../../kernel/live/save.js";
import { beginClearing, hitMatch } from "../../kernel/turn/clear.js";
import { REHEARSAL_RNG } from "../../kernel/turn/foresight.js";
import { allMatches } from "../../reducers/shapes.js";
import type { Hand } from "../pieces/hand.js";
import { givenPiece, piecesOfShapes } from "./maps.js";
import { fits, placeOfSlot, putDown, shapeIn, type Shape } from "./shape.js";

/** The most cells that one search looks at. It decides which hands are dealt, so it is part of the rules. */
const MOST_WORK = 2_000_000;

/**
 * Makes `copy` the board after a placing and the hits of its matches. No hook runs but those of the tiles that are hit.
 */
function rehearse(copy: Live, live: Live, shape: Shape, at: Cell): void {
  copyLive(copy, live, REHEARSAL_RNG);
  copy.resetTurn();
  putDown(copy.grid, shape, at);
  beginClearing(copy);
  for (const match of allMatches(copy.grid, copy.rules.shapes)) hitMatch(copy, match);
}

/** Picks one of its `choices` for each slot so that all can be placed in some order. Failing that, each gets its first. */
function pickHand(start: Live, choices: readonly (readonly string[])[]): Hand {
  const picked = choices.map(([first]) => first!);
  const size = start.grid.width * start.grid.height;
  let workLeft = MOST_WORK;

  /** Whether a piece has a place that leaves room for some choice in each of the `others`. */
  function leavesRoom(live: Live, shape: Shape, others: readonly number[]): boolean {
    for (let place = 0; place < size && workLeft > 0; place++) {
      const at = placeOfSlot(live.grid, place);
      workLeft -= shape.cells.length;
      if (!fits(live.grid, shape, at)) continue;
      if (others.length === 0) return true;
      const copy = borrow(live.rules);
      workLeft -= size;
      rehearse(copy, live, shape, at);
      if (giveBack(copy, pick(copy, others))) return true;
    }
    return false;
  }

  function pick(live: Live, slots: readonly number[]): boolean {
    for (const slot of slots) {
      const others = slots.filter((other) => other !== slot);
      const piece = choices[slot]!.find((choice) => leavesRoom(live, shapeIn(live, choice), others));
      if (piece) {
        picked[slot] = piece;
        return true;
      }
      // The slots after one that has a choice have the same shapes to choose from.
      if (choices[slot]!.length > 1) break;
    }
    return false;
  }

  pick(start, Array.from(choices.keys()));
  return picked;
}

const ownShapes = ({ rules }: Live): string[] => piecesOfShapes(rules.level);

/** The level's own piece with this number, or else every shape in an order of chance. */
function choicesFor(live: Live, number: number): string[] {
  const given = givenPiece(live.rules.level, number);
  if (given) return [given];
  const letter = charOf(randomColor(live));
  const pieces = live.own(ownShapes).map((shape) => shape.replace(/A/g, letter));
  return scramble(pieces, () => live.random.float());
}

export function dealHand(live: Live, empty: Hand): Hand {
  const choices = empty.map((_, slot) => choicesFor(live, live.saved.movesPlayed + slot));
  return pickHand(live, choices);
}
