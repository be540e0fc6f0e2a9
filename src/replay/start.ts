// What a game started from, as replays and histories store it.
import type { StartOptions } from "../api/game.js";
import { copyJson } from "../core/json.js";
import type { Replay } from "./replay.js";

/** Options that `start` has accepted, as JSON, without those that are empty. */
export function copyStartOptions({
  boosters,
  specials = [],
  luck = 0,
  mechanics = {},
}: StartOptions): Pick<Replay, keyof StartOptions> {
  const states = copyJson(mechanics) as NonNullable<StartOptions["mechanics"]>;
  // Adding 0 turns -0, which JSON lacks, into 0.
  const held = Object.entries(boosters ?? {}).flatMap(([name, count]) =>
    count === undefined ? [] : [[name, count + 0] as const],
  );
  return {
    ...(held.length > 0 && { boosters: Object.fromEntries(held) }),
    ...(specials.length > 0 && { specials: copyJson(specials) as typeof specials }),
    ...(luck !== 0 && { luck }),
    ...(Object.keys(states).length > 0 && { mechanics: states }),
  };
}

/** As `copyStartOptions`, with the seed. A seed of -0 becomes 0. */
export function copyStart(seed: string | number, options: StartOptions): Pick<Replay, "seed" | keyof StartOptions> {
  return { seed: seed === 0 ? 0 : seed, ...copyStartOptions(options) };
}
