/** Folds a number into a 32-bit hash. Integer arithmetic only, so every engine agrees. */
export function mix(hash: number, value: number): number {
  const once = Math.imul(hash ^ value ^ (hash >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

export function mixText(hash: number, text: string): number {
  for (let index = 0; index < text.length; index++) hash = mix(hash + 1, text.charCodeAt(index));
  return hash;
}

/** A cheap generator, for chance that must not come from the game's own: what a preview foresees, and a bot's whims. */
export class Dice {
  seed: number;

  constructor(seed: number) {
    this.seed = seed | 0;
  }

  /** An integer from 0 up to but not including `bound`. */
  below(bound: number): number {
    this.seed = (this.seed + 0x9e3779b9) | 0;
    return (((mix(this.seed, 0) >>> 0) * bound) / 0x100000000) >>> 0;
  }
}
