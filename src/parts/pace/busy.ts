// What a player can do while the board moves.
import type { Move, Rejection } from "../../api/moves.js";
import { contains } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";
import { masking } from "../../board/mask.js";
import { NONE, NOWHERE } from "../../core/none.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Live } from "../../kernel/live/live.js";
import { quadRing } from "../../reducers/rotate-quad.js";
import { allMatches } from "../../reducers/shapes.js";
import { lineRing } from "../../reducers/shift.js";
import { flyingCells, heldCells } from "./cells.js";
import { dated } from "./dates.js";
import { mustWaitForRest } from "./must-wait.js";

/** The cells that a move takes in. None are known of a drop or of a mechanic's move, so those wait for rest. */
function cellsTaken(grid: Grid, move: Move): readonly number[] | undefined {
  switch (move.type) {
    case "swap":
      return [grid.find(move.from), grid.find(move.to)];
    case "tap":
      return [grid.find(move.at)];
    case "rotate":
      return contains(grid, move.at) ? quadRing(grid, grid.find(move.at), move.direction).cells : [];
    case "shift":
      return move.index >= 0 && move.index < grid[move.axis === "row" ? "height" : "width"]
        ? lineRing(grid, move.axis, move.index, 0).cells
        : [];
    case "link":
    case "path":
      return move.cells.map((at) => grid.find(at));
    default:
      return undefined;
  }
}

/** A moving board as the player's moves meet it. */
interface Traffic {
  readonly isClosed: boolean;
  readonly busy: ReadonlySet<number>;
  /** The cells that the input does not see. */
  readonly unseen: readonly number[];
}

function trafficOf(live: Live): Traffic {
  const { picksMatches, listsSome } = live.rules.input.traits;
  const flying = flyingCells(live);
  const busy = new Set([...flying, ...heldCells(live)]);
  // A held piece may complete a match, but no group or trail that the player picks can have it.
  const unseen = picksMatches || listsSome ? Array.from(busy) : flying;
  return { isClosed: mustWaitForRest(live), busy, unseen };
}

const isBusy = ({ rules }: Live, { isClosed, busy }: Traffic, move: Move): boolean =>
  isClosed || (cellsTaken(rules.layout, move)?.some((cell) => busy.has(cell)) ?? true);

/** The kernel calls `sift` before it asks about any slot, so that works the traffic out once for all of them. */
const siftedTraffic = (): { traffic?: Traffic } => ({});

/** An input that refuses what is `busy`, and takes no piece in flight for part of a match. */
export function withTraffic(input: Input): Input {
  const listing = <Result>(live: Live, question: () => Result): Result =>
    live.saved.isMoving ? masking(live.grid, live.own(siftedTraffic).traffic!.unseen, question) : question();
  const moveAt: Input["moveAt"] = (live, slot) => listing(live, () => input.moveAt(live, slot));

  function sift(live: Live, shortlist: Int32Array): number {
    const traffic = (live.own(siftedTraffic).traffic = live.saved.isMoving ? trafficOf(live) : undefined);
    if (traffic && (traffic.isClosed || input.traits.isUsers)) return 0;
    return listing(live, () => {
      // A sieve takes it that no match stands, but while the board moves one may be waiting for its wave.
      const { grid, rules } = live;
      const hasMatch = traffic && rules.cascades && allMatches(grid, rules.shapes).length > 0;
      if (input.sift && !hasMatch) return input.sift(live, shortlist);
      for (let slot = 0; input.sift && slot < shortlist.length; slot++) shortlist[slot] = slot;
      return shortlist.length;
    });
  }

  return {
    ...input,
    traits: { ...input.traits, readsState: true },
    sift,
    moveAt,
    guess: (live, dice) => (input.guess && !live.saved.isMoving ? input.guess(live, dice) : NOWHERE),

    isListed(live, slot) {
      if (!listing(live, () => input.isListed(live, slot))) return false;
      return !live.saved.isMoving || !isBusy(live, live.own(siftedTraffic).traffic!, moveAt(live, slot));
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
      return masking(live.grid, trafficOf(live).unseen, () => input.make(live, move));
    },
  };
}
