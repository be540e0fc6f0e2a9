import { describe, expect, it } from "vitest";
import { createGame } from "tilefall";
import { playGame } from "tilefall/bots";
import { record } from "tilefall/replay";
import { endOf, kindsOn, saga } from "../support/scene.js";
import { at, eventsOf, hammer, resign, show, swapOf } from "../support/words.js";

const BOARD = "CDEF/EFAD/AABC";
const match = swapOf(at(2, 1), at(2, 2));
const withHooks = (hooks, fields = {}, maps = []) =>
  saga(BOARD, maps, fields, { mechanics: [{ name: "m", ...hooks }] });

describe("onWave", () => {
  it("gets the tiles that a match or a booster has removed, once each", () => {
    const heard = [];
    const { play } = withHooks({ onWave: (_, removed) => heard.push(removed.map(({ color }) => color)) });
    play(match);
    play(hammer(0, 0));
    expect(heard).toEqual([[0, 0, 0], [2]]);
  });

  it("counts as a goal does, with events and without", () => {
    const reds = {
      name: "reds",
      state: 0,
      onWave: (context, removed) => (context.state += removed.filter(({ color }) => color === 0).length),
    };
    const level = { preset: "rockets", moves: 12 };
    const game = createGame(level, [reds]);
    const { moves, state } = playGame(game, { bot: "greedy", seed: 1 });
    const start = game.start(1);
    let [played, seen] = [start, 0];
    for (const move of moves) {
      const turn = game.play(played, move);
      seen += eventsOf(turn, "removed").filter(({ tile }) => tile.color === 0).length;
      played = turn.state;
    }
    expect(seen).toBeGreaterThan(10);
    expect([state.mechanics.reds, played.mechanics.reds]).toEqual([seen, seen]);
  });
});

describe("onStart", () => {
  it("changes the dealt board, and a goal with no count is about the result", () => {
    const onStart = (context) => context.place(at(0, 0), { kind: "crate" });
    const { state } = withHooks({ onStart }, { goals: [{ kind: "crate" }] }, ["...c/..../...."]);
    expect(state.goals).toEqual([{ kind: "crate", count: 2, left: 2 }]);
  });

  it("scores what it sets off as wave 1", () => {
    const onStart = (context) => context.place(at(2, 2), { kind: "plain", color: 0 });
    expect(withHooks({ onStart }).state.score).toBe(60);
  });

  it("leaves the board at rest", () => {
    expect(show(withHooks({ onStart: (context) => context.remove(at(3, 2)) }).state.board)).toBe("CDE./EFAF/AABD");
  });

  it("draws from the seed, even on a written board", () => {
    const game = createGame({ preset: "saga", board: BOARD }, [
      { name: "m", onStart: (context) => (context.state = context.draw(1e9)) },
    ]);
    expect(game.start(1).mechanics).not.toEqual(game.start(2).mechanics);
  });
});

describe("onRest", () => {
  const onRest = (context) => context.emit("rest", [context.wave, context.totalScore, context.movesLeft]);

  it("runs after a move and after a booster, and sees the wave, the score and the moves left", () => {
    const { play } = withHooks({ onRest }, { moves: 5 });
    expect(eventsOf(play(match), "custom").map(({ data }) => data)).toEqual([[1, 60, 4]]);
    expect(eventsOf(play(hammer(0, 0)), "custom").map(({ data }) => data)).toEqual([[1, 20, 5]]);
  });

  it("runs again after the waves that it sets off", () => {
    const chip = (context) => context.tileAt(at(3, 2)) && context.hit([at(3, 2)]);
    expect(show(withHooks({ onRest: chip }).play(match).state.board)).toBe("..../CDE./EFB.");
  });

  it("ends a game that it never lets rest", () => {
    expect(endOf(withHooks({ onRest: (context) => context.hit([at(0, 0)]) }).play(match))).toBe("over: runaway");
  });
});

describe("onWin", () => {
  const level = { moves: 5, goals: [{ kind: "crate" }] };
  function onWin(context) {
    context.place(at(0, 0), { kind: "crate" });
    context.hit([at(3, 2)]);
    context.addMoves(-4);
    context.lose();
  }

  it("plays out before the end, and cannot undo the win or its bonus", () => {
    const turn = withHooks({ onWin }, level, ["..../c.../...."]).play(match);
    expect([endOf(turn), turn.state.movesLeft, turn.state.goals[0].left]).toEqual(["won: goals", 4, 0]);
    expect(kindsOn(turn)).toEqual(["crate 0,1"]);
    expect(eventsOf(turn, "scored").map(({ points }) => points)).toEqual([160, 40, 2000]);
    expect(turn.events.at(-1).type).toBe("ended");
  });

  it("is never wave 1, which a preview would have to foresee", () => {
    const { play, game } = withHooks({ onWin }, { target: 0 });
    expect(eventsOf(play(resign), "removed", 2)).toHaveLength(1);
    expect(record(game, 1, [resign]).score).toBe(play(resign).state.score);
  });

  it("does not run on a loss", () => {
    expect(kindsOn(withHooks({ onWin }, { target: 10 }).play(resign))).toEqual([]);
  });
});

describe("a hook's ways to decide a game", () => {
  const after = (afterMove, fields = {}) => withHooks({ afterMove }, fields).play(match);

  it("wins, whatever is left to do", () => {
    expect(endOf(after((context) => context.win(), { target: 1e6 }))).toBe("won: m");
    expect(endOf(after((context) => (context.lose(), context.win("luck"))))).toBe("won: luck");
  });

  it("ends the game as it stands", () => {
    const ends = [{}, { target: 60 }, { target: 61 }].map((fields) => after((context) => context.end("time"), fields));
    expect(ends.map(endOf)).toEqual(["over: time", "won: time", "lost: time"]);
  });

  it("counts toward a goal", () => {
    const turn = after((context) => context.count(0, 2), { goals: [{ color: 1, count: 5 }] });
    expect(eventsOf(turn, "goal")).toMatchObject([{ index: 0, left: 3, id: 0 }]);
    expect(() => after((context) => context.count(1), { goals: [{ color: 1, count: 5 }] })).toThrow("goal must be");
  });
});
