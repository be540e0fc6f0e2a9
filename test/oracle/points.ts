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
};

/** For a win with so many `pieces` and `moves` left. */
export const WIN_BONUSES = {
  waves: ({ moves }) => 500 * moves,
  collapse: ({ pieces }) => [500, 250, 200, 150, 100, 50][pieces],
  sameGame: ({ pieces }) => (pieces === 0 ? 1000 : 0),
};

/** What is paid once the board is at rest. */
export function payForMove(game) {
  const { matches, matchPoints } = game.turn;
  if (game.level.scoring !== "orbs" || matches < 2) return;
  game.score += ((matches - 1) * matchPoints) / 4;
  game.seen.push("bonus for several matches");
}
