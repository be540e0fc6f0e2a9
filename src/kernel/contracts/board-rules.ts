// The rules that need no level: how a board is dealt, and how it matches, falls and refills.
import type { Mechanic, Scoring } from "../../api/mechanic.js";
import type { Move } from "../../api/moves.js";
import type { Grid } from "../../board/grid.js";
import type { Palette } from "../../board/palette.js";
import type { Cause } from "../../core/events.js";
import type { GeneratorKind } from "../../core/rng.js";
import type { Layer } from "../../core/types.js";
import type { Flow } from "../../reducers/flow.js";
import type { GridMatch, Shapes } from "../../reducers/shapes.js";
import type { LiveBoard } from "../live/live-board.js";
import type { Masks } from "../live/masks.js";
import type { Input } from "./input.js";
import type { WaveRulings } from "./rulings.js";
import type { Fuse } from "./work.js";

/**
 * Taken from a method, whose parameters TypeScript compares both ways. That lets a level's rules, whose hooks take the
 * whole game, pass as the rules of its board. A hook is only ever given a game of the rules that it is in.
 */
type Hook<Game, Arguments extends unknown[] = [], Result = void> = {
  run(live: Game, ...rest: Arguments): Result;
}["run"];

/** How pieces fall, and where refills enter. */
export interface FedFlow extends Flow {
  /** Marks the cells at which they enter from above the board or a hole. */
  readonly inlets: readonly boolean[];
}

/** Where parts join a wave, in the order in which it reaches them. */
export interface WaveHooks<Game> {
  /** When its matches are known, and none has cleared yet. */
  readonly beforeClearing: Hook<Game, [matches: readonly GridMatch[]]>[];
  /** After a match's cells are hit and scored. */
  readonly afterMatch: Hook<Game, [match: GridMatch]>[];
  /** After its matches, if anything is pending or due. They must leave nothing that is. */
  readonly detonate: Hook<Game>[];
  /** After its matches and blasts, before anything falls. `sources` are the matches' events. */
  readonly afterClearing: Hook<Game, [matches: readonly GridMatch[], sources: readonly number[]]>[];
  /** Last of the clearing, to score it as a whole. */
  readonly scoreWave: Hook<Game, [matches: readonly GridMatch[]]>[];
  /** After any `scored` event, to tell more of it. They do not run where no events are kept. */
  readonly afterScored: Hook<Game, [points: number]>[];
  /** Changes the flow for one fall. */
  readonly beforeFall: Hook<Game, [flow: FedFlow], FedFlow>[];
}

/** The hooks that run only while a board has more than plain pieces, so that no other board pays for them. */
export interface LayerHooks<Game> {
  /** Sets the pieces that are `due` in the next wave. */
  readonly findDue: Hook<Game>[];
  /** Before the wave's other hooks. */
  readonly beforeClearing: Hook<Game, [matches: readonly GridMatch[]]>[];
  /** Whether a tile takes a hit in its own way. The first that says so ends the hit. */
  readonly takesHit: Hook<Game, [cell: number, layer: Layer, cause: Cause], boolean>[];
  /** After a match's cells are hit, and before it is scored. */
  readonly afterHits: Hook<Game, [match: GridMatch]>[];
  /** Once a board move has come to rest, before the other end-of-move hooks. */
  readonly afterMove: Hook<Game>[];
}

/** How special pieces are set off. */
export interface Firing<Game> {
  /** Whether swapping two pieces would fire either. */
  firesOnSwap(live: Game, first: number, second: number): boolean;
  /** Sets off the special pieces that a swap has moved. */
  afterSwap(live: Game, from: number, to: number): void;
  /** Sets off a special piece that is tapped. */
  afterTap(live: Game, cell: number): void;
  fire(live: Game, fuse: Fuse): void;
}

export interface BoardRules {
  /** The board as written, with no color yet in the cells to deal. */
  readonly layout: Grid;
  /** Every cell that is not a hole, in reading order. */
  readonly cells: Int32Array;
  readonly palette: Palette;
  /** Where its draws come from, if not from Alea. */
  readonly generator?: GeneratorKind;
  readonly shapes: Shapes;
  /** Whether matches clear by themselves, and do not wait for the player or for a part. */
  readonly cascades: boolean;
  /** Whether a wave takes only one of the longest matches. */
  readonly clearsOne: boolean;
  readonly scoring: Scoring;

  readonly flow: FedFlow;
  /** Whether its inlets may lie anywhere in a lane. */
  readonly hasOwnInlets: boolean;
  /** Whether refills also enter at the fixture of a cell, where any kind has them do so. */
  feedsAt?(live: LiveBoard, cell: number): boolean;
  readonly refill: boolean;
  /** Fills a gap with a new piece, as `pour` does. */
  pourRefill(live: LiveBoard, entry: number, gap: number, ahead: number): void;
  readonly compress: boolean;
  readonly slide: boolean;

  readonly input: Input<Move, LiveBoard>;
  readonly mustMatch: boolean;

  /** The user's mechanics. What they do cannot be foreseen. */
  readonly mechanics: readonly Mechanic[];
  readonly rulings: WaveRulings;
  readonly hooks: WaveHooks<LiveBoard>;
  readonly layerHooks: LayerHooks<LiveBoard>;
  readonly masks: Masks;
  /** Whether a piece is promised to a part, so that no player, shuffle or tile may move it. */
  readonly reserves: Hook<LiveBoard, [cell: number], boolean>[];
  /** Hits a cell, and returns whether anything took the hit. */
  hit(live: LiveBoard, cell: number, cause: Cause): boolean;
  readonly firing: Firing<LiveBoard>;
}
