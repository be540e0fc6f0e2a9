import { createGame, presetNames } from "tilefall";
import { playGame } from "tilefall/bots";
import { encodeReplay, record, verify } from "tilefall/replay";
import { rates, times, whole } from "./measure.mjs";

const PRESETS = presetNames.filter((preset) => !createGame({ preset }).level.clock?.sweepTicks);
const GAMES = 10;
const MOVES = 50;

const botsReplay = (game, seed) => record(game, seed, playGame(game, { bot: "random", seed, maxMoves: MOVES }).moves);

/** A move every third of a second or so, whenever one can be made. */
function hurriedReplay(game, seed) {
  const moves = [];
  let state = game.start(seed);
  for (let dice = seed + 1; state.status === "playing" && state.movesPlayed < MOVES;) {
    dice = (dice * 16807) % 2147483647;
    const legal = moves.at(-1)?.type === "tick" ? game.legalMoves(state) : [];
    moves.push(legal[dice % legal.length] ?? { type: "tick", count: 10 + (dice % 21) });
    ({ state } = game.play(state, moves.at(-1)));
  }
  return record(game, seed, moves);
}

/** Each is measured in board moves. */
function replaysOf(game, replayOf) {
  const replays = Array.from({ length: GAMES }, (_, seed) => replayOf(game, seed));
  const verifyAll = () => replays.reduce((sum, replay) => sum + verify(game, replay.seed, replay).state.movesPlayed, 0);
  return {
    characters: replays.reduce((sum, replay) => sum + encodeReplay(replay).length, 0) / verifyAll(),
    run(work) {
      let moves = 0;
      for (let round = 0; round < work; round++) moves += verifyAll();
      return moves;
    },
  };
}

function tickingAtRest(game) {
  return (work) => {
    let state = game.start(0);
    for (let tick = 0; tick < 1000 * work; tick++) ({ state } = game.play(state, { type: "tick" }));
    return state.ticks;
  };
}

/** What time in the rules costs a server, a link and a page that ticks at every frame. */
export function pace() {
  return PRESETS.map((preset) => {
    const [plain, paced] = [createGame({ preset }), createGame({ preset, pace: true })];
    const sets = [replaysOf(plain, botsReplay), replaysOf(paced, botsReplay), replaysOf(paced, hurriedReplay)];
    const [turnBased, waiting, hurried, ticks] = rates([...sets.map(({ run }) => run), tickingAtRest(paced)]);
    return {
      preset,
      "`verify`, waiting": times(turnBased / waiting),
      "`verify`, hurried": times(turnBased / hurried),
      link: times(sets[1].characters / sets[0].characters),
      "ticks/s at rest": whole(ticks),
    };
  });
}
