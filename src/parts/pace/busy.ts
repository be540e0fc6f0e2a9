// What a player can do while the board moves.
import type { Move, Rejection } from "../../api/moves.js";
import { contains } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";
import { masking } from "../../board/mask.js";
import { NONE, NOWHERE } from "../../core/none.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Live } from "../../kernel/live/live.js";
import { asksToEnd } from "../../kernel/live/turn-state.js";
import { resultSoFar } from "../../kernel/turn/endings.js";
import { quadRing } from "../../reducers/rotate-quad.js";
import { lineRing } from "../../reducers/shift.js";
import { isTimeUp } from "../clock/time.js";
import { guard } from "../layers/guard.js";
import { cascadesOf } from "./cascade.js";
import { flyingCells, heldCells } from "./cells.js";
import { dated } from "./dates.js";

/** So many moves may await their end-of-move hooks, which bounds the size of a state. */
const MOST_MOVES_AHEAD = 8;

/** How many moves the player has until a tile loses the game. */
function movesToDeadline({ grid, rules: { catalog, cells } }: Live): number {
  let least = Infinity;
  for (const layer of grid.usedLayers) {
    const tiles = grid.tilesOn(layer);
    for (const cell of cells) {
      const tile = tiles[cell];
      const found = tile && catalog.kinds.get(tile.kind);
      const deadline = found?.item.deadline;
      if (deadline)
        least = Math.min(
          least,
          guard(found.owner, () => deadline(tile!.data)),
        );
    }
  }
  return least;
}

/** Whether a further move would get ahead of an ending or a row that the player has coming. */
function mustWaitForRest(live: Live): boolean {
  const { saved } = live;
  const cascades = cascadesOf(saved);
  const movesAhead = cascades.filter(({ turn }) => turn.phase === "afterMove").length;
  return (
    saved.movesLeft === 0 ||
    isTimeUp(live) ||
    saved.rise?.dueIn === 0 ||
    (saved.goals.length > 0 && resultSoFar(live) === "won") ||
    cascades.some(({ turn }) => turn.isRunaway ?? asksToEnd(turn)) ||
    movesAhead >= MOST_MOVES_AHEAD ||
    movesAhead >= movesToDeadline(live)
  );
}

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
  const busy = new Set([...flying, ...heldCells(live, live.saved.ticks)]);
  // A held piece may complete a match, but no group or trail that the player picks can have it.
  const unseen = picksMatches || listsSome ? Array.from(busy) : flying;
  return { isClosed: mustWaitForRest(live), busy, unseen };
}

const isBusy = ({ rules }: Live, { isClosed, busy }: Traffic, move: Move): boolean =>
  isClosed || (cellsTaken(rules.layout, move)?.some((cell) => busy.has(cell)) ?? true);

/** That of the board whose moves were sifted last. Each listing begins with that. */
const siftedTraffic = (): { traffic?: Traffic } => ({});

/** An input that refuses what is `busy`, and takes no piece in flight for part of a match. */
export function withTraffic(input: Input): Input {
  const listing = <Result>(live: Live, question: () => Result): Result =>
    live.saved.isMoving ? masking(live.grid, live.own(siftedTraffic).traffic!.unseen, question) : question();
  const moveAt: Input["moveAt"] = (live, slot) => listing(live, () => input.moveAt(live, slot));

  function sift(live: Live, shortlist: Int32Array): number {
    const traffic = (live.own(siftedTraffic).traffic = live.saved.isMoving ? trafficOf(live) : undefined);
    if (traffic && (traffic.isClosed || input.traits.isUsers)) return 0;
    return listing(live, () => input.sift?.(live, shortlist) ?? shortlist.length);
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
