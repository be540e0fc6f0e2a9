// What every paced level promises, and words for the tests of time.
import { applyEvents, createGame, findMatches, gravity } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { expect } from "vitest";
import { chanceOf } from "./chance.js";
import { playAll, tiled } from "./scene.js";
import { cells, deepFreeze, pointsOf, sum, swapOf, throughJson, tick } from "./words.js";

/** No two sums of them are alike, so a count of ticks tells which phases it is made of. */
export const PACE = { move: 10, clear: 14, blast: 12, hover: 3, fall: 6 };

/** The level as a turn-based game in which no time passes. */
export const withoutTime = ({ pace, time, ...level }) => (level.rise?.ticks ? { ...level, rise: null } : level);

/** Ticks one at a time until the board is at rest. */
export function toRest(game, state) {
  const events = [];
  let ticks = 0;
  for (; state.isMoving; ticks++) {
    const turn = game.play(state, tick(1));
    events.push(...turn.events);
    ({ state } = turn);
  }
  return { state, events, ticks };
}

/** The state after some moves, all of which must be accepted, with all their events. A number is a wait. */
export function playOn(game, state, ...moves) {
  const events = [];
  for (const move of moves) {
    const turn = playAll(game, state, [typeof move === "number" ? tick(move) : move]);
    events.push(...turn.events);
    ({ state } = turn);
  }
  return { state, events };
}

/** A paced game on a written board, with no refills, in which any swap stands. */
export function paced(board, tiles = {}, fields = {}, options = {}) {
  const { game, state } = tiled(board, tiles, { pace: PACE, ...fields }, options);
  const after = (...moves) => playOn(game, state, ...moves);
  return {
    game,
    after,
    /** Why the last move is refused, if it is. */
    answer: (...moves) => game.play(after(...moves.slice(0, -1)).state, moves.at(-1)).reason,
    rested(...moves) {
      const { state: moving, events } = after(...moves);
      const rest = toRest(game, moving);
      return { state: rest.state, events: [...events, ...rest.events] };
    },
  };
}

/** A swap of two cells, each given by its column and its row. */
export const swap = (text) => swapOf(...cells(text));

const unnumbered = (events) => events.map(({ step, source, ...event }) => event);

/** A player who waits for rest gets the turn-based game, event for event. */
export function expectWaitingIsTurnBased(level, seed, { moves = 15, mechanics = [], pace = PACE } = {}) {
  const [plain, paced] = [createGame(level, mechanics), createGame({ ...level, pace }, mechanics)];
  const { pick } = chanceOf(seed);
  let [expected, state] = [plain.start(seed), paced.start(seed)];
  while (expected.status === "playing" && expected.movesPlayed < moves) {
    const legal = plain.legalMoves(expected);
    const move = pick(legal);
    expect([paced.legalMoves(state), paced.preview(state, move)]).toEqual([legal, plain.preview(expected, move)]);
    const [turn, begun] = [plain.play(expected, move), paced.play(state, move)];
    const rest = toRest(paced, begun.state);
    [expected, state] = [turn.state, rest.state];
    expect(state).toEqual({ ...expected, ticks: state.ticks, isMoving: false });
    const undated = [...begun.events, ...rest.events].map(({ tick, ...event }) => event);
    expect(unnumbered(undated)).toEqual(unnumbered(turn.events));
  }
}

function expectSplits(game, before, { count }, turn) {
  const first = game.play(before, tick(1));
  const rest = first.state.status === "playing" ? game.play(first.state, tick(count - 1)) : { ...first, events: [] };
  expect([rest.state, unnumbered([...first.events, ...rest.events])]).toEqual([turn.state, unnumbered(turn.events)]);
}

function expectSettled({ level }, { board, status, movesPlayed }) {
  // A held piece floats, and neither scenes nor portals are the board's own.
  if (status !== "playing" || movesPlayed === 0 || level.input === "drop" || level.scenes?.length) return;
  if (!["tap", "link", "place", "shoot"].includes(level.input)) expect(findMatches(board, level.match)).toEqual([]);
  const { throughHoles, slide, portals } = level;
  if (portals.length === 0) expect(gravity(board, { throughHoles, slide }).events).toEqual([]);
}

/** Moves and short waits at random give a sound game that replays. Returns how many moves were made while tiles moved. */
export function expectSoundInHurry(level, seed, { steps = 60, mechanics = [] } = {}) {
  const game = createGame({ pace: PACE, ...level }, mechanics);
  const { below, pick } = chanceOf(seed);
  const moves = [];
  let state = deepFreeze(game.start(seed));
  let early = 0;
  while (moves.length < steps && state.status === "playing") {
    const move = (moves.length % 2 === 0 && pick(game.legalMoves(state))) || tick(2 + below(25));
    const turn = game.play(state, move);
    expect(turn.reason).toBeUndefined();
    expect(applyEvents(state.board, turn.events)).toEqual(turn.state.board);
    expect(turn.state.score).toBe(state.score + sum(pointsOf(turn)));
    expect(game.play(game.restore(throughJson(state)), move)).toStrictEqual(throughJson(turn));
    if (move.type === "tick") expectSplits(game, state, move, turn);
    else early += Number(state.isMoving);
    moves.push(move);
    state = deepFreeze(turn.state);
  }
  expect(verify(game, seed, decodeReplay(encodeReplay(record(game, seed, moves))))).toEqual({ ok: true, state });
  expectSettled(game, toRest(game, state).state);
  return early;
}
