// What a player can do while the board moves.
import type { Move, Rejection } from "../../api/moves.js";
import { masking } from "../../board/mask.js";
import { NONE } from "../../core/none.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Live } from "../../kernel/live/live.js";
import { allMatches } from "../../reducers/shapes.js";
import { flyingCells, heldCells } from "./cells.js";
import { dated } from "./dates.js";
import { mustWaitForRest } from "./must-wait.js";

/** A moving board as the player's moves meet it. */
interface Traffic {
  readonly isClosed: boolean;
  readonly busy: readonly number[];
  /** The cells that the input does not see. */
  readonly unseen: readonly number[];
}

function trafficOf(live: Live): Traffic {
  const { picksMatches, listsSome, waitsForRest = false } = live.rules.input.traits;
  const flying = flyingCells(live);
  const busy = flying.concat(heldCells(live));
  // A held piece may complete a match, but no group or trail that the player picks can have it.
  const unseen = picksMatches || listsSome ? busy : flying;
  return { isClosed: waitsForRest || mustWaitForRest(live), busy, unseen };
}

const isBusy = (live: Live, { isClosed, busy }: Traffic, move: Move): boolean =>
  isClosed || (live.rules.input.cellsTaken?.(live, move).some((cell) => busy.includes(cell)) ?? true);

/** The slots that may be legal. A sieve takes it that no match stands, but one may be waiting for its wave. */
function candidatesOf(live: Live, input: Input, shortlist: Int32Array): number[] {
  const { grid, rules } = live;
  if (!input.sift || (rules.cascades && allMatches(grid, rules.shapes).length > 0)) {
    return Array.from(shortlist, (_, slot) => slot);
  }
  return Array.from(shortlist.subarray(0, input.sift(live, shortlist)));
}

/** The moves that can be played on a moving board, by their slots. */
function movesAmidTraffic(live: Live, input: Input, shortlist: Int32Array): Map<number, Move> {
  const traffic = trafficOf(live);
  const moves = new Map<number, Move>();
  if (traffic.isClosed) return moves;
  masking(live.grid, traffic.unseen, () => {
    for (const slot of candidatesOf(live, input, shortlist)) {
      const move = input.isListed(live, slot) && input.moveAt(live, slot);
      if (move && !isBusy(live, traffic, move)) moves.set(slot, move);
    }
  });
  return moves;
}

/** The kernel sifts before it asks about any slot. On a moving board that finds all the moves, under one mask. */
const lastFound = (): { moves?: Map<number, Move> } => ({});

/** An input that refuses what is `busy`, and takes no piece in flight for part of a match. */
export function withTraffic(input: Input): Input {
  const found = (live: Live): Map<number, Move> | undefined =>
    live.saved.isMoving ? live.own(lastFound).moves : undefined;

  return {
    ...input,
    traits: { ...input.traits, readsState: true },
    isListed: (live, slot) => found(live)?.has(slot) ?? input.isListed(live, slot),
    moveAt: (live, slot) => found(live)?.get(slot) ?? input.moveAt(live, slot),
    listsGroups: (live) => !live.saved.isMoving && input.listsGroups?.(live) === true,

    sift(live, shortlist) {
      if (live.saved.isMoving) live.own(lastFound).moves = movesAmidTraffic(live, input, shortlist);
      // An input with no sieve has every slot tried, so its list must stay as it is.
      const slots = input.sift && found(live)?.keys();
      if (!slots) return input.sift?.(live, shortlist) ?? shortlist.length;
      let count = 0;
      for (const slot of slots) shortlist[count++] = slot;
      return count;
    },

    refuse(live, move): Rejection | undefined {
      const traffic = live.saved.isMoving ? trafficOf(live) : undefined;
      if (traffic && isBusy(live, traffic, move)) return "busy";
      return dated(live, () => masking(live.grid, traffic?.unseen ?? NONE, () => input.refuse(live, move)));
    },

    make(live, move) {
      if (!live.saved.cascades) return input.make(live, move);
      // What the other cascades have changed is not known, so the move's first wave looks everywhere.
      live.grid.touchAll();
      const unseen = input.traits.picksMatches ? trafficOf(live).unseen : NONE;
      return masking(live.grid, unseen, () => input.make(live, move));
    },
  };
}
