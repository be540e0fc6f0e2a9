import { simulateParallel } from "tilefall/node";
import { times } from "./measure.mjs";

async function secondsOn(threads) {
  const began = performance.now();
  await simulateParallel({ preset: "sameGame" }, { bot: "random", games: 200_000, seed: 1, threads });
  return (performance.now() - began) / 1000;
}

/** By the clock, and with the time to start the threads. */
export async function threads() {
  const one = await secondsOn(1);
  const two = await secondsOn(2);
  return [{ "1 thread, s": one.toFixed(1), "2 threads, s": two.toFixed(1), speedup: times(one / two) }];
}
