import { createRng, listTiles, nextInt } from "tilefall";
import { duelMove, playDuel } from "tilefall/bots";
import { recordDuel, verifyDuel } from "tilefall/duel";
import { describe, expect, it } from "vitest";
import { drop, resign, thrown, throughJson, tick } from "../support/words.js";
import { after, clock, TWO_CHAIN, wells } from "./support.js";

const garbageIn = ({ board }) => listTiles(board).filter(({ tile }) => tile.kind === "garbage");
const both = (count) => [0, 1].map((player) => [player, tick(count)]);

function dice(seed) {
  let rng = createRng(seed);
  return (bound) => ([, rng] = nextInt(rng, bound))[0];
}

describe("garbage with a delay", () => {
  const duel = wells({ ...TWO_CHAIN, pieces: ["B/A", "C/D"], clock: clock(600) }, { delayTicks: 60 });
  const sent = after(duel, duel.start(0), ...both(10), [0, drop(0)], [0, tick(30)]);

  it("is pending once the receiver's clock is that far past its sending", () => {
    const early = after(duel, sent, [1, tick(59)]);
    expect([early.pending, after(duel, early, [1, tick(1)]).pending]).toEqual([
      [0, 0],
      [0, 5],
    ]);
    expect(garbageIn(after(duel, early, [1, drop(4)]).games[1])).toHaveLength(0);
    expect(garbageIn(after(duel, early, [1, tick(1)], [1, drop(4)]).games[1])).toHaveLength(5);
  });

  it("cannot be canceled before that", () => {
    const crossed = after(duel, sent, [1, tick(59)], [1, drop(0)], [0, tick(80)], [1, tick(20)], [0, tick(20)]);
    const canceled = after(duel, sent, [1, tick(60)], [1, drop(0)], [0, tick(80)], [1, tick(20)], [0, tick(20)]);
    expect([crossed.pending, canceled.pending]).toEqual([
      [5, 5],
      [0, 0],
    ]);
  });

  it("keeps each clock less than the delay ahead", () => {
    expect(duel.play(sent, 0, tick(30))).toEqual({ ok: false, reason: "not-your-turn", state: sent, events: [] });
    const ahead = after(duel, sent, [0, tick(29)]);
    expect(duel.play(ahead, 0, { type: "tick" }).reason).toBe("not-your-turn");
    expect([duel.mayMove(duel.view(ahead), 0), duel.play(ahead, 0, drop(3)).ok]).toEqual([true, true]);
  });

  it("is not in a view, and neither is its chance", () => {
    expect(Object.keys(duel.view(sent))).toEqual(["games", "scores", "pending", "turn", "status", "winner", "clocks"]);
  });

  it.each([
    [{ clocks: [40] }, /clocks must be a list of 2/],
    [{ clocks: [70, 10] }, /clocks\[0\] is further ahead/],
    [{ clocks: undefined }, /clocks/],
    [{ rngs: [sent.rngs[0], {}] }, /rngs is damaged/],
    [{ inTransit: [[], [{ count: 5, arrivesAt: 10 }]] }, /inTransit\[1\]/],
    [{ inTransit: [[], [{ count: 5, arrivesAt: 101 }]] }, /inTransit\[1\]/],
    [{ inTransit: [[], [{ count: 0, arrivesAt: 70 }]] }, /count/],
    [{ inTransit: [[], [{ count: 1, arrivesAt: 70, colors: [0] }]] }, /inTransit\[1\]/],
    [{ inTransit: [[], [80, 70].map((arrivesAt) => ({ count: 1, arrivesAt }))] }, /inTransit\[1\]/],
  ])("is checked by restore: %j", (damage, message) => {
    expect(() => duel.restore(throughJson({ ...sent, ...damage }))).toThrow(thrown("bad-state", message));
  });
});

