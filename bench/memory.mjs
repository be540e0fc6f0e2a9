import { runApart, times } from "./measure.mjs";

/** The most memory that a process of its own takes for a run, in MB. */
function peakOf(games) {
  return runApart(`
    import { createGame } from "tilefall";
    import { simulate } from "tilefall/bots";
    simulate(createGame({ preset: "sameGame" }), { bot: "random", games: ${games}, seed: 1 });
    console.log(process.resourceUsage().maxRSS / 1024);`);
}

export function memory() {
  const [few, many] = [10_000, 100_000].map(peakOf);
  return [{ "10,000 games, MB": few.toFixed(0), "100,000 games, MB": many.toFixed(0), ratio: times(many / few) }];
}
