// This file of seedrandom is under 1 kB, where the package's entry point brings in `crypto`. It has no types of its own.
declare module "seedrandom/lib/alea.js" {
  interface AleaState {
    readonly c: number;
    readonly s0: number;
    readonly s1: number;
    readonly s2: number;
  }
  export default function alea(seed: string, options: { state: AleaState | true }): { (): number; state(): AleaState };
}
