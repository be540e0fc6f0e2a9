import { resumeStream, seedStream, type Rng, type Stream } from "../../core/rng.js";

/** A game's generator. It is resumed at its first draw, since many moves make none. */
export class Luck {
  private rng: Rng | undefined = undefined;
  private stream: Stream | undefined = undefined;
  /** The stream before the last load. Most calls go on from where it stopped, and a new one is costly to make. */
  private spare: Stream | undefined = undefined;
  private offshoot: Luck | undefined = undefined;

  seed(seed: string | number): void {
    this.load(undefined);
    this.stream = seedStream(seed);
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
    return branch ? { c: own.c, s0: own.s0, s1: own.s1, s2: own.s2, branch } : own;
  }

  /** A second stream, which is saved with this one but which no draw from it disturbs. Its first use seeds it. */
  branch(): Luck {
    if (this.offshoot) return this.offshoot;
    const offshoot = (this.offshoot = new Luck());
    if (this.rng?.branch) offshoot.load(this.rng.branch);
    else offshoot.seed(`${this.below(0x100000000)}/${this.below(0x100000000)}/${this.below(0x100000000)}`);
    return offshoot;
  }

  float(): number {
    return (this.stream ??= resumeStream(this.rng!, this.spare))();
  }

  /** An integer from 0 up to but not including `bound`. */
  below(bound: number): number {
    return Math.floor(this.float() * bound);
  }
}