describe("the end of a duel with a delay", () => {
  // The one drop ends a game: as won in column 0, and otherwise as lost.
  const duel = wells({ ...TWO_CHAIN, moves: 1, target: 100, clock: clock(600) }, { delayTicks: 60 });
  const [win, lose] = [drop(0), drop(3)];
  const endedBy = (move) => after(duel, duel.start(0), ...both(10), [0, move]);

  it("stops the ended game, and comes once the other is the delay past it", () => {
    const state = after(duel, endedBy(lose), [1, tick(59)]);
    for (const move of [tick(1), lose, resign]) expect(duel.play(state, 0, move).reason).toBe("game-over");
    expect([state.status, duel.mayMove(state, 0), duel.mayMove(state, 1)]).toEqual(["playing", false, true]);
    expect(after(duel, state, [1, tick(3600)])).toMatchObject({ status: "over", winner: 1, clocks: [10, 70] });
  });

  it.each([
    [lose, 1, lose, 1],
    [win, 1, win, 0],
    [lose, 0, lose, null],
    [lose, 0, win, 1],
    [win, 0, lose, 0],
    [lose, 1, resign, 1],
    [lose, 0, resign, 0],
    [win, 1, resign, 0],
  ])("goes by the earlier ending, or else by rank (%#)", (first, ticks, second, winner) => {
    const state = after(duel, endedBy(first), ...(ticks ? [[1, tick(ticks)]] : []), [1, second]);
    expect(duel.restore(throughJson(state))).toMatchObject({ status: "over", winner });
  });

  it("goes by an earlier ending that is played later", () => {
    const state = after(duel, duel.start(0), [0, tick(30)], [0, lose], [1, tick(29)], [1, lose]);
    expect(state).toMatchObject({ status: "over", winner: 0 });
  });

  it("has time be up for both at once, although a chain plays on", () => {
    const timed = wells({ ...TWO_CHAIN, clock: clock(600), pace: true, time: 5 }, { delayTicks: 10 });
    const scorer = after(timed, timed.start(0), [0, drop(0)], ...both(9), [0, tick(3600)]);
    expect(scorer).toMatchObject({ status: "over", winner: 0, scores: [360, 0] });
    expect(scorer.clocks[0]).toBeGreaterThan(5 + 10);
    expect(() => timed.restore({ ...scorer, clocks: [9, 5] })).toThrow(thrown("bad-state", /does not fit its game/));
  });
});

describe("the order of the two players' moves", () => {
  const small = { preset: "pairs", colors: 3, board: { width: 4, height: 10 }, clock: clock(4) };
  const bottle = { preset: "capsules", colors: 2, stage: 3, clock: clock(4), moves: 40 };
  const quickening = { ...clock(3), lockTicks: 7, speeds: [{ after: 8, fallTicks: 1 }] };
  const pace = { move: 2, clear: 5, hover: 1, fall: 1 };

  function choose(duel, state, player, below) {
    const own = state.games[player];
    const kind = below(400);
    if (kind === 0) return resign;
    if (kind < 200 || own.isMoving) return tick(1 + below(Math.min(duel.delayTicks - 1, 12)));
    if (kind < 240) return [{ type: "steer", by: 1 }, { type: "spin", direction: "half" }, { type: "lower" }][below(3)];
    const legal = duel.game.legalMoves(own);
    return kind < 370 ? duel.game.hint(own) : legal[below(legal.length)];
  }

  /** Random play. Mirrored players make the same moves, and so mostly end on the same tick. */
  function playOnce(duel, seed, isMirrored) {
    const [order, hands] = [dice(seed), [0, 1].map((player) => dice(`${seed} ${isMirrored ? 0 : player}`))];
    const [moves, next] = [[], []];
    let state = duel.start(seed);
    while (state.status === "playing") {
      const player = order(2);
      if (!duel.mayMove(state, player)) continue;
      const move = (next[player] ??= choose(duel, state, player, hands[player]));
      const turn = duel.play(state, player, move);
      if (turn.reason !== "not-your-turn") next[player] = undefined;
      if (turn.ok) moves.push({ player, move });
      ({ state } = turn);
    }
    return { state, moves };
  }

  /** The same two lists in another order, with their ticks cut up, and saved now and then. */
  function playShuffled(duel, seed, moves, below) {
    const lists = [0, 1].map((player) => moves.filter((each) => each.player === player).map(({ move }) => move));
    const bias = 1 + below(9);
    let state = duel.start(seed);
    for (let refused = 0; state.status === "playing";) {
      const player = Number(below(10) < bias);
      const [list, other] = [lists[player], lists[1 - player]];
      if (list.length === 0 || (list[0] === resign && other.length > 0)) continue;
      const part = list[0].type === "tick" ? 1 + below(list[0].count) : 0;
      const turn = duel.play(state, player, part ? tick(part) : list[0]);
      refused = turn.ok ? 0 : refused + 1;
      if (refused > 1000) throw new Error(`a move is refused for good (${turn.reason})`);
      if (!turn.ok) continue;
      const isCutShort = turn.state.games[player].status !== "playing";
      if (part && part < list[0].count && !isCutShort) list[0] = tick(list[0].count - part);
      else list.shift();
      state = below(25) === 0 ? duel.restore(throughJson(turn.state)) : turn.state;
    }
    return duel.restore(throughJson(state));
  }

  const seen = new Set();
  it.each([
    ["pairs", small, { delayTicks: 20 }],
    ["the least delay", small, { delayTicks: 2 }],
    ["pace", { ...small, pace }, { delayTicks: 13 }],
    ["time", { ...small, time: 120 }, { delayTicks: 13 }],
    ["pace and time", { ...small, pace, time: 200 }, { delayTicks: 5 }],
    ["every option", { ...small, pace }, { delayTicks: 30, minChain: 2, marginTicks: 0 }],
    ["a lock delay and speeds", { ...small, pace, clock: quickening }, { delayTicks: 13 }],
    ["a sweep line", { ...small, clock: { fallTicks: 4, sweepTicks: 2 }, moves: 30 }, { delayTicks: 9 }],
    ["capsules", bottle, { delayTicks: 13 }],
    ["paced capsules", { ...bottle, pace }, { delayTicks: 40 }],
    ["columns", { preset: "columns", colors: 4, clock: clock(3), moves: 30 }, { delayTicks: 13, marginTicks: 50 }],
  ])("does not matter with %s", (name, level, options) => {
    const duel = wells(level, options);
    for (let seed = 0; seed < 6 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
      const { state, moves } = playOnce(duel, seed, seed % 3 === 0);
      for (const order of ["a", "b"]) expect(playShuffled(duel, seed, moves, dice(order + seed))).toEqual(state);
      expect(verifyDuel(duel, seed, throughJson(recordDuel(duel, seed, moves)))).toEqual({ ok: true, state });
      if (state.resigned !== null) seen.add("resigning");
      else seen.add(state.clocks[0] === state.clocks[1] ? "the same tick" : "an earlier ending");
      if (state.games.some((game) => garbageIn(game).length > 0)) seen.add("garbage");
      if (state.colors) seen.add("colors");
      if (state.games[0].reason === "out-of-time") seen.add("time");
    }
  });

  it("was tried on every kind of ending and of garbage", () => {
    expect(seen).toEqual(new Set(["resigning", "the same tick", "an earlier ending", "garbage", "colors", "time"]));
  });
});

