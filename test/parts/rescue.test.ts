import { createGame, listTiles } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { createHistory, play as playOn, record, undo, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import hourglass from "../../examples/levels/09-hourglass.json";
import { endOf, layersAt, playAll, scene } from "../support/scene.js";
import { at, booster, drop, eventsOf, hammer, resign, swapOf, thrown, throughJson, tick } from "../support/words.js";

/** Any swap stands, and this one matches nothing. */
const idle = swapOf(at(0, 2), at(1, 2));
const board = "ABCD/CDAB/ABCD";
const defuse = booster("defuse");
const extraMoves = booster("extraMoves");
const countdown = (moves) => ({ kind: "countdown", data: { moves } });

function ticking(boosters, fields = {}, mechanics = [], tiles = { "30": countdown(1) }) {
  const level = { preset: "saga", board, layers: layersAt(board, tiles), refill: false, mustMatch: false, ...fields };
  return scene(level, { boosters, mechanics });
}

const countsOn = ({ state }) =>
  listTiles(state.board).flatMap(({ tile }) => (tile.data?.moves === undefined ? [] : [tile.data.moves]));

const rescuer = (name, rescues, use = () => undefined, cells = 0) => ({
  name,
  boosters: { [name]: { cells, rescues, use } },
});

/** A mechanic that asks for an ending after the first move. */
const asking = (ending, reason) => ({
  name: `${ending}s ${reason}`,
  afterMove: (context) => context.movesPlayed === 1 && context[ending](reason),
});

describe("defuse", () => {
  it("adds 5 to every countdown, the level's own kinds too", () => {
    const kinds = { fuse: { like: "countdown" } };
    const tiles = { "30": countdown(3), "20": "fuse" };
    const turn = ticking({ defuse: 1 }, { kinds }, [], tiles).play(defuse);
    expect([countsOn(turn), turn.state.movesPlayed]).toEqual([[15, 8], 0]);
  });

  it("is blocked where there is none", () => {
    expect(ticking({ defuse: 1 }, {}, [], {}).reject(defuse)).toBe("blocked");
    expect(ticking({ defuse: 1 }, { rules: 1 }, [], {}).reject(defuse)).toBe("blocked");
  });

  it("keeps a countdown within what a save can hold", () => {
    expect(countsOn(ticking({ defuse: 1 }, {}, [], { "30": countdown(1e9 - 1) }).play(defuse))).toEqual([1e9]);
  });

  it("gives way to a user's booster of that name", () => {
    const own = rescuer("defuse", undefined, (context) => context.score(7));
    const { play } = ticking({ defuse: 2 }, {}, [own]);
    expect([play(defuse).state.score, endOf(play(idle))]).toEqual([7, "lost: countdown"]);
  });
});

describe("a countdown that runs out", () => {
  const { game, play } = ticking({ defuse: 1, hammer: 1, extraMoves: 1 }, { target: 0, moves: 9 });
  const paused = game.restore(throughJson(play(idle).state));

  it("pauses the game of a player who holds a defuse, for that alone", () => {
    expect(play(idle).events.at(-1)).toMatchObject({ type: "lastChance", reason: "countdown" });
    const reasons = [idle, hammer(3, 0), extraMoves, defuse].map((move) => game.play(paused, move).reason);
    expect(reasons).toEqual(["game-over", "game-over", "game-over", undefined]);
  });

  it("leaves no trace in the state once it is defused", () => {
    const turn = game.play(paused, defuse);
    expect([endOf(turn), countsOn(turn)]).toEqual(["playing", [5]]);
    expect(Object.keys(turn.state)).toEqual(Object.keys(game.start(1)));
  });

  it("loses on resign, although the target is reached", () => {
    const unaided = game.play(game.start(1), idle).state;
    expect(game.play(paused, resign).state).toEqual({ ...unaided, boosters: paused.boosters });
    expect(unaided.status).toBe("lost");
  });

  it("has no last chance under rules 1", () => {
    expect(endOf(ticking({ defuse: 1 }, { rules: 1 }).play(idle))).toBe("lost: countdown");
  });

  it("is unfinished for a server, and can be undone", () => {
    const options = { boosters: { defuse: 1 } };
    const judge = (...moves) => verify(game, 1, record(game, 1, moves, options), { ...options, requireEnded: true });
    expect([judge(idle).reason, judge(idle, resign).state.status]).toEqual(["unfinished", "lost"]);
    const history = [idle, defuse].reduce(
      (past, move) => playOn(game, past, move).history,
      createHistory(game, 1, options),
    );
    expect(endOf(undo(game, history))).toBe("lastChance: countdown");
  });

  it.each([
    ["with no endings", { endings: undefined }],
    ["with another reason", { reason: "stuck" }],
    ["that is playing", { status: "playing", reason: undefined }],
  ])("refuses a save %s", (_, damage) => {
    expect(() => game.restore(throughJson({ ...paused, ...damage }))).toThrow(thrown("bad-state", /status/));
  });
});

describe("a countdown that runs out on the last move", () => {
  const last = { moves: 1, target: 1000 };

  it.each([
    ["cannot buy moves", { defuse: 1 }, last],
    ["cannot defuse", { extraMoves: 1 }, last],
    ["would not be offered moves", { defuse: 1, extraMoves: 1 }, { moves: 1 }],
  ])("loses for a player who %s", (_, boosters, fields) => {
    expect(endOf(ticking(boosters, fields).play(idle))).toBe("lost: countdown");
  });

  it("takes a defuse, and then more moves", () => {
    const { game, play } = ticking({ defuse: 1, extraMoves: 1 }, last);
    const turns = [play(idle), play(idle, defuse), play(idle, defuse, extraMoves)];
    expect(turns.map(endOf)).toEqual(["lastChance: countdown", "outOfMoves", "playing"]);
    expect(game.play(game.restore(throughJson(turns[0].state)), extraMoves).reason).toBe("game-over");
  });

  it("takes one booster that lists both", () => {
    const both = rescuer("both", ["countdown", "out-of-moves"], (context) => {
      context.remove(at(3, 0));
      context.addMoves(2);
    });
    expect(endOf(ticking({ both: 1 }, last, [both]).play(idle, booster("both")))).toBe("playing");
  });
});

describe("a list of rescues", () => {
  const more = (rescues) => [rescuer("more", rescues, (context) => context.score(1) ?? context.addMoves(1))];

  it("acts as true does for out-of-moves", () => {
    expect(endOf(ticking({ more: 1 }, { moves: 1, target: 99 }, more(["out-of-moves"]), {}).play(idle))).toBe(
      "outOfMoves",
    );
    expect(ticking({ more: 1 }, {}, more(["out-of-moves"]), {}).reject(booster("more"))).toBe("bad-move");
  });

  it.each([[[]], [["countdown"]]])("such as %j is no true", (rescues) => {
    const { play } = ticking({ more: 1 }, { moves: 1, target: 99 }, more(rescues), {});
    expect(endOf(play(idle))).toBe("lost: out-of-moves");
    expect(ticking({ more: 1 }, {}, more(rescues), {}).reject(booster("more"))).toBeUndefined();
  });
});

describe("a rescuer that leaves a countdown at 0", () => {
  const pliers = rescuer("pliers", ["countdown"], (context, cell) => context.hit([cell]), 1);
  const cut = (col, row) => booster("pliers", { at: at(col, row) });

  it("is not offered if it can do nothing else, however many are held", () => {
    const placebo = rescuer("placebo", ["countdown"], (context) => context.score(1));
    expect(endOf(ticking({ placebo: 1e6 }, {}, [placebo]).play(idle))).toBe("lost: countdown");
  });

  it("is spent, and the game pauses again or is lost", () => {
    const { play } = ticking({ pliers: 2 }, {}, [pliers]);
    const turns = [play(idle, cut(0, 0)), play(idle, cut(0, 0), cut(3, 0)), play(idle, cut(0, 0), cut(1, 0))];
    expect(turns.map(endOf)).toEqual(["lastChance: countdown", "playing", "lost: countdown"]);
  });

  it("is offered only if there are enough for every countdown", () => {
    const holding = (count) => ticking({ pliers: count }, {}, [pliers], { "10 30": countdown(1) });
    expect(endOf(holding(1).play(idle))).toBe("lost: countdown");
    expect(endOf(holding(2).play(idle, cut(1, 0), cut(3, 0)))).toBe("playing");
  });

  it("is aimed well by a bot", () => {
    const { game } = ticking({}, { script: [idle] }, [pliers]);
    const { moves } = playGame(game, { bot: "random", seed: 1, boosters: { pliers: 1 }, maxMoves: 2 });
    expect(moves.slice(0, 2)).toEqual([idle, cut(3, 0)]);
  });

  it("is offered although it fails at some other cell", () => {
    const fussy = rescuer(
      "fussy",
      ["countdown"],
      (context, cell) => context.tileAt(cell).data.moves || context.remove(cell),
      1,
    );
    expect(endOf(ticking({ fussy: 1 }, {}, [fussy]).play(idle))).toBe("lastChance: countdown");
  });

  it.each([
    [9, "lastChance: countdown"],
    [1, "lost: countdown"],
  ])("is taken on trust where it has too many pairs of cells, with a limit of %i moves", (moves, ending) => {
    const wide = Array(4).fill("ABCDABCDABCD/CDABCDABCDAB").join("/");
    const tongs = rescuer("tongs", ["countdown"], (context, cell) => context.hit([cell]), 2);
    const layers = layersAt(wide, { "97": countdown(1) });
    expect(endOf(ticking({ tongs: 1 }, { board: wide, layers, moves }, [tongs]).play(idle))).toBe(ending);
  });
});

describe("a mechanic's ending", () => {
  const antidote = rescuer("antidote", ["poison"]);

  it.each([
    ["lose", "lost: poison"],
    ["end", "over: poison"],
  ])("by %s is lifted by a booster that lists it, or else stands", (ending, result) => {
    const { game, play, reject } = ticking({ antidote: 1 }, {}, [asking(ending, "poison"), antidote], {});
    const paused = game.restore(throughJson(play(idle).state));
    expect([endOf({ state: paused }), reject(booster("antidote"))]).toEqual(["lastChance: poison", "blocked"]);
    expect([booster("antidote"), resign].map((move) => endOf(game.play(paused, move)))).toEqual(["playing", result]);
  });

  it("has no last chance where it wins", () => {
    const { play } = ticking({ antidote: 1 }, { target: 0 }, [asking("end", "poison"), antidote], {});
    expect(endOf(play(idle))).toBe("won: poison");
  });

  describe.each(["lose", "end"])("by %s, beside a countdown,", (ending) => {
    const mechanics = [asking(ending, "poison"), antidote];

    it("is not dodged by a defuse", () => {
      expect(endOf(ticking({ defuse: 1 }, {}, mechanics).play(idle))).toBe("lost: countdown");
    });

    it("has its own last chance, after the countdown's", () => {
      const { play } = ticking({ defuse: 1, antidote: 1 }, {}, mechanics);
      const turns = [play(idle), play(idle, defuse), play(idle, defuse, booster("antidote"))];
      expect(turns.map(endOf)).toEqual(["lastChance: countdown", "lastChance: poison", "playing"]);
    });

    it("waits for a paced rescue to come to rest, and no move gets ahead of it", () => {
      const blaster = rescuer("blaster", ["countdown"], (context) => context.hit([at(3, 0)]));
      const { game, play } = ticking({ blaster: 1, antidote: 1 }, { pace: true }, [...mechanics, blaster]);
      const moving = game.restore(throughJson(play(idle, tick(600), booster("blaster")).state));
      expect([moving.isMoving, game.play(moving, idle).reason]).toEqual([true, "busy"]);
      expect(endOf(game.play(moving, tick(600)))).toBe("lastChance: poison");
    });
  });
});

describe("the other endings", () => {
  const clearRows = (rows) => (context) => {
    for (const cell of context.cells()) if (cell.row < rows) context.remove(cell);
  };

  it("topped-out pauses for a booster that makes room, and then the row enters", () => {
    const rising = (rows) =>
      ticking({ saw: 1 }, { rise: { every: 1 } }, [rescuer("saw", ["topped-out"], clearRows(rows))], {});
    expect(endOf(rising(0).play(idle))).toBe("over: topped-out");
    const turn = rising(2).play(idle, booster("saw"));
    expect([endOf(turn), eventsOf(turn, "spawned").length]).toEqual(["playing", 4]);
  });

  it("a full well pauses for a booster that empties it, and then a piece enters", () => {
    const level = { preset: "quadDrop", board: "../../AB/BA" };
    const { play } = scene(level, { boosters: { saw: 1 }, mechanics: [rescuer("saw", ["stuck"], clearRows(4))] });
    const turn = play(drop(0), booster("saw"));
    expect([endOf({ state: turn.before }), endOf(turn), turn.state.piece]).toEqual([
      "lastChance: stuck",
      "playing",
      at(0, 0),
    ]);
  });

  it("cleared with a goal unmet pauses for a booster that brings pieces", () => {
    const level = { preset: "sameGame", board: "AA", goals: [{ color: 0, count: 4 }] };
    const sow = rescuer("sow", ["cleared"], (context) => {
      for (const cell of context.cells()) context.place(cell, { kind: "plain", color: 0 });
    });
    const { play } = scene(level, { boosters: { sow: 1 }, mechanics: [sow] });
    const tap = { type: "tap", at: at(0, 0) };
    const turns = [play(tap), play(tap, resign), play(tap, booster("sow"), tap)];
    expect(turns.map(endOf)).toEqual(["lastChance: cleared", "lost: cleared", "won: goals"]);
  });

  it("out-of-time pauses only for a booster that wins, since the time stays up", () => {
    const timed = (points) =>
      ticking(
        { gift: 1 },
        { time: 60, target: 100 },
        [rescuer("gift", ["out-of-time"], (context) => context.score(points))],
        {},
      );
    expect(endOf(timed(1).play(tick(60)))).toBe("lost: out-of-time");
    expect(endOf(timed(100).play(tick(60), booster("gift")))).toBe("won: out-of-time");
  });
});

it("keeps a game in its scene until the countdown there is gone", () => {
  const scenes = [
    { at: at(0, 0), width: 4, height: 3, goals: [0] },
    { at: at(0, 1), width: 4, height: 2 },
  ];
  const goals = [
    { color: 0, count: 1 },
    { color: 1, count: 3 },
  ];
  const pliers = rescuer("pliers", ["countdown"], (context, cell) => context.hit([cell]), 1);
  const { play } = ticking({ pliers: 2 }, { scenes, goals }, [pliers]);
  const cuts = [at(0, 0), at(3, 0)].map((cell) => booster("pliers", { at: cell }));
  const turns = [play(idle, cuts[0]), play(idle, ...cuts)];
  expect(turns.map((turn) => [endOf(turn), turn.state.scene])).toEqual([
    ["lastChance: countdown", 0],
    ["playing", 1],
  ]);
});

describe("the event booster", () => {
  it.each([hammer(0, 0), booster("shuffle"), defuse, extraMoves])(
    "begins the turn of $name, in its first step",
    (move) => {
      const [first, second] = ticking({ [move.name]: 1 }, { moves: 5 }).play(move).events;
      expect(first).toEqual({ type: "booster", name: move.name, step: 0, wave: 0 });
      expect(second.step).toBe(0);
    },
  );

  it("has its tick in a paced game", () => {
    expect(ticking({ defuse: 1 }, { pace: true }).play(tick(7), defuse).events[0]).toMatchObject({
      type: "booster",
      tick: 7,
    });
  });
});

describe("Hourglass", () => {
  const game = createGame(hourglass);

  it("is lost to a countdown less often by a bot that holds defuses", () => {
    const lossesWith = (boosters) =>
      simulate(game, { bot: "greedy", games: 40, seed: 1, boosters }).endings.countdown ?? 0;
    expect(lossesWith({ defuse: 3 })).toBeLessThan(lossesWith({}) / 4);
  });

  it("gives a paced player the same game", () => {
    const options = { bot: "random", seed: 1, boosters: { defuse: 2, extraMoves: 1 } };
    const { moves, state } = playGame(game, options);
    const paced = createGame({ ...hourglass, pace: true });
    const waiting = playGame(paced, options);
    expect([moves, state.boosters.defuse < 2]).toEqual([waiting.moves.filter(({ type }) => type !== "tick"), true]);
    expect(playAll(paced, paced.start(1, { boosters: options.boosters }), waiting.moves).state).toMatchObject(state);
  });
});

it.each([{}, { pace: true }])("keeps every promise through last chances, in a level with %j", (fields) => {
  const pliers = rescuer("pliers", ["countdown"], (context, cell) => context.hit([cell]), 1);
  const mechanics = [asking("end", "poison"), rescuer("antidote", ["poison"]), pliers];
  const { game } = ticking({}, { refill: true, moves: 3, target: 5000, ...fields }, mechanics);
  checkGame(game, { runs: 15, seed: 1 });
});
