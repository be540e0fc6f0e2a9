import { lastOf } from "./built-ins.js";
import type { Cell, EndReason, Json, Layer, Match, Open, Tile } from "./types.js";

/** Why something happened. What a mechanic does has the mechanic's name as its cause. */
export type Cause = Open<
  | "swap"
  | "shift"
  | "rotate"
  | "path"
  | "rise"
  | "steer"
  | "drop"
  | "place"
  | "shoot"
  | "revert"
  | "fall"
  | "compress"
  | "refill"
  | "shuffle"
  | "match"
  | "blast"
  | "booster"
  | "bonus"
  | "overflow"
  | "garbage"
  | "finale"
>;

/** The fields of each type of event, beside those that every {@link GameEvent} has. */
export interface EventFields {
  /** A piece moves. `path` holds legs of waypoints, with a jump between legs, where the way is not straight. */
  moved: { id: number; from: Cell; to: Cell; cause: Cause; path?: readonly (readonly Cell[])[] };
  /** A tile appears. `from` is where it enters, if it falls in, and `path` is its way from there if that turns a corner. */
  spawned: {
    tile: Tile;
    at: Cell;
    layer: Layer;
    cause: Cause;
    from?: Cell;
    path?: readonly (readonly Cell[])[];
    /** The way of a shot's center, in tiles from the board's top-left corner: its launch, each bounce, and its stop near `at`. */
    corners?: readonly { readonly x: number; readonly y: number }[];
  };
  /** A tile keeps its id and gets a new kind, color, hits or data. */
  changed: { tile: Tile; before: Tile; at: Cell; layer: Layer; cause: Cause };
  /** A tile leaves the board. */
  removed: { tile: Tile; at: Cell; layer: Layer; cause: Cause };
  /** A match clears. */
  matched: Match;
  /** A special piece fires from `at` and hits `cells`. In a combination, `partner` is the other special piece. */
  triggered: { tile: Tile; at: Cell; cells: readonly Cell[]; partner?: Tile };
  /** One point burst. `at` is `null` for a bonus, and `total` is the score after it. */
  scored: { points: number; total: number; at: Cell | null; cause: Cause };
  /** Tile `id` changed what is left of a goal. */
  goal: { index: number; left: number; id: number };
  /** The moves left changed, in a game with a move limit. */
  movesLeft: { left: number };
  /** The game pauses until the player buys more moves or resigns. */
  outOfMoves: object;
  /** The game would end for this reason, and pauses until the player uses a booster that rescues it, or resigns. */
  lastChance: { reason: EndReason };
  /** The player has spent a booster. */
  booster: { name: string };
  /** The pieces have been shuffled, by the `moved` events of its step. */
  shuffled: object;
  /** The score has earned another star, which makes so many. */
  star: { stars: number };
  /** The scene with this index begins. */
  scene: { index: number };
  /** The next pieces of a drop game, in the notation. */
  queued: { queue: readonly string[] };
  /** The pieces to place or shoot have changed. */
  hand: { hand: readonly (string | null)[] };
  /** A match has formed, and waits for the sweep line. */
  formed: Match;
  /** The sweep line enters a column. */
  swept: { col: number };
  /** The sweep line has picked up these tiles. They stay on the board until they are `removed`. */
  collected: { ids: readonly number[]; cells: readonly Cell[] };
  /** Something that a mechanic wants a front-end to show. */
  custom: { name: string; data: Json };
  /** The last event of a game. */
  ended: { status: "won" | "lost" | "over"; reason: EndReason };
}

/**
 * One thing that happened, narrowed by its `type`. Only `moved`, `spawned`, `changed` and `removed` change the board.
 * Later releases may add types, so pass over those that you do not know.
 *
 * @example
 * ```ts
 * const points = (event: GameEvent<"scored">): string => `+${event.points}`;
 * ```
 */
export type GameEvent<Type extends keyof EventFields = keyof EventFields> = {
  [T in Type]: Readonly<EventFields[T]> & {
    readonly type: T;
    /** Events of one step happen together. Starts at 0 and never goes down. */
    readonly step: number;
    /** 0 for the player's own movement, 1 for the first clearing with its fall and refill, 2 for the first cascade. */
    readonly wave: number;
    /** The index of the `matched` or `triggered` event that brought this about. */
    readonly source?: number;
    /** In a game with `pace`, when it happens: the ticks since the game's start. */
    readonly tick?: number;
  };
}[Type];

/** Collects the events of one call, and numbers their steps and waves. */
export class EventLog {
  readonly events: GameEvent[] = [];
  step = 0;
  wave = 0;
  /** The index of the event that is taking effect, or -1. */
  source = -1;
  /** Whether a hook has drawn from the generator before the call's first clearing. */
  isUnforeseen = false;
  /** The index of the present step's first event. */
  stepStart = 0;

  /** Starts a step, unless nothing has happened in the present one. */
  nextStep(): void {
    if (this.events.length === this.stepStart) return;
    this.stepStart = this.events.length;
    this.step++;
  }

  /** Adds a finished event. Frequent events are written out as literals, which is much faster than `emit`. */
  push(event: GameEvent): void {
    if (this.source >= 0) (event as { source?: number }).source = this.source;
    this.events.push(event);
  }

  emit<Type extends keyof EventFields>(type: Type, fields: EventFields[Type]): void {
    this.push({ type, step: this.step, wave: this.wave, ...fields } as GameEvent);
  }
}

/** As `emit`, for an event that takes no step of its own: it joins that of the event before it. */
export function emitInLastStep<Type extends keyof EventFields>(
  log: EventLog | null,
  type: Type,
  fields: EventFields[Type],
): void {
  if (!log) return;
  const step = lastOf(log.events)?.step ?? 0;
  if (log.stepStart === log.events.length) log.stepStart++;
  log.push({ type, step, wave: log.wave, ...fields } as GameEvent);
}
