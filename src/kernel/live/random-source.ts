import { ALEA, type Rng, type Stream } from "../../core/rng.js";

/** A game's generator. It is resumed at its first draw, since many moves make none. */
export class RandomSource {
  /** Where it stood when it was loaded. */
  rng: Rng | undefined;
  private stream: Stream | undefined;
  /** The stream before the last load. Most calls go on from where it stopped, and a new one is costly to make. */
  private spare: Stream | undefined;
  /** Its second stream, once `branchOf` has asked for that. */
  offshoot: RandomSource | undefined;

  constructor(readonly generator = ALEA) {}

  seed(seed: string | number): void {
    this.load(undefined);
    this.stream = this.generator.seed(seed);
  }

  /** With no `rng`, it is withheld, and a draw is an error. */
  load(rng: Rng | undefined): void {
    this.rng = rng;
    this.spare = this.stream ?? this.spare;
    this.stream = this.offshoot = undefined;
  }

  save(): Rng {
    const own = this.stream?.state() ?? this.rng!;
    const branch = this.offshoot?.save() ?? this.rng?.branch;
    return branch ? { ...own, branch } : own;
  }

  float(): number {
    return (this.stream ??= this.generator.load(this.rng!, this.spare))();
  }

  /** An integer from 0 up to but not including `bound`. */
  below(bound: number): number {
    return Math.floor(this.float() * bound);
  }
}

/** A second stream, which is saved with the first but which no draw from that disturbs. Its first use seeds it. */
export function branchOf(random: RandomSource): RandomSource {
  if (random.offshoot) return random.offshoot;
  const offshoot = (random.offshoot = new RandomSource(random.generator));
  if (random.rng?.branch) offshoot.load(random.rng.branch);
  else offshoot.seed(Array.from({ length: 3 }, () => random.below(0x100000000)).join("/"));
  return offshoot;
}
