import { range } from "../support/chance.js";
import { sum } from "../support/words.js";

// The points for a match or a blast of size `n`, after `k` matches in the move. It `cleared` colored or special pieces,
// made `hits` on other tiles, and `paid` is the number of its cells that count when each is paid for.
export const POINTS = {
  perTile: ({ n, shape, paid }) => paid * (shape === "blast" ? 100 : (n - 1) * 50),
  collapse: ({ n }) => (n <= 6 ? n : n + Math.round((2 * n) / 3)),
  multiplied: ({ n, k }) => 10 * n * Math.max(k, 1),
  squares: ({ n, shape }) => (shape === "square" ? 40 : 10 * n),
  sameGame: ({ n }) => (n < 3 ? 0 : (n - 2) ** 2),
  waves: ({ cleared, hits, wave }) => 20 * wave * cleared + 100 * hits,
  orbs: ({ n, shape }) => 100 * (shape === "blast" ? n : n + 1),
  columns: ({ n, shape, wave }) => (shape === "blast" ? 10 * n : 30 * (n - 2)) * wave,
  sweep: ({ n, shape }) => (shape === "blast" || shape === "square" ? 0 : 10 * n),
  pairs: () => 0,
  capsules: () => 0,
};

const nearest = (values, place) => values[Math.min(Math.max(place, 0), values.length - 1)];

/** For a wave as a whole. It `cleared` colored or special pieces, and took the move's `viruses` from one count to another. */
export const WAVE_POINTS = {
  pairs({ wave, matches, cleared }) {
    const chain = [0, 8, 16, 32][wave - 1] ?? 32 + 32 * (wave - 4);
    const colors = nearest([0, 3, 6, 12, 24], new Set(matches.map(({ color }) => color)).size - 1);
    const groups = sum(matches.map(({ cells }) => nearest([0, 2, 3, 4, 5, 6, 7, 10], cells.length - 4)));
    return 10 * cleared * Math.min(Math.max(chain + colors + groups, 1), 999);
  },
  capsules: ({ viruses: [before, after] }) =>
    sum(
      range(after)
        .slice(before)
        .map((k) => Math.min(100 * 2 ** k, 3200)),
    ),
};