describe("a replay with a delay", () => {
  it("has 14 minutes of frames in under a thousand moves", () => {
    const duel = wells({ preset: "pairs", clock: clock(20_000) }, { delayTicks: 60 });
    const frames = Array.from({ length: 2 * 14 * 3600 }, (_, n) => ({ player: n % 2, move: tick(1) }));
    const replay = recordDuel(duel, 1, frames);
    expect(replay.moves.length).toBeLessThan(1000);
    expect(verifyDuel(duel, 1, replay).state.clocks).toEqual([50_400, 50_400]);
  });

  it("is refused if a clock runs ahead", () => {
    const duel = wells({ preset: "pairs", clock: clock(30) }, { delayTicks: 60 });
    const replay = { ...recordDuel(duel, 1, []), moves: [{ player: 0, move: tick(60) }] };
    expect(verifyDuel(duel, 1, replay)).toEqual({ ok: false, reason: "illegal-move", index: 0 });
  });
});

describe("bots with a delay", () => {
  it.each([2, 45, 500])("play a whole duel with one of %i", (delayTicks) => {
    const duel = wells({ preset: "pairs", colors: 4, clock: clock(30), pace: true }, { delayTicks });
    const { moves, state } = playDuel(duel, { bots: ["random", "greedy"], seed: 3 });
    expect(state).toMatchObject({ status: "over", winner: 1 });
    expect(verifyDuel(duel, 3, recordDuel(duel, 3, moves))).toEqual({ ok: true, state });
    expect(duelMove(duel, duel.view(state), 1, { bot: "greedy", seed: 1 })).toBeUndefined();
  });

  it("are not held up by a function that never ticks", () => {
    const duel = wells({ preset: "pairs", clock: clock(30) }, { delayTicks: 10 });
    const { state } = playDuel(duel, { bots: [(own) => duel.game.hint(own), "greedy"], seed: 3, maxMoves: 20 });
    for (const { movesPlayed } of state.games) expect(movesPlayed).toBeGreaterThanOrEqual(9);
  });
});
