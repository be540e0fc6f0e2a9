import type { FullLevel, Level } from "../api/level.js";
import { hasOwn } from "../core/built-ins.js";
import { withoutDefaults } from "../core/json.js";
import type { Defaults } from "../presets/preset.js";

export const RULES_VERSION = 2;
export const MAX_STAGE = 10_000;

/** The fields that parts own, each with the value at which it changes no rule, if it has one. */
const IDLE: Readonly<Record<string, unknown>> = {
  layers: [],
  specials: [],
  portals: [],
  pieces: [],
  shapes: [],
  clock: null,
  tiling: "square",
  gravity: "down",
  walls: [],
  kinds: {},
  tapSpecials: false,
  finale: [],
  piece: "quad",
  hiddenRows: 0,
  rise: null,
  pace: false,
  time: null,
  scenes: [],
  script: [],
  stars: undefined,
  inlets: undefined,
  pieceSpecial: undefined,
} satisfies Partial<FullLevel>;

export const isPartsField = (field: string): boolean => hasOwn(IDLE, field);

/** A level less the parts' fields that change no rule, and for which it can do without the part. */
export const withoutIdle = (level: object): Record<string, unknown> => withoutDefaults(level, IDLE);

/**
 * Fills in a level whose own fields are sound. The list here never grows: a field that is not in it stays out unless the
 * level or its preset sets it, because stored links hold only what differs from a level that is filled in so.
 */
export function withDefaults(
  { fields, stage }: Defaults,
  own: Level,
  mustMatchFor: (input: string) => boolean,
  mechanics: readonly string[],
): FullLevel {
  const level = { ...fields, ...stage?.(own.stage ?? 1), ...own } as FullLevel;
  // In one order, so that most levels have one shape, which keeps the kernel fast.
  const defaults = {
    preset: level.preset,
    rules: RULES_VERSION,
    stage: 1,
    board: level.board,
    colors: level.colors,
    weights: null,
    input: level.input,
    match: level.match,
    clears: "all",
    specials: [],
    mustMatch: mustMatchFor(level.input),
    refill: false,
    compress: false,
    throughHoles: false,
    slide: false,
    whenStuck: "end",
    scoring: level.scoring,
    moves: null,
    target: null,
    goals: [],
    layers: [],
    portals: [],
    mechanics,
    pieces: [],
    clock: null,
  };
  return { ...defaults, ...level };
}
