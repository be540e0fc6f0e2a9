import * as fc from "fast-check";
import type { FullLevel, Level } from "../api/level.js";
import type { TilefallError } from "../core/errors.js";
import { isList } from "../core/json.js";
import { fullKit, hasStages } from "../levels/built-in.js";
import { createGame } from "../levels/create-game.js";
import { fillLevel } from "../levels/fill.js";
import { writePiece } from "../parts/falling/queue.js";
import { shapeOf } from "../parts/falling/shapes.js";
import { presetNames } from "../presets/names.js";
import { letter } from "./arb-board.js";
import { arbHand, withHand } from "./arb-hand.js";
import { arbLayout, builtInKinds } from "./arb-layout.js";
import { ARB_INPUTS } from "./arb-move.js";
import { arbScenes, withScenes } from "./arb-scenes.js";
import { drawLayout, type Room } from "./draw-layout.js";
import { viaJson } from "./expect.js";
import { checkFastCheck } from "./peer.js";

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

const FIGURES = ["line", "row", "column", "cross", "square", "group"];

const SCRIPTED_BOOSTERS = [
  { type: "booster", name: "shuffle" },
  { type: "booster", name: "hammer", at: { col: 1, row: 2 } },
];

/** Each field is left to the preset more often than not, and shrinks toward that. */
function someOf(fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Partial<Level>> {
  const entries = Object.entries(fields).map(([name, value]) =>
    fc.oneof(
      { withCrossShrink: true },
      { weight: 3, arbitrary: fc.constant({}) },
      { weight: 1, arbitrary: value.map((drawn) => ({ [name]: drawn })) },
    ),
  );
  return fc.tuple(...entries).map((parts) => Object.assign({}, ...parts) as Partial<Level>);
}

function arbRules(): fc.Arbitrary<Partial<Level>> {
  const special = fc.constantFrom(
    ...Array.from(builtInKinds())
      .filter(([, kind]) => kind.fire)
      .map(([name]) => name),
  );
  const rule = fc.record(
    { figure: fc.constantFrom(...FIGURES), size: between(3, 6), kind: fc.oneof(special, fc.tuple(special, special)) },
    { requiredKeys: ["figure", "kind"] },
  );
  const piece = fc.array(fc.nat(1).map(letter), { minLength: 4, maxLength: 4 });
  const match = {
    line: between(2, 5),
    group: between(2, 5),
    square: between(2, 3),
    diagonal: fc.boolean(),
    merge: fc.boolean(),
  };
  const ticks = between(0, 20);
  const arbPace = fc.record(
    { move: ticks, clear: ticks, blast: ticks, hover: ticks, fall: ticks },
    { requiredKeys: [] },
  );
  const arbTimedRise = fc.record({ ticks: between(20, 300), stop: between(0, 60) }, { requiredKeys: ["ticks"] });
  return someOf({
    stage: between(1, 12),
    colors: between(1, 7),
    weights: fc.array(fc.constantFrom(1, 1, 2, 5, 0.5, 0), { minLength: 7, maxLength: 7 }),
    input: fc.constantFrom(...Object.keys(ARB_INPUTS)),
    match: fc.record(match, { requiredKeys: [] }),
    clears: fc.constantFrom("all", "one"),
    specials: fc.array(rule, { maxLength: 4 }),
    tapSpecials: fc.boolean(),
    finale: fc.array(special, { maxLength: 2 }),
    stars: between(0, 500).map((first) => [first, first + 500, first + 2000]),
    mustMatch: fc.boolean(),
    refill: fc.boolean(),
    compress: fc.boolean(),
    throughHoles: fc.boolean(),
    slide: fc.boolean(),
    whenStuck: fc.constantFrom("end", "shuffle"),
    scoring: fc.constantFrom(...fullKit().parts.flatMap(({ scoring = {} }) => Object.keys(scoring))),
    moves: fc.option(between(1, 20)),
    target: fc.option(between(1, 3000)),
    piece: fc.constantFrom("quad", "pair", "capsule", "column"),
    pieces: fc.array(
      piece.map((tiles) => tiles.join("")),
      { maxLength: 4 },
    ),
    pace: fc.oneof(fc.constant(true), arbPace),
    time: between(1, 2000),
    rise: fc.option(fc.oneof(fc.record({ every: between(1, 5) }), arbTimedRise)),
    hiddenRows: between(0, 2),
    pieceSpecial: fc.record({ kind: fc.oneof(fc.constant("chainBlock"), special), every: between(1, 3) }),
    clock: fc.option(arbClock()),
    script: fc.array(fc.constantFrom(...SCRIPTED_BOOSTERS), { maxLength: 2 }),
  });
}

function arbClock(): fc.Arbitrary<NonNullable<Level["clock"]>> {
  const fallTicks = between(1, 60);
  const speeds = fc
    .uniqueArray(fc.record({ after: between(0, 20), fallTicks }), { selector: ({ after }) => after, maxLength: 3 })
    .map((unsorted) => unsorted.sort((a, b) => a.after - b.after));
  return fc.record(
    { fallTicks, sweepTicks: fc.oneof(between(1, 20), fc.constant(0)), lockTicks: between(1, 40), speeds },
    { requiredKeys: ["fallTicks", "sweepTicks"] },
  );
}

const fillsBoard = (input: string): boolean => fullKit().inputs.get(input)?.traits.fillsBoard === true;

/** Takes out the commonest conflicts, or games that the player fills would be rare among the levels that are accepted. */
function reconcile(level: Level, input: string): Level {
  const base = fillLevel(fullKit(), { preset: level.preset });
  return {
    ...level,
    ...(!hasStages(base.preset) && { stage: undefined }),
    ...(base.shapes && input !== "place" && { shapes: [], match: level.match ?? { line: 3 } }),
    ...(fillsBoard(input) && {
      tapSpecials: base.tapSpecials && false,
      mustMatch: undefined,
      refill: base.refill ? false : undefined,
    }),
    ...(input !== "drop" && {
      piece: base.piece && "quad",
      hiddenRows: base.hiddenRows && 0,
      clock: base.clock ? null : undefined,
      pieces: undefined,
      pieceSpecial: undefined,
    }),
  };
}

function roomFor(input: string, base: FullLevel): Room {
  if (input === "drop") return { above: shapeOf(base).entryRows, isSparse: true };
  return input === "shoot" ? { below: 4 } : { isSparse: input === "place" };
}

/** Rows rise only on a board with few other features. It gets empty `rows` on top, or most would end at the first. */
function withRoomToRise(level: Level, rise: Level["rise"], rows: number): Level {
  if (!rise) return level;
  const { board, layers = [] } = level;
  const plain = {
    ...level,
    pace: level.pace ?? (rise.ticks ? true : undefined),
    refill: false,
    walls: undefined,
    portals: undefined,
    gravity: undefined,
    inlets: undefined,
  };
  if (!isList(board)) return plain;
  const room = Array<string>(rows).fill(".".repeat(board[0]?.length ?? 0));
  return {
    ...plain,
    board: [...room, ...board.map((row) => row.replace(/#/g, "."))],
    layers: layers.map((layer) => ({ ...layer, rows: [...room, ...Array.from(layer.rows)] })),
  };
}

/** Free combinations of every field, each with a value of the right type. Some do not fit together. */
export function arbAnyLevel(): fc.Arbitrary<Level> {
  // One level in five keeps its conflicts.
  const rough = fc.nat(4).map((fifth) => fifth === 4);
  const parts = fc.tuple(fc.constantFrom(...presetNames), arbRules(), arbLayout(), arbScenes(), arbHand(), rough);
  return fc.noBias(parts).map(([preset, rules, layout, scenes, hand, isRough]) => {
    const colors = rules.colors ?? (rules.weights ? 7 : undefined);
    const drawn = { preset, ...rules, colors, weights: rules.weights?.slice(0, colors) };
    const base = fillLevel(fullKit(), { preset, piece: rules.piece });
    const input = rules.input ?? base.input;
    drawn.pieces &&= drawn.pieces.map((text) => {
      const letters = Array.from(text);
      return writePiece(base, () => letters.shift() ?? "A");
    });
    const level = isRough ? drawn : reconcile(drawn, input);
    const laidOut = { ...level, ...drawLayout(layout, roomFor(input, base)) };
    if (input === "link") laidOut.goals &&= [...laidOut.goals, { loops: true, count: 2 }];
    const rise = rules.rise === undefined ? base.rise : rules.rise;
    if (isRough || !(rise || fillsBoard(input)))
      return viaJson(withScenes(laidOut, scenes, layout.width, layout.height));
    return viaJson(withHand(withRoomToRise(laidOut, rise, input === "shoot" ? 0 : 3), input, hand));
  });
}

/**
 * Levels that `createGame` accepts and can deal: any preset, with free combinations of all fields, holes, written
 * tiles, every built-in kind, goals, portals and scenes. They shrink toward a bare preset on a small board.
 *
 * @example
 * ```ts
 * fc.assert(fc.property(arbLevel(), (level) => checkGame(createGame(level, [coins]), { runs: 3 })));
 * ```
 */
export function arbLevel(): fc.Arbitrary<Level> {
  checkFastCheck();
  return arbAnyLevel().filter(canDeal).map(withOpening);
}

/** Begins a script with a board move, which fits the deal of seed 0 and may fit others. */
function withOpening(level: Level): Level {
  if (!level.script) return level;
  const game = createGame({ ...level, script: [] });
  return { ...level, script: [...game.legalMoves(game.start(0)).slice(0, 1), ...level.script] };
}

function canDeal(level: Level): boolean {
  try {
    const game = createGame(level);
    for (const seed of [0, 1, 2]) game.start(seed);
    return true;
  } catch (error) {
    if (["bad-level", "unplayable"].includes((error as TilefallError).code)) return false;
    throw error;
  }
}
