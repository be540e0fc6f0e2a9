import { createGame, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { endOf, kindsOn, legend, playAll, removedIn, scene } from "../support/scene.js";
import { at, booster, eventsOf, pointsOf, show, swapOf, thrownBy, throughJson } from "../support/words.js";

const LEVEL = { preset: "matchThree", board: "AABA#EF/CDEC#.D", refill: false, mustMatch: false };
const match = swapOf(at(3, 0), at(2, 0));
const idle = swapOf(at(0, 1), at(1, 1));
const custom = (name, data?) => ({ type: "custom", name, data });

/** A game with one mechanic. Its kind `gem`, if it has one, goes where the map has a g. */
function withMechanic(parts, map?, fields = {}) {
  const layers = map ? [{ rows: map, legend: { ...legend, g: { kind: "gem" } } }] : [];
  return scene(
    { ...LEVEL, layers, ...fields },
    { mechanics: [{ name: "mine", ...parts }], boosters: parts.boosters ? { wand: 1 } : { hammer: 9 } },
  );
}
const afterMove = (hook, fields?) => withMechanic({ afterMove: hook }, undefined, fields);

describe("a mechanic", () => {
  it("runs its hooks in order: hit, match, end of move for a kind, end of move", () => {
    const calls = [];
    const note = (name) => () => void calls.push(name);
    const gem = { layer: "piece", brittle: true, onHit: note("hit"), afterMove: note("kind") };
    withMechanic({ kinds: { gem }, onMatch: note("match"), afterMove: note("end") }, "......./g......").play(match);
    expect(calls).toEqual(["hit", "match", "kind", "end"]);
  });

  it("is given a built-in kind with only the fields that it has, and its own kind as the same object", () => {
    const gem = { layer: "piece" };
    const seen = {};
    const look = (context) => {
      seen.gem = context.kindOf(context.tileAt(at(0, 1)));
      context.place(at(0, 0), { kind: "crate" });
      seen.crate = context.kindOf(context.tileAt(at(0, 0)));
    };
    withMechanic({ kinds: { gem }, afterMove: look }, "......./g......").play(match);
    expect(seen.gem).toBe(gem);
    expect(seen.crate).toMatchObject({ layer: "piece", brittle: true });
    expect(Object.values(seen.crate)).not.toContain(undefined);
  });

  it("moves several tiles at once, and what it changes settles and cascades", () => {
    const turn = afterMove((context) =>
      context.move([
        { from: at(2, 0), to: at(3, 0) },
        { from: at(3, 0), to: at(2, 0) },
      ]),
    ).play(idle);
    const [first, ...others] = eventsOf(turn, "moved").filter(({ cause }) => cause === "mine");
    expect(others).toMatchObject([{ step: first.step }]);
    expect([show(turn.state.board), turn.state.score]).toEqual(["...B#.F/DCEC#ED", 300]);
  });

  it("places, changes, removes and hits, and the events say so", () => {
    const turn = afterMove((context) => {
      context.place(at(0, 0), { kind: "crate", hits: 3 });
      context.change(at(1, 0), { kind: "fish", color: 6 });
      context.remove(at(2, 0));
      context.hit([at(0, 0), at(3, 0), at(4, 0), at(99, 0)]);
    }).play(idle);
    expect([show(turn.state.board), kindsOn(turn)]).toEqual(["*G..#.F/DCEC#ED", ["crate(2) 0,0", "fish 1,0"]]);
  });

  it("scores, adds moves, emits and loses", () => {
    const turn = afterMove(
      (context) => {
        context.score(-5, at(1, 0));
        context.addMoves(2);
        context.emit("boo", { loud: true });
        context.lose("haunted");
      },
      { moves: 3 },
    ).play(idle);
    expect(turn.state).toMatchObject({ score: -5, movesLeft: 4, status: "lost", reason: "haunted" });
    expect([...eventsOf(turn, "scored"), ...eventsOf(turn, "custom")]).toMatchObject([
      { at: at(1, 0), cause: "mine" },
      { name: "boo", data: { loud: true } },
    ]);
  });

  it("keeps JSON of its own, which is saved and restored with the game", () => {
    const { game, play } = withMechanic({
      state: { rolls: [] },
      checkState: (state) => (Array.isArray(state?.rolls) ? undefined : "rolls must be a list"),
      afterMove: (context) => void (context.state = { rolls: [...context.state.rolls, context.draw(1000)] }),
    });
    const saved = throughJson(play(idle).state);
    const { state } = playAll(game, game.restore(saved), [idle]);
    expect(state).toEqual(play(idle, idle).state);
    expect(new Set(state.mechanics.mine.rolls).size).toBe(2);
    expect(thrownBy(() => game.restore({ ...saved, mechanics: { mine: {} } }))).toMatchObject({
      code: "bad-state",
      message: expect.stringContaining("rolls must be a list"),
    });
  });

  it("brings a special piece, which figures can make and previews foresee", () => {
    const gem = { layer: "piece", colored: true, fire: (context) => ({ cells: [at(context.draw(4), 1)] }) };
    const { game, state, play } = withMechanic({ kinds: { gem } }, "g....../.......", {
      specials: [{ figure: "row", kind: "gem" }],
    });
    const turn = play(match);
    expect(removedIn(turn)).toMatch(/^xxx\.{4}\/\.*x\.*$/);
    expect(game.preview(state, match)).toContainEqual(eventsOf(turn, "triggered")[0].cells[0]);
    expect(kindsOn(turn)).toEqual([expect.stringMatching(/^gem 2,/)]);
  });

  it("brings a kind that a goal counts as it is placed", () => {
    const onMatch = (context, { cells }) => cells.forEach((cell) => context.place(cell, { kind: "gem" }));
    const parts = { kinds: { gem: { layer: "floor", indestructible: true, countsWhenPlaced: true } }, onMatch };
    expect(endOf(withMechanic(parts, undefined, { goals: [{ kind: "gem", count: 3 }] }).play(match))).toBe(
      "won: goals",
    );
  });

  it("brings a scoring rule", () => {
    const scoring = {
      odd: { points: ({ size, color, wave }) => 100 * size + 10 * color + wave, win: ({ piecesLeft }) => piecesLeft },
    };
    expect(
      pointsOf(withMechanic({ scoring }, undefined, { scoring: "odd", goals: [{ color: 0 }] }).play(match)),
    ).toEqual([301, 8]);
  });

  it("brings a booster and a custom move, which can refuse and which spend no move", () => {
    const paint = (context, cell) => context.change(cell, { color: 6 });
    const { play, reject } = withMechanic({
      boosters: {
        wand: { cells: 1, check: (context, cell) => (context.tileAt(cell) ? undefined : "blocked"), use: paint },
      },
      moves: {
        paint: {
          check: (_, col) => (col === 1 ? undefined : "too-far"),
          make: (context, col) => paint(context, at(col, 0)),
        },
      },
    });
    const { state } = play(booster("wand", { at: at(0, 0) }), custom("paint", 1));
    expect([show(state.board).slice(0, 4), state.movesPlayed]).toEqual(["GGBA", 0]);
    expect([
      reject(booster("wand", { at: at(5, 1) })),
      reject(custom("paint", 2)),
      reject(custom("paint", () => 1)),
    ]).toEqual(["blocked", "too-far", "bad-move"]);
  });

  it("plays only in a level that names it, or that names none", () => {
    const mechanics = [{ name: "tip", afterMove: (context) => context.score(1) }];
    const scoreWith = (fields) => scene({ ...LEVEL, ...fields }, { mechanics }).play(idle).state.score;
    expect([scoreWith({}), scoreWith({ mechanics: ["tip"] }), scoreWith({ mechanics: [] })]).toEqual([1, 1, 0]);
  });

  it("that never lets the board rest ends the game at wave 1,000", () => {
    const gem = { layer: "piece", isDue: () => true, onHit: () => undefined };
    const turn = withMechanic({ kinds: { gem } }, "......./...g...").play(match);
    expect(turn.events.at(-1)).toMatchObject({ type: "ended", reason: "runaway", wave: 1000 });
  });
});

describe("a mechanic that goes wrong", () => {
  const forever = (step) => (context) => {
    for (let turns = 0; turns < 1e7; turns++) step(context);
  };

  it.each([
    ["throws", () => JSON.parse("{"), /JSON/],
    ["loops on tiles", forever((context) => context.tileAt(at(0, 0))), /loop/],
    ["loops on draws", forever((context) => context.draw(2)), /loop/],
    ["loops on goals", forever((context) => context.goals), /loop/],
    ["loops on what was removed", forever((context) => context.removed("crate")), /loop/],
    [
      "recurses",
      function again() {
        again();
      },
      /stack/,
    ],
    ["moves a tile onto another", (context) => context.move([{ from: at(0, 0), to: at(1, 0) }]), /cell/],
    ["moves a tile into a hole", (context) => context.move([{ from: at(0, 0), to: at(4, 0) }]), /column 4, row 0/],
    ["moves what is not there", (context) => context.move([{ from: at(5, 0), to: at(0, 0) }]), /column 5, row 0/],
    ["places an unknown kind", (context) => context.place(at(0, 0), { kind: "jely" }), /Did you mean "jelly"/],
    [
      "places a color that the level lacks",
      (context) => context.place(at(0, 0), { kind: "plain", color: 7 }),
      /color must be/,
    ],
    ["changes a piece into a floor", (context) => context.change(at(0, 0), { kind: "jelly" }), /another layer/],
    ["scores a fraction", (context) => context.score(0.5), /points must be an integer/],
    ["draws from nothing", (context) => context.draw(0), /bound must be/],
    ["keeps what is not JSON", (context) => void (context.state = new Set()), /must be JSON/],
  ])("gives an error that names it when it %s, and spoils neither state nor game", (_, fault, message) => {
    let isBroken = false;
    const { game, state, play } = afterMove((context) => {
      context.score(1);
      if (isBroken) fault(context);
    });
    const [saved, expected] = [throughJson(state), play(idle).state];
    isBroken = true;
    const error = thrownBy(() => game.play(state, idle));
    expect([error.code, error.message]).toEqual(["bad-mechanic", expect.stringMatching(/^mechanic "mine"/)]);
    expect(error.message).toMatch(message);
    isBroken = false;
    expect([state, play(idle).state]).toEqual([saved, expected]);
  });

  it.each([
    ["a scoring rule that gives NaN", { scoring: { odd: { points: () => NaN } } }, undefined, { scoring: "odd" }],
    [
      "a special piece that gives no blast",
      { kinds: { gem: { layer: "piece", colored: true, fire: () => undefined } } },
      "g....../.......",
    ],
    ["a hit that throws", { kinds: { gem: { layer: "floor", onHit: () => JSON.parse("{") } } }, "g....../......."],
  ])("is named for %s", (_, ...setup) => {
    expect(thrownBy(() => withMechanic(...setup).play(match))).toMatchObject({
      code: "bad-mechanic",
      message: expect.stringContaining('"mine"'),
    });
  });

  it("cannot reach the caller's state through the data of a tile", () => {
    const gem = {
      layer: "piece",
      data: { age: 0 },
      afterMove: (_, [{ tile }]) => void Reflect.set(tile.data, "age", 1),
    };
    const { game, state } = withMechanic({ kinds: { gem } }, "......./...g...");
    game.play(state, idle);
    expect(tileAt(state.board, at(3, 1)).data).toEqual({ age: 0 });
  });

  it("cannot keep one wave going for ever", () => {
    let shots = 0;
    const fire = (context) => {
      if (++shots < 1e6) context.swap(at(0, 0), at(1, 0));
      return { cells: [], stays: {} };
    };
    const { play } = withMechanic({ kinds: { gem: { layer: "piece", fire } } }, "gg...../.......");
    expect(endOf(play(swapOf(at(0, 0), at(1, 0))))).toBe("over: runaway");
  });

  it("cannot use its context after its hook has returned", () => {
    let kept;
    afterMove((context) => void (kept = context)).play(idle);
    expect(() => kept.remove(at(0, 0))).toThrow(/its hook/);
  });

  it.each([
    [{}, /mechanics must be a list/],
    [[{}], /mechanics\[0\]\.name/],
    [[{ name: "a" }, { name: "a" }], /"a": .*taken/],
    [[{ name: "a", aftermove() {} }], /Did you mean "afterMove"/],
    [[{ name: "a", kinds: { jelly: { layer: "floor" } } }], /"a": the name "jelly" is taken/],
    [[{ name: "a", kinds: { gem: { layer: "flor" } } }], /Did you mean "floor"/],
    [[{ name: "a", scoring: { waves: { points: () => 1 } } }], /"a": the name "waves" is taken/],
  ])("is refused by createGame for %j", (mechanics, message) => {
    expect(thrownBy(() => createGame(LEVEL, mechanics))).toMatchObject({
      code: "bad-mechanic",
      message: expect.stringMatching(message),
    });
  });
});
