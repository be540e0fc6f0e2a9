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
import { arbHand, withHand } from "./arb-hand.js";
import { arbLayout } from "./arb-layout.js";
import { arbRuleFields } from "./arb-rule-fields.js";
import { arbScenes, withScenes } from "./arb-scenes.js";
import { layoutFields, type FreeSpace } from "./layout-fields.js";
import { viaJson } from "./expect.js";
import { checkFastCheck } from "./peer.js";

const fillsBoard = (input: string): boolean => fullKit().inputs.get(input)?.traits.fillsBoard === true;

/**
 * Takes out the commonest conflicts. Otherwise few accepted levels would have an input with which the player fills the
 * board.
 */
function withoutConflicts(level: Level, input: string): Level {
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

function freeSpaceFor(input: string, base: FullLevel): FreeSpace {
  if (input === "drop") return { above: shapeOf(base).entryRows, isSparse: true };
  return input === "shoot" ? { below: 4 } : { isSparse: input === "place" };
}

/**
 * Rows rise only on a board with few other features. The board gets empty `rows` on top, or most games would end at the
 * first rise.
 */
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
  const parts = fc.tuple(fc.constantFrom(...presetNames), arbRuleFields(), arbLayout(), arbScenes(), arbHand(), rough);
  return fc.noBias(parts).map(([preset, rules, layout, scenes, hand, isRough]) => {
    const colors = rules.colors ?? (rules.weights ? 7 : undefined);
    const drawn = { preset, ...rules, colors, weights: rules.weights?.slice(0, colors) };
    const base = fillLevel(fullKit(), { preset, piece: rules.piece });
    const input = rules.input ?? base.input;
    drawn.pieces &&= drawn.pieces.map((text) => {
      const letters = Array.from(text);
      return writePiece(base, () => letters.shift() ?? "A");
    });
    const level = isRough ? drawn : withoutConflicts(drawn, input);
    const laidOut = { ...level, ...layoutFields(layout, freeSpaceFor(input, base)) };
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
