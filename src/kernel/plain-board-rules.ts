// The rules of a board as they are before any part has changed them.
import type { Move } from "../api/moves.js";
import { MAX_COLORS, MAX_SIDE } from "../board/board.js";
import type { Grid } from "../board/grid.js";
import { paletteOf } from "../board/palette.js";
import { lastOf } from "../core/built-ins.js";
import { NONE } from "../core/none.js";
import { conflict, type Problem } from "../core/problems.js";
import { fields, flag, whole, type Fields } from "../core/schema.js";
import type { MatchRule } from "../core/types.js";
import { flowOf, type GravityOptions } from "../reducers/flow.js";
import { shapesOf } from "../reducers/shapes.js";
import type { BoardRules, FedFlow, Firing } from "./contracts/board-rules.js";
import type { Input } from "./contracts/input.js";
import type { LiveBoard } from "./live/live-board.js";
import { isForeseen } from "./turn/foresight.js";
import { hitPlain } from "./turn/hit.js";
import { pourPlain } from "./turn/refills.js";
import { waveLimitsOf } from "./turn/waves.js";

/** How a board is played, in the words of a level's fields. */
export interface BoardSettings extends GravityOptions {
  readonly colors: number;
  readonly weights?: readonly number[] | null;
  readonly match: MatchRule;
  readonly clears?: "all" | "one";
  readonly mustMatch: boolean;
  readonly refill: boolean;
  readonly compress?: boolean;
}

const doNothing = (): void => undefined;

/** With no special pieces, nothing fires. */
const NO_FIRING: Firing<LiveBoard> = {
  firesOnSwap: () => false,
  afterSwap: doNothing,
  afterTap: doNothing,
  fire: doNothing,
};

function fallStraight(layout: Grid, options: GravityOptions): FedFlow {
  const flow = flowOf(layout, options);
  const tops = new Set(flow.lanes.flat().map(lastOf));
  return { ...flow, inlets: Array.from(layout.keys, (_, cell) => tops.has(cell)) };
}

export function boardRulesOf(
  layout: Grid,
  input: Input<Move, LiveBoard>,
  settings: BoardSettings,
  hooks: BoardRules["hooks"],
  flow = fallStraight(layout, settings),
): BoardRules {
  const { colors, weights = null, match, mustMatch, refill, compress = false, slide = false } = settings;
  const cells = Int32Array.from(layout.cells());
  return {
    layout,
    cells,
    palette: paletteOf(colors, weights),
    shapes: shapesOf(match),
    cascades: !input.traits.picksMatches && Object.keys(match).length > 0,
    clearsOne: settings.clears === "one",
    scoring: { points: () => 0 },
    flow,
    hasOwnInlets: false,
    refill,
    pourRefill: pourPlain,
    compress,
    slide,
    input,
    mustMatch,
    mechanics: NONE,
    rulings: { waveLimits: waveLimitsOf(cells.length), isForeseen },
    hooks,
    layerHooks: { findDue: [], beforeClearing: [], takesHit: [], afterHits: [], afterMove: [] },
    masks: {},
    reserves: [],
    hit: hitPlain,
    firing: NO_FIRING,
  };
}

/** What each of the settings may be, of those that a bare board has too. */
export function boardFields(): Fields {
  return {
    colors: whole(1, MAX_COLORS),
    match: fields(
      {},
      { line: whole(2, MAX_SIDE), group: whole(2, 1000), square: whole(2, 8), diagonal: flag, merge: flag },
    ),
    mustMatch: flag,
    refill: flag,
    compress: flag,
    throughHoles: flag,
    slide: flag,
  };
}

/** With two colors, refills would match for ever. */
export const tooFewColors = (): Problem =>
  conflict(["colors"], "colors: a level that refills and cascades needs at least 3 colors of nonzero weight");
