import { runApart, whole } from "./measure.mjs";

const CASES = [
  { side: 128, colors: 6, call: "play" },
  { side: 128, colors: 6, call: "record" },
  { side: 128, colors: 3, call: "record" },
];

function measure({ side, colors, call }) {
  return runApart(`
    import { createGame } from "tilefall";
    import { record } from "tilefall/replay";
    const game = createGame({ preset: "saga", colors: ${colors}, board: { width: ${side}, height: ${side} } });
    const state = game.start(1);
    const move = game.legalMoves(state).at(-1);
    const began = process.cpuUsage();
    const { events = [] } = ${call === "play" ? "game.play(state, move)" : "record(game, 1, [move])"};
    const { user, system } = process.cpuUsage(began);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log(JSON.stringify({ events: events.length, seconds: (user + system) / 1e6, megabytes }));`);
}

/** One move of `saga` on boards so large that it cascades until the refills are held back, in a cold process. */
export function cascades() {
  return CASES.map((each) => {
    const { events, seconds, megabytes } = measure(each);
    return {
      board: `${each.side}×${each.side}`,
      colors: each.colors,
      call: each.call,
      events: whole(events),
      s: seconds.toFixed(1),
      MB: whole(megabytes),
    };
  });
}
