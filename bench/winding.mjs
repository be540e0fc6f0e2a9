import { createGame } from "tilefall";
import { record } from "tilefall/replay";
import { rates, times, whole } from "./measure.mjs";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const snakeRow = (side, row) => (row % 2 ? "v".padEnd(side, "<") : "v".padStart(side, ">"));
const snake = (side) => ({ gravity: range(side).map((row) => snakeRow(side, row)) });
const chain = (side) => ({
  portals: range(side - 1).map((col) => ({ from: { col, row: side - 1 }, to: { col: col + 1, row: 0 } })),
});

const CASES = [
  ["straight down", 32, () => ({})],
  ["one snake", 32, snake],
  ["one snake, `rules: 1`", 64, (side) => ({ ...snake(side), rules: 1 })],
  ["a chain of portals", 21, chain],
  ["slides from one inlet", 32, () => ({ inlets: [{ col: 0, row: 0 }] })],
];

/** The first move of `saga` whose cascade feeds itself until the refills are held back. */
function longMoveOf(game) {
  for (let seed = 0; ; seed++) {
    const state = game.start(seed);
    const move = game.legalMoves(state).at(-1);
    const { events } = game.play(state, move);
    if (events.at(-1).wave >= 50) return { seed, state, move, count: events.length };
  }
}

/** The time for each event of such a move, against that where pieces fall straight down. */
export function winding() {
  const moves = CASES.map(([, side, fieldsOf]) => {
    const game = createGame({ preset: "saga", colors: 4, board: { width: side, height: side }, ...fieldsOf(side) });
    return { game, ...longMoveOf(game) };
  });
  const ratesOf = (call) =>
    rates(moves.map((each) => (work) => range(work).reduce((events) => (call(each), events + each.count), 0)));
  const played = ratesOf(({ game, state, move }) => game.play(state, move));
  const recorded = ratesOf(({ game, seed, move }) => record(game, seed, [move]));
  return CASES.map(([flow, side], place) => ({
    flow,
    board: `${side}×${side}`,
    events: whole(moves[place].count),
    "play, s": (moves[place].count / played[place]).toFixed(2),
    "play, an event": times(played[0] / played[place]),
    "record, an event": times(recorded[0] / recorded[place]),
  }));
}
