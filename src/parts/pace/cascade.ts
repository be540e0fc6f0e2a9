// A turn that has been put aside between two of its phases, as a state keeps it.
import { NONE } from "../../core/none.js";
import type { Pending } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { TurnState } from "../../kernel/live/turn-state.js";
import { switchTurn } from "../../kernel/turn/foresight.js";

/**
 * What a cascade is waiting for: its cells to clear (`held` and `freeAt`), or its pieces to land (`flying`). Times
 * count from the game's start, so that most ticks change nothing here.
 */
export interface Wait {
  /** The tick of its next phase. */
  readonly dueAt: number;
  /**
   * The still cells, which nothing falls into or out of until `dueAt`. No move may take them before `freeAt`. Stored
   * states have this name, which has nothing to do with a piece that the player holds.
   */
  readonly held?: readonly number[];
  readonly freeAt?: number;
  /** The ids of the pieces that are in flight until `dueAt`. */
  readonly flying?: readonly number[];
}

/** The fields of a `TurnState` that may be set between two phases, other than its maps. States that are stored have these names. */
const TURN_FIELDS = [
  "wavePhase",
  "phase",
  "restedAfter",
  "interlude",
  "wave",
  "stage",
  "isUnforeseen",
  "matches",
  "removed",
  "landed",
  "refillsMatch",
  "winReason",
  "losses",
  "ends",
  "isRunaway",
] as const;

const TURN_MAPS = ["removedKinds", "counts"] as const;

/** Each field is left out while it is as in a new turn. */
export type SavedTurn = Partial<
  Pick<TurnState, (typeof TURN_FIELDS)[number]> & Record<(typeof TURN_MAPS)[number], Record<string, number>>
>;

/** A turn that has been put aside. */
export interface Cascade {
  /** The count after the move that began this cascade. Its hooks are told this one, whatever was played since. */
  readonly movesPlayed: number;
  /** The board's next id when it began. */
  readonly firstId: number;
  readonly turn: SavedTurn;
  /** What its hooks have asked of its next wave. */
  readonly pending?: readonly Omit<Pending, "source">[];
  /** Left out once its waves are over, while its hooks wait for the board to be at rest. */
  readonly wait?: Wait;
}

export const cascadesOf = ({ cascades = NONE }: Pick<Saved, "cascades">): readonly Cascade[] =>
  cascades as readonly Cascade[];

/** Whether a cascade is still moving the board, and not just waiting to run its hooks. */
export const isRunning = ({ wait }: Cascade): boolean => wait !== undefined;

const NEW_TURN = /* @__PURE__ */ new TurnState();

/** Makes a cascade of the turn that is being played. */
export function putAside({ saved, turn, wave }: Live, firstId: number, wait: Wait | undefined): Cascade {
  const kept: Record<string, unknown> = {};
  for (const field of TURN_FIELDS) if (turn[field] !== NEW_TURN[field]) kept[field] = turn[field];
  for (const field of TURN_MAPS) if (turn[field].size > 0) kept[field] = Object.fromEntries(turn[field]);
  const cascade: { -readonly [Field in keyof Cascade]: Cascade[Field] } = {
    movesPlayed: saved.movesPlayed,
    firstId,
    turn: kept,
  };
  // An event's `source` never points into an earlier call. The round trip leaves out what is undefined.
  if (wave.pending.length > 0) {
    cascade.pending = JSON.parse(JSON.stringify(wave.pending.map(({ source, ...work }) => work))) as Cascade["pending"];
  }
  if (wait) cascade.wait = wait;
  return cascade;
}

/** Makes a cascade the turn that is being played. */
export function takeUpAgain(live: Live, { movesPlayed, turn: kept, pending = NONE }: Cascade): void {
  const { grid, saved, turn, wave } = live;
  const { removedKinds, counts } = turn;
  live.resetTurn();
  // The maps are the live game's own, and are filled anew.
  Object.assign(turn, kept, { removedKinds, counts });
  for (const field of TURN_MAPS) for (const name in kept[field]) turn[field].set(name, kept[field][name]!);
  for (const work of pending) wave.pending.push({ ...work, source: -1 });
  saved.movesPlayed = movesPlayed;
  switchTurn(grid.log!, turn.wave);
}
