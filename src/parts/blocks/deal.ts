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

interface Search {
  /** For each slot, the pieces that it may get: the level's own, or every shape in an order of chance. */
  readonly choices: readonly (readonly string[])[];
  readonly picked: string[];
  workLeft: number;
}

/** Makes `copy` the board after a placing and the hits of its matches. No mechanic hears of it. */
function rehearse(copy: Live, live: Live, shape: Shape, at: Cell): void {
  copyLive(copy, live, REHEARSAL_RNG);
  copy.beginTurn();
  putDown(copy.grid, shape, at);
  beginClearing(copy);
  for (const match of allMatches(copy.grid, copy.rules.shapes)) hitMatch(copy, match);
}

/** Whether a piece has a place that leaves room for some choice in each of the `others`. */
function leavesRoom(live: Live, shape: Shape, others: readonly number[], search: Search): boolean {
  const { grid, rules } = live;
  const size = grid.width * grid.height;
  for (let slot = 0; slot < size && search.workLeft > 0; slot++) {
    const at = placeOfSlot(grid, slot);
    search.workLeft -= shape.cells.length;
    if (!fits(grid, shape, at)) continue;
    if (others.length === 0) return true;
    const copy = borrow(rules);
    search.workLeft -= size;
    rehearse(copy, live, shape, at);
    if (giveBack(copy, pick(copy, others, search))) return true;
  }
  return false;
}

/** Picks a piece for each of the `slots` so that all can be placed in some order, and returns whether it could. */
function pick(live: Live, slots: readonly number[], search: Search): boolean {
  for (const slot of slots) {
    const choices = search.choices[slot]!;
    const others = slots.filter((other) => other !== slot);
    const piece = choices.find((choice) => leavesRoom(live, shapeIn(live, choice), others, search));
    if (piece) {
      search.picked[slot] = piece;
      return true;
    }
    // The slots after one that has a choice have the same shapes to choose from.
    if (choices.length > 1) break;
  }
  return false;
}

const ownShapes = ({ rules }: Live): string[] => piecesOfShapes(rules.level);

function choicesFor(live: Live, number: number): string[] {
  const given = givenPiece(live.rules.level, number);
  if (given) return [given];
  const letter = charOf(randomColor(live));
  const pieces = live.own(ownShapes).map((shape) => shape.replace(/A/g, letter));
  return scramble(pieces, () => live.random.float());
}

/** Where the search finds no three that fit, each slot gets its first choice. */
export function dealHand(live: Live, empty: Hand): Hand {
  const choices = empty.map((_, slot) => choicesFor(live, live.saved.movesPlayed + slot));
  const picked = choices.map(([first]) => first!);
  pick(live, Array.from(empty.keys()), { choices, picked, workLeft: MOST_WORK });
  return picked;
}
