import { createGame } from "tilefall";
import { record } from "tilefall/replay";
import { rates, times, whole } from "./measure.mjs";

const MINUTE = { type: "tick", count: 3600 };
const CASES = {
  "a sweep line": [],
  "with an `onTick`": [{ name: "idle", onTick: () => undefined }],
};

function runsOn(side, mechanics) {
  const clock = { fallTicks: 1e9, sweepTicks: 1 };
  const game = createGame({ preset: "sweep", board: { width: side, height: side }, clock }, mechanics);
  const moves = Array(20).fill(MINUTE);
  const repeating = (run) => (work) => {
    for (let round = 0; round < work; round++) run();
    return work * moves.length * MINUTE.count;
  };
  return {
    record: repeating(() => record(game, 1, moves)),
    play: repeating(() => moves.reduce((state, move) => game.play(state, move).state, game.start(1))),
  };
}

/** Twenty minutes in which nothing happens, with a line that moves at every tick. */
export function idle() {
  return Object.entries(CASES).flatMap(([name, mechanics]) => {
    const runs = [16, 128].map((side) => runsOn(side, mechanics));
    return ["record", "play"].map((call) => {
      const [small, large] = rates(runs.map((run) => run[call]));
      return { game: name, call, "128×128, ticks/s": whole(large), "time against 16×16": times(small / large) };
    });
  });
}
