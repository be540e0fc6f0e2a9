import alea from "seedrandom/lib/alea.js";
import { badArgument, checkInteger } from "./errors.js";

/** The state of a seeded generator, as JSON. Its fields are private. */
export interface Rng {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
  /** @internal A game's second stream. */
  readonly branch?: Rng;
}

/** A generator in use: each call draws a float, and `state` saves where it has got to. */
export interface Stream {
  (): number;
  state(): Rng;
}

export const MAX_SEED_LENGTH = 1000;

/** Whether a value can be a seed: a finite number, or a string of at most 1,000 characters. */
export function isSeed(seed: unknown): seed is string | number {
  return typeof seed === "string" ? seed.length <= MAX_SEED_LENGTH : Number.isFinite(seed);
}

export function seedStream(seed: string | number): Stream {
  if (!isSeed(seed)) badArgument("seed", `a number, or up to ${MAX_SEED_LENGTH} characters`, seed);
  return alea(String(seed), { state: true });
}

/** Alea does not check a state that it is given, and a wrong one draws numbers outside [0, 1). */
export function isRng(value: unknown): value is Rng {
  return isStream(value) && (value.branch === undefined || isStream(value.branch));
}

function isStream(value: unknown): value is Rng {
  const { c, s0, s1, s2 } = (value ?? {}) as Partial<Rng>;
  const isFraction = (part: unknown): boolean => typeof part === "number" && part >= 0 && part < 1;
  return isFraction(s0) && isFraction(s1) && isFraction(s2) && Number.isInteger(c) && c! >= 0 && c! <= 2091639;
}

const isSame = (a: Rng, b: Rng): boolean => a.s0 === b.s0 && a.s1 === b.s1 && a.s2 === b.s2 && a.c === b.c;

/** Returns `spare` if that has got to the same place. */
export function resumeStream(rng: Rng, spare?: Stream): Stream {
  if (!isRng(rng)) badArgument("rng", "a generator from createRng", rng);
  return spare && isSame(spare.state(), rng) ? spare : alea("", { state: rng });
}

/** A kind of generator: how it is seeded, and how it goes on from a state. */
export interface GeneratorKind {
  readonly seed: typeof seedStream;
  readonly load: typeof resumeStream;
}

export const ALEA: GeneratorKind = { seed: seedStream, load: resumeStream };

/**
 * A generator with the stream of `seedrandom.alea(String(seed))`.
 *
 * @example
 * ```ts
 * const [roll, rng] = nextInt(createRng("daily-42"), 6);
 * ```
 */
export function createRng(seed: string | number): Rng {
  return seedStream(seed).state();
}

/** Draws a float from 0 up to but not including 1, and returns it with the generator after the draw. */
export function nextFloat(rng: Rng): [number, Rng] {
  const stream = resumeStream(rng);
  return [stream(), stream.state()];
}

/** Draws an integer from 0 up to but not including `bound`, and returns it with the generator after the draw. */
export function nextInt(rng: Rng, bound: number): [number, Rng] {
  checkInteger("bound", bound, 1);
  const [float, next] = nextFloat(rng);
  return [Math.floor(float * bound), next];
}

/** Puts a list in random order, in place. */
export function scramble<T>(items: T[], draw: () => number): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(draw() * (last + 1));
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}
