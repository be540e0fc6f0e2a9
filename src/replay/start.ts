// What a game started from, as replays and histories store it.
import type { StartOptions } from "../api/game.js";
import { copyJson } from "../core/json.js";
import type { Replay } from "./replay.js";

/** JSON has no -0. */
const copySeed = (seed: string | number): string | number => (seed === 0 ? 0 : seed);

/** A seed and options that `start` has accepted, as JSON, without those that are empty. */
export function copyStart(
  seed: string | number,
  { boosters, specials = [], luck = 0, mechanics = {} }: StartOptions,
): Pick<Replay, "seed" | keyof StartOptions> {
  const states = copyJson(mechanics) as NonNullable<StartOptions["mechanics"]>;
  const held = Object.entries(boosters ?? {}).flatMap(([name, count]) =>
    count === undefined ? [] : [[name, count + 0] as const],
  );
  return {
    seed: copySeed(seed),
    ...(held.length > 0 && { boosters: Object.fromEntries(held) }),
    ...(specials.length > 0 && { specials: copyJson(specials) as typeof specials }),
    ...(luck !== 0 && { luck }),
    ...(Object.keys(states).length > 0 && { mechanics: states }),
  };
}
