import { createHmac } from "node:crypto";
import { createGame } from "tilefall";

/** One game serves every player and every day: it holds rules, and no state. */
export const game = createGame({
  preset: "saga",
  name: "Daily challenge",
  board: { width: 8, height: 8 },
  moves: 20,
});

export const boosters = { hammer: 1 };

/** Twenty moves, a booster and a resignation. Anything longer is refused unplayed. */
export const MAX_MOVES = 22;

/** The date in UTC, so that the whole world plays one board. */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** If the date were the seed, a player could solve tomorrow's board today. */
export function seedOf(day: string, secret: string): string {
  return createHmac("sha256", secret).update(day).digest("hex").slice(0, 16);
}
