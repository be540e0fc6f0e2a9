import { either, list, type Schema } from "../core/schema.js";

/** The colors that a level, or `refill`, draws from. */
export interface Palette {
  /** Those of nonzero weight. */
  readonly colors: readonly number[];
  /** The running total of their weights; `null` where all are equally likely. */
  readonly totals: readonly number[] | null;
}

export const weightsSchema = (): Schema => either(list({ type: ["number"], minimum: 0, maximum: 1e9 }));

/** Why weights that fit their schema do not suit this many colors, if they do not. */
export function weightsFlaw(count: number, weights: readonly number[] | null): string | undefined {
  if (!weights || (weights.length === count && weights.some((weight) => weight > 0))) return undefined;
  return `weights must be ${count} numbers, one for each color, and not all 0`;
}

export function paletteOf(count: number, weights: readonly number[] | null): Palette {
  const colors = Array.from({ length: count }, (_, color) => color).filter((color) => weights?.[color] !== 0);
  let total = 0;
  return { colors, totals: weights && colors.map((color) => (total += weights[color]!)) };
}

/** The color for a float from 0 up to 1. */
export function pickColor({ colors, totals }: Palette, float: number): number {
  if (!totals) return colors[(float * colors.length) | 0]!;
  const last = totals.length - 1;
  const mark = float * totals[last]!;
  let place = 0;
  while (place < last && mark >= totals[place]!) place++;
  return colors[place]!;
}
