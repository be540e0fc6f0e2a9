// What a player can do while the board moves.
import type { Move, Rejection } from "../../api/moves.js";
import { masking } from "../../board/mask.js";
import { NONE } from "../../core/none.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Live } from "../../kernel/live/live.js";
import { allMatches } from "../../reducers/shapes.js";
import { flyingCells, cellsInUse } from "./cells.js";
import { stampingTick } from "./tick-stamps.js";
import { mustWaitForRest } from "./must-wait.js";

/** What a moving board keeps the player from. */
interface Limits {
  /** Whether every move has to wait for rest. */
  readonly isClosed: boolean;
  /** The cells that no move may take. */
  readonly busy: readonly number[];
  /** The cells that the input does not see. */
  readonly unseen: readonly number[];
}

function limitsOf(live: Live): Limits {
  const { picksMatches, listsSome, waitsForRest = false } = live.rules.input.traits;
  const flying = flyingCells(live);
  const busy = flying.concat(cellsInUse(live));
  // A piece in a cell in use may complete a match, but cannot be in a group or trail that the player picks.
  const unseen = picksMatches || listsSome ? busy : flying;
  return { isClosed: waitsForRest || mustWaitForRest(live), busy, unseen };
}

const isBusy = (live: Live, { isClosed, busy }: Limits, move: Move): boolean =>
  isClosed || (live.rules.input.cellsTaken?.(live, move).some((cell) => busy.includes(cell)) ?? true);

/** The slots that may be legal. A sieve assumes that no match stands, so it is skipped while one awaits its wave. */
function candidatesOf(live: Live, input: Input, shortlist: Int32Array): number[] {
  const { grid, rules } = live;
  if (!input.sift || (rules.cascades && allMatches(grid, rules.shapes).length > 0)) {
    return Array.from(shortlist, (_, slot) => slot);
  }
  return Array.from(shortlist.subarray(0, input.sift(live, shortlist)));
}

/** The moves that can be played on a moving board, by their slots. */
function movesOnMovingBoard(live: Live, input: Input, shortlist: Int32Array): Map<number, Move> {
  const limits = limitsOf(live);
  const moves = new Map<number, Move>();
  if (limits.isClosed) return moves;
  masking(live.grid, limits.unseen, () => {
    for (const slot of candidatesOf(live, input, shortlist)) {
      const move = input.isListed(live, slot) && input.moveAt(live, slot);
      if (move && !isBusy(live, limits, move)) moves.set(slot, move);
    }
  });
  return moves;
}

/**
 * The moves that the last sift found on a moving board. The kernel sifts before it asks about any slot, so the sift
 * judges them all, and the board is masked only once.
 */
const lastFound = (): { moves?: Map<number, Move> } => ({});

/** Wraps an input so that it refuses a move as `busy`, and counts no piece in flight toward a match. */
export function withBusyCells(input: Input): Input {
  const found = (live: Live): Map<number, Move> | undefined =>
    live.saved.isMoving ? live.own(lastFound).moves : undefined;

  return {
    ...input,
    traits: { ...input.traits, readsState: true },
    isListed: (live, slot) => found(live)?.has(slot) ?? input.isListed(live, slot),
    moveAt: (live, slot) => found(live)?.get(slot) ?? input.moveAt(live, slot),
    listsGroups: (live) => !live.saved.isMoving && input.listsGroups?.(live) === true,

    sift(live, shortlist) {
      if (live.saved.isMoving) live.own(lastFound).moves = movesOnMovingBoard(live, input, shortlist);
      // An input with no sieve has every slot tried, so its list must stay as it is.
      const slots = input.sift && found(live)?.keys();
      if (!slots) return input.sift?.(live, shortlist) ?? shortlist.length;
      let count = 0;
      for (const slot of slots) shortlist[count++] = slot;
      return count;
    },

    refuse(live, move): Rejection | undefined {
      const limits = live.saved.isMoving ? limitsOf(live) : undefined;
      if (limits && isBusy(live, limits, move)) return "busy";
      return stampingTick(live, () => masking(live.grid, limits?.unseen ?? NONE, () => input.refuse(live, move)));
    },

    make(live, move) {
      if (!live.saved.cascades) return input.make(live, move);
      // What the other cascades have changed is not known, so the move's first wave looks everywhere.
      live.grid.touchAll();
      const unseen = input.traits.picksMatches ? limitsOf(live).unseen : NONE;
      return masking(live.grid, unseen, () => input.make(live, move));
    },
  };
}
