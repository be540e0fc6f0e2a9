/** The colors that a level draws from. */
export interface Palette {
  /** Those of nonzero weight. */
  readonly colors: readonly number[];
  /** The running total of their weights; `null` where all are equally likely. */
  readonly totals: readonly number[] | null;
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
