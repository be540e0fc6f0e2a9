import fc from "fast-check";
import { createGame } from "tilefall";
import { arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { Dice } from "../../src/core/dice.js";
import { EventLog } from "../../src/core/events.js";
import { Live } from "../../src/kernel/live/live.js";
import { loadRng, loadState, saveState } from "../../src/kernel/live/save.js";
import { playPhase } from "../../src/kernel/turn/phases.js";
import { beginBoardMove } from "../../src/kernel/turn/turn.js";
import { rulesOf } from "../../src/kernel/wrappers.js";
import { effort } from "../properties/support.js";
import { chanceOf } from "../support/chance.js";
import { withoutTime } from "../support/pace.js";
import { throughJson } from "../support/words.js";

/** All that a game is between two phases, as JSON. */
function putAside(live) {
  const { turn, wave, grid } = live;
  return throughJson({
    state: saveState(live),
    turn: { ...turn, removedKinds: [...turn.removedKinds], counts: [...turn.counts] },
    wave: { matches: wave.matches, due: wave.due, pending: wave.pending, dice: wave.dice },
    touched: grid.touched,
  });
}

function resume(rules, { state, turn, wave, touched }, log) {
  const live = new Live(rules);
  loadState(live, state);
  loadRng(live, state);
  Object.assign(live.turn, turn, { removedKinds: new Map(turn.removedKinds), counts: new Map(turn.counts) });
  Object.assign(live.wave, wave, { dice: wave.dice && new Dice(wave.dice.seed) });
  Object.assign(live.grid.touched, touched);
  live.grid.log = log;
  return live;
}

/** Plays a move on a new live game for each phase, and adds the phases that it met to `met`. */
function playInPieces(game, state, move, met) {
  const rules = rulesOf(game);
  const log = new EventLog();
  let live = resume(rules, { state, turn: {}, wave: {}, touched: {} }, log);
  beginBoardMove(live, move);
  do {
    met.add(live.turn.wavePhase ?? live.turn.phase);
    if (live.wave.pending.length > 0) met.add("pending");
    live = resume(rules, putAside(live), log);
  } while (playPhase(live));
  return { ok: true, state: saveState(live), events: log.events };
}

function expectSameInPieces(game, seed, met) {
  const { pick } = chanceOf(seed);
  for (let state = game.start(seed); state.status === "playing" && state.movesPlayed < 12;) {
    const move = pick(game.legalMoves(state));
    const turn = game.play(state, move);
    expect(playInPieces(game, state, move, met)).toEqual(turn);
    ({ state } = turn);
  }
}

const hitAny = (context) => context.hit([context.cells()[context.draw(context.cells().length)]]);
const restless = {
  name: "restless",
  state: 0,
  afterMove: hitAny,
  onRest(context) {
    if (context.state === context.movesPlayed) return;
    context.state = context.movesPlayed;
    hitAny(context);
  },
  onWin: hitAny,
};

it("gives the same turn if it is saved and opened again between any two phases", () => {
  const met = new Set();
  const staged = [
    createGame({ preset: "rockets", moves: 9, goals: [{ color: 0, count: 15 }], finale: ["bomb"] }, [restless]),
    createGame({ preset: "panels", board: { width: 4, height: 6 }, mustMatch: true, rise: { every: 2 } }, [restless]),
    createGame({ preset: "orbs" }),
    createGame({ preset: "quadDrop", colors: 2, scoring: "sweep" }),
  ];
  for (const game of staged) for (const seed of [1, 2, 3]) expectSameInPieces(game, seed, met);
  expect([...met].filter(Boolean).sort()).toEqual(
    "afterMove afterTurn clear end endings fall firstLook interlude look pending rest score stuck win".split(" "),
  );
});

// Which matches have `formed` under a sweep line is told from working memory.
it("does so on any level that has no sweep line", () => {
  // The turns are begun by hand here, past any script.
  const games = fc.sample(arbLevel(), effort(40)).map((level) => createGame({ ...withoutTime(level), script: [] }));
  games.forEach((game, seed) => game.level.clock?.sweepTicks || expectSameInPieces(game, seed, new Set()));
});
