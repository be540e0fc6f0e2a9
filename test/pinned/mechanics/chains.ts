import type { Clearing, Mechanic } from "tilefall";

/** By wave, from the first. Later waves keep the last. */
const CHAIN_FACTORS = [1, 4, 8, 16, 32, 64];
const PLAIN_SIZE = 4;
const ALL_CLEAR = 2000;

function points({ size, wave }: Clearing): number {
  const chain = CHAIN_FACTORS[Math.min(wave, CHAIN_FACTORS.length) - 1] ?? 1;
  return 10 * size * (chain + Math.max(size - PLAIN_SIZE, 0));
}

/**
 * The scoring rule `chains`, which pays for setting up cascades. Each tile is worth 10 times a factor that grows with
 * the wave, and by one for each tile of its match past the fourth. A move that empties the board adds 2,000.
 */
export const chains: Mechanic = {
  name: "chains",
  scoring: {
    chains: {
      points,
      pass: ({ piecesLeft }) => (piecesLeft === 0 ? [ALL_CLEAR] : []),
    },
  },
};
