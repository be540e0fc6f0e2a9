import { createGame } from "tilefall";
import { duelMove, playDuel } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { PACE } from "../support/pace.js";
import { wellLevel } from "../support/wells.js";
import { drop, resign, throughJson, thrownBy, tick } from "../support/words.js";

const clock = { fallTicks: 30, sweepTicks: 0 };
const twoChain = {
  preset: "pairs",
  board: [...Array(12).fill("......"), "AB....", "AB....", "AB...C"],
  pieces: ["B/A"],
};
const duelOf = (level, boards = "own") => createDuel(createGame({ pace: PACE, ...level }), { boards });

/** Each state up to rest, and through a save. */
function waiting(duel, state, player) {
  const states = [state];
  while (states.at(-1).games[player].isMoving) {
    states.push(duel.play(duel.restore(throughJson(states.at(-1))), player, tick(1)).state);
  }
  return states;
}

const untimed = ({ games, ...rest }) => ({ ...rest, games: games.map(({ ticks, isMoving, ...game }) => game) });

describe("a paced duel", () => {
  it("sends garbage when the chain ends, and drops it when the other's piece has come to rest", () => {
    const duel = duelOf({ ...twoChain, clock });
    const chain = waiting(duel, duel.play(duel.start(0), 0, drop(0)).state, 0);
    expect(chain.map(({ pending }) => pending[1])).toEqual([...Array(chain.length - 1).fill(0), 5]);

    const landed = duel.play(chain.at(-1), 1, drop(4)).state;
    const { state, events } = duel.play(landed, 1, tick(PACE.move));
    expect([landed.pending, state.pending, state.games[1].isMoving]).toEqual([[0, 5], [0, 0], false]);
    const answers = [{ type: "steer", by: 1 }, drop(0)].map((move) => duel.play(state, 1, move).reason);
    expect(answers).toEqual([undefined, undefined]);
    expect(events.filter(({ cause }) => cause === "garbage").map((event) => event.tick)).toEqual(
      Array(5).fill(PACE.move),
    );
  });

  it("gives time to capsule garbage only if it makes a line", () => {
    const duel = duelOf(wellLevel("capsules", "a/a/a", { pieces: ["BC"], clock }));
    /** The state once a row of garbage has entered. `color` is that of the tile above the viruses. */
    function buriedIn(color) {
      const start = { ...duel.start(0), pending: [8, 0], colors: [[color, 0, 1, 0, 2, 0, 1, 0], []] };
      return duel.play(duel.play(start, 0, drop(5)).state, 0, tick(PACE.move)).state;
    }
    const [lined, harmless] = [buriedIn(0), buriedIn(1)];
    expect([lined.pending[0], duel.play(lined, 0, drop(3)).reason]).toEqual([0, "busy"]);
    expect([harmless.pending[0], duel.play(harmless, 0, drop(3)).reason]).toEqual([0, undefined]);
  });

  it("with no clock lets a player who is ahead tick only while their board moves", () => {
    const duel = duelOf(twoChain);
    const states = waiting(duel, duel.play(duel.start(0), 0, drop(0)).state, 0);
    expect([duel.mayMove(states[0], 0), duel.play(states[0], 0, drop(1)).reason]).toEqual([true, "busy"]);
    expect(duelMove(duel, states[0], 0, { bot: "greedy", seed: 1 })).toBeUndefined();
    expect(duel.play(states.at(-1), 0, tick(1)).reason).toBe("not-your-turn");
  });

  it("on a shared board passes the turn at rest, and gives the mover every wave", () => {
    const duel = duelOf({ preset: "matchThree", moves: 20 }, "shared");
    const start = duel.start(1);
    const moved = duel.play(start, 0, duel.game.legalMoves(start.games[0])[0]).state;
    const [other] = duel.game.legalMoves(moved.games[0]);
    expect([moved.turn, duel.play(moved, 0, other).reason, duel.play(moved, 1, other).reason]).toEqual([
      0,
      "busy",
      "not-your-turn",
    ]);
    const { state } = duel.play(moved, 0, tick(3600));
    expect([state.scores, state.games[0].ticks]).toEqual([
      [state.games[0].score, 0],
      waiting(duel, moved, 0).length - 1,
    ]);
  });

  it.each([
    [{ preset: "pairs", colors: 3 }, "own"],
    [{ preset: "pairs", colors: 3, clock }, "own"],
    [{ preset: "capsules" }, "own"],
    [{ preset: "rockets", moves: 12 }, "shared"],
  ])("of %j is the turn-based one between bots, and replays", (level, boards) => {
    const options = { bots: ["greedy", "casual"], seed: 2, maxMoves: 80 };
    const duel = duelOf(level, boards);
    const { moves, state } = playDuel(duel, options);
    expect(untimed(state)).toEqual(playDuel(duelOf({ ...level, pace: false }, boards), options).state);
    expect(verifyDuel(duel, 2, recordDuel(duel, 2, moves))).toEqual({ ok: true, state });
  });

  it("replays when both play at once, and one resigns in mid-chain", () => {
    const duel = duelOf({ preset: "pairs", colors: 3, clock });
    const { below, pick } = chanceOf(1);
    const moves = [];
    let state = duel.start(1);
    while (state.status === "playing") {
      const player = below(2);
      const own = state.games[player];
      const move =
        own.isMoving && own.score > 500
          ? resign
          : (below(4) === 0 && pick(duel.game.legalMoves(own))) || tick(1 + below(9));
      moves.push({ player, move });
      ({ state } = duel.play(state, player, move));
    }
    expect([moves.at(-1).move, duel.restore(throughJson(state))]).toEqual([resign, state]);
    expect(verifyDuel(duel, 1, recordDuel(duel, 1, moves))).toEqual({ ok: true, state });
  });

  it("stops a long tick where short ones would be refused: at rest with no clock, and at the end of the game", () => {
    for (const fields of [{ time: 100 }, { moves: 1 }]) {
      const duel = duelOf({ preset: "pairs", ...fields });
      const { state } = duel.play(duel.start(1), 0, drop(0));
      const turn = duel.play(state, 0, tick(50));
      expect([turn.ok, turn.state]).toEqual([true, waiting(duel, state, 0).at(-1)]);
    }
  });

  it.each([clock, null])("with a time limit and a clock of %j is won on points, whoever is ticked first", (clock) => {
    const duel = duelOf({ ...twoChain, clock, time: 50 });
    let state = duel.play(duel.start(0), 0, drop(0)).state;
    for (const player of [0, 1]) {
      expect(state.status).toBe("playing");
      state = duel.restore(throughJson(duel.play(state, player, tick(200)).state));
    }
    expect([state.scores, state.status, state.winner]).toEqual([[360, 0], "over", 0]);
  });

  it.each([clock, null])("between bots with a clock of %j lasts until the time of both is up", (clock) => {
    const { state } = playDuel(duelOf({ preset: "pairs", clock, time: 400 }), { bots: ["greedy", "random"], seed: 1 });
    expect([state.status, ...state.games.map(({ reason }) => reason)]).toEqual(["over", "out-of-time", "out-of-time"]);
  });

  it("refuses a save that has lost what a running chain has earned", () => {
    const duel = duelOf(twoChain);
    const { chains, ...damaged } = duel.play(duel.start(0), 0, drop(0)).state;
    expect(thrownBy(() => duel.restore(damaged)).code).toBe("bad-state");
  });
});
