import { createGame, findLanding, levelWarnings, listTiles, neighbors } from "tilefall";
import * as lean from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { expectSoundInHurry, expectWaitingIsTurnBased, PACE, toRest } from "../support/pace.js";
import { endOf, kindsOn, layersAt, layersOf, scene } from "../support/scene.js";
import { at, cells, eventsOf, hammer, pointsOf, shoot, show, throughJson, thrown, thrownBy } from "../support/words.js";

const ROW = Math.sqrt(3) / 2;
const UP = shoot(0, -1);

/** Rows, and empty ones below them. */
function ceiling(rows, height = 6) {
  const given = rows.split("/");
  return [...given, ...Array(height - given.length).fill(".".repeat(given[0].length))];
}

const bubbles = (rows, pieces, fields = {}, maps = [], options = {}) =>
  scene(
    {
      preset: "bubbles",
      board: ceiling(rows),
      pieces,
      layers: layersOf(...maps.map((map) => ceiling(map))),
      ...fields,
    },
    options,
  );
const top = ({ state }) => show(state.board).replace(/(\/\.+)+$/, "");
const targetOf = (game, state, move) => findLanding(game, state, move)[0].to;
const dropped = (turn) => eventsOf(turn, "removed").filter(({ cause }) => cause === "drop");

/** The states of a few games of random shots. */
function someStates(game, games, shots) {
  const { below } = chanceOf("shots");
  const states = [];
  for (let seed = 0; seed < games; seed++) {
    let state = game.start(seed);
    for (let n = 0; n < shots && state.status === "playing"; n++) {
      states.push(state);
      ({ state } = game.play(state, shoot(below(4001) - 2000, -1000)));
    }
  }
  return states;
}

describe("a shot", () => {
  it("starts midway between the walls, turns back half a diameter from each, and stops at the ceiling", () => {
    const { game, state, play } = bubbles("A...", ["B"]);
    const [{ corners, to, tile }] = findLanding(game, state, shoot(3, -2));
    const start = 0.5 + 6 * ROW;
    const expected = [
      [2.25, start],
      [4, start - 1.75 / 1.5],
      [0.5, start - 5.25 / 1.5],
      [0.5 + 1.5 * (start - 0.5) - 5.25, 0.5],
    ];
    expect(corners).toEqual(expected.map(([x, y]) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) })));
    expect(play(shoot(3, -2)).events[0]).toMatchObject({ type: "spawned", cause: "shoot", tile, at: to, corners });
    expect(to).toEqual(at(3, 0));
  });

  it("stops 0.85 from a bubble, and takes the nearest cell that can hold it", () => {
    const { game, state } = bubbles("..A.", ["B"]);
    const [{ corners, to }] = findLanding(game, state, UP);
    expect([Math.hypot(corners[1].x - 2.5, corners[1].y - 0.5), to]).toEqual([expect.closeTo(0.85, 9), at(1, 1)]);
  });

  it("flies over holes, and never lands in one", () => {
    expect(top(bubbles("A.#./.#..", ["B"]).play(UP))).toBe("AB#./.#..");
    expect(bubbles("A###/####", ["B"]).state).toMatchObject({ status: "over", reason: "stuck" });
  });

  it("takes whole numbers that go up and are not too flat", () => {
    const { reject } = bubbles("A...", []);
    const wrong = [
      shoot(0, 0),
      shoot(0, 1),
      shoot(13, -1),
      shoot(-25, -2),
      shoot(0.5, -1),
      shoot(0, -10_001),
      shoot(10_001, -9000),
      shoot("1", -1),
    ];
    expect(wrong.map(reject)).toEqual(Array(8).fill("bad-move"));
    expect([shoot(12, -1), shoot(-12, -1), shoot(-10_000, -10_000)].map(reject)).toEqual(Array(3).fill(undefined));
  });

  it("lands where small steps take it", () => {
    const game = createGame({ preset: "bubbles" });
    const { below } = chanceOf("steps");
    for (const state of someStates(game, 4, 8)) {
      const centers = listTiles(state.board).map(({ at }) => [at.col + 0.5 + (at.row % 2) / 2, 0.5 + at.row * ROW]);
      const move = shoot(below(8001) - 4000, -1000);
      let [x, y] = [4.25, 0.5 + 12 * ROW];
      const [dx, dy] = [move.dx, move.dy].map((part) => (0.005 * part) / Math.hypot(move.dx, move.dy));
      const folded = () => 0.5 + Math.abs(((((x - 0.5 + 7.5) % 15) + 15) % 15) - 7.5);
      while (y > 0.5 && centers.every(([a, b]) => (a - folded()) ** 2 + (b - y) ** 2 > 0.85 ** 2))
        [x, y] = [x + dx, y + dy];
      const stop = findLanding(game, state, move)[0].corners.at(-1);
      expect(Math.hypot(stop.x - folded(), stop.y - y)).toBeLessThan(0.006);
    }
  });

  it("is listed once for each cell, and for nearly every cell that any shot reaches", () => {
    const game = createGame({ preset: "bubbles" });
    let [reached, missed] = [0, 0];
    for (const state of someStates(game, 2, 3)) {
      const listed = game.legalMoves(state).map((move) => JSON.stringify(targetOf(game, state, move)));
      expect(new Set(listed).size).toBe(listed.length);
      const sweep = Array.from({ length: 601 }, (_, n) => shoot(3 * n - 900, Math.abs(3 * n - 900) - 1000));
      const all = new Set(sweep.map((move) => JSON.stringify(targetOf(game, state, move))));
      reached += all.size;
      missed += [...all].filter((cell) => !listed.includes(cell)).length;
    }
    expect(missed / reached).toBeLessThan(0.02);
  });
});

describe("a clearing of bubbles", () => {
  it("takes only the group that the shot joins, at 10 each", () => {
    const { play } = bubbles(".AA.BBB", ["A"]);
    const turn = play(shoot(-2, -6));
    expect([top(turn), pointsOf(turn)]).toEqual(["....BBB", [30]]);
    expect(top(bubbles("B.A.", ["A"]).play(UP))).toBe("B.A./.A..");
  });

  it("drops what no longer hangs in the same wave, which a preview shows", () => {
    const { game, state, play } = bubbles("AA..D/B..../C....", ["A"]);
    const turn = play(UP);
    expect([top(turn), pointsOf(turn, 1)]).toEqual(["....D", [30, 40]]);
    expect(dropped(turn).map(({ at, wave }) => [at, wave])).toEqual(cells("01 02").map((cell) => [cell, 1]));
    expect(game.preview(state, UP)).toEqual(cells("00 10 20 01 02"));
  });

  it("counts up to 17 of those that drop", () => {
    const board = ceiling("A....D/BCBC../BCBCB./CBCBC./BCBCB.");
    const turn = scene({ preset: "bubbles", board }).play(hammer(0, 0));
    expect([dropped(turn).length, pointsOf(turn)]).toEqual([19, [10, 10 * 2 ** 17]]);
  });

  it("drops blockers and covers too, which counts toward goals", () => {
    const goals = [{ kind: "stone" }, { kind: "crate" }, { kind: "lock" }, { kind: "jelly" }];
    const { play } = bubbles("AA..D/B..../B....", ["A"], { goals }, ["...../...../l..../C..../s....", "...../j...."]);
    expect([kindsOn(play(UP)), endOf(play(UP))]).toEqual([[], "won: goals"]);
  });

  it("hits what is brittle beside it", () => {
    expect(kindsOn(bubbles(".A..D", ["A", "A"], {}, ["I...."]).play(UP, UP))).toEqual(["icing 0,0"]);
  });

  it("drops what a mechanic has cut loose", () => {
    const thief = { name: "thief", afterMove: (context) => context.remove(at(0, 0)) };
    expect(top(bubbles("A...D/B....", ["C"], {}, [], { mechanics: [thief] }).play(UP))).toBe("..C.D");
  });

  it("drops that before any row comes, and then lets the hooks at rest see it", () => {
    const thief = { name: "thief", afterMove: (context) => cells("00 20").forEach((cell) => context.remove(cell)) };
    const robbed = (fields) => bubbles("A..../B....", ["C"], fields, [], { mechanics: [thief] }).play(UP);
    expect(endOf(robbed({ rise: { every: 1 } }))).toBe("won: cleared");
    const layers = layersAt(ceiling("....."), { "01": ["jelly", "buried"] });
    expect(endOf(robbed({ layers, goals: [{ kind: "buried" }] }))).toBe("won: goals");
  });

  it("drops what a mechanic cuts loose at the start", () => {
    const thief = { name: "thief", onStart: (context) => context.remove(at(0, 0)) };
    expect(top(bubbles("A...D/B....", [], {}, [], { mechanics: [thief] }))).toBe("....D");
  });

  it("hits the floor under a blocker that drops, so no warning calls that out of reach", () => {
    const over = (map) => bubbles("AA..D", ["A"], { goals: [{ kind: "jelly" }] }, [map, map.replace("s", "j")]);
    const { game, play } = over("...../s....");
    expect([endOf(play(UP)), levelWarnings(game)]).toEqual(["won: goals", []]);
    expect(levelWarnings(over("...s.").game)).toEqual([expect.stringMatching(/out of reach/)]);
  });
});

describe("the hand of bubbles", () => {
  it("moves up, keeps its colors, and draws only those that are left once the shot is at rest", () => {
    for (let seed = 0; seed < 10; seed++) {
      const turn = bubbles("AA..D/B....", ["A", "B"], {}, [], { seed }).play(UP);
      expect(eventsOf(turn, "hand").map(({ hand }) => hand)).toEqual([
        ["B", null],
        ["B", "D"],
      ]);
    }
  });

  it("follows the weights, unless only colors of no weight are left", () => {
    const handOf = (rows) => bubbles(rows, [], { weights: [1, 0, 1, 1, 1] }).state.hand;
    expect([handOf("AB.."), handOf("B...")]).toEqual([
      ["A", "A"],
      ["B", "B"],
    ]);
  });

  it.each([[["A"]], [["A", null]], [["AA", "A"]], [["F", "A"]]])("is refused in a save as %j", (hand) => {
    const { game, state } = bubbles("A...", []);
    expect(() => game.restore({ ...throughJson(state), hand })).toThrow(thrown("bad-state", /hand/));
  });
});

describe("a game of bubbles", () => {
  it.each([
    [12, 5],
    [7, 2],
    [20, 8],
  ])("deals the top rows of a board %i high", (height, rows) => {
    for (const rise of [null, { every: 3 }]) {
      const { board } = createGame({ preset: "bubbles", board: { width: 3, height }, rise }).start(1);
      expect(listTiles(board).map(({ at }) => at.row)).toEqual(
        Array.from({ length: 3 * rows }, (_, n) => Math.floor(n / 3)),
      );
    }
  });

  it("is won with an empty board, even with a row due, unless a goal is unmet", () => {
    const endWith = (fields) => endOf(bubbles(".AA.", ["A"], fields).play(UP));
    expect([{}, { rise: { every: 1 } }, { target: 1000 }, { goals: [{ color: 0, count: 9 }] }].map(endWith)).toEqual([
      "won: cleared",
      "won: cleared",
      "won: cleared",
      "lost: cleared",
    ]);
  });

  it("has goals of a color with no count", () => {
    expect(endOf(bubbles("AA..D", ["A"], { goals: [{ color: 0 }] }).play(UP))).toBe("won: goals");
  });

  it("has goals of a color that only its pieces bring, in a lean game too", () => {
    const level = { board: ceiling("AA..."), pieces: ["C", "C", "C"], goals: [{ color: 2, count: 3 }] };
    expect(lean.defineGame(lean.bubbles, level).fingerprint).toBe(
      createGame({ preset: "bubbles", ...level }).fingerprint,
    );
  });

  it("shows a veto each shot as legalMoves lists it", () => {
    const straight = { name: "straight", veto: (_, { dx }) => (dx === 0 ? undefined : "blocked") };
    const { game, state, reject } = bubbles("A.B.", [], {}, [], { mechanics: [straight] });
    expect([game.legalMoves(state), reject(shoot(-1, -100))]).toEqual([[shoot(0, -10_000)], undefined]);
  });

  it("ends when a bubble stays in the last row, but not when it clears there", () => {
    const endWith = (piece) => endOf(bubbles("D.B./.C../..B./.A../..A.", [piece]).play(UP));
    expect(["B", "A"].map(endWith)).toEqual(["over: topped-out", "playing"]);
  });

  it("gets two rows from the top, so that every bubble keeps its neighbors", () => {
    const { play } = bubbles("ABCD/BC..", ["E"], { rise: { every: 1 } }, ["l..."]);
    const turn = play(shoot(1, -4));
    const pairsOf = (board, ids) =>
      listTiles(board)
        .filter(({ tile, layer }) => layer === "piece" && ids.includes(tile.id))
        .flatMap(({ tile, at }) =>
          neighbors(board, at).flatMap((cell) =>
            listTiles(board)
              .filter((other) => other.at.col === cell.col && other.at.row === cell.row && ids.includes(other.tile.id))
              .map((other) => [tile.id, other.tile.id]),
          ),
        );
    const ids = listTiles(turn.before.board).map(({ tile }) => tile.id);
    expect(top(turn)).toMatch(/^[A-E]{4}\/[A-E]{4}\/ABCD\/BC/);
    expect(pairsOf(turn.state.board, ids)).toEqual(pairsOf(turn.before.board, ids));
    expect(kindsOn(turn)).toEqual(["lock 0,2"]);
    expect(
      eventsOf(turn, "spawned")
        .slice(1)
        .map(({ from }) => from.row),
    ).toEqual([-2, -2, -2, -2, -1, -1, -1, -1]);
    expect(endOf(play(shoot(1, -4), UP))).toBe("over: topped-out");
  });

  it.each([
    [{ tiling: "square" }, /tiling must be "hexRows" with input "shoot"/],
    [{ gravity: "down" }, /gravity.*hexRows|hexRows.*gravity/],
    [{ board: "A.../..B./...." }, /the bubble at .* does not hang/],
    [{ board: "A/././.", layers: layersOf("././c/.") }, /the bubble at .* does not hang/],
    [{ pieces: ["AB"] }, /pieces\[0\] must be one of the level's colors/],
    [{ pieces: ["F"] }, /pieces\[0\] must be one/],
    [{ refill: true }, /refill must be false with input "shoot"/],
    [{ walls: [{ from: at(0, 0), to: at(1, 0) }] }, /walls have no meaning with input "shoot"/],
    [{ match: { full: true } }, /match.full needs the built-in input "place"/],
  ])("refuses %j", (fields, message) => {
    expect(thrownBy(() => createGame({ preset: "bubbles", ...fields }))).toEqual(thrown("bad-level", message));
  });

  it("follows a script with any shot that lands in the same cell", () => {
    const { reject } = bubbles("..A.", [], { script: [UP] });
    expect([shoot(-1, -100), shoot(-1, -2)].map(reject)).toEqual([undefined, "scripted"]);
  });

  it("replays from a link", () => {
    const game = createGame({ preset: "bubbles" });
    const moves = [shoot(-10_000, -10_000), shoot(12, -1), UP, shoot(-300, -9700), shoot(0, -10_000)];
    const replay = decodeReplay(encodeReplay(record(game, 1, moves)));
    expect([replay.moves, verify(game, 1, replay).ok]).toEqual([moves, true]);
  });

  it("with pace, gives a shot longer than a swap unless the level says how long", () => {
    const ticksOf = (pace) => {
      const { game, play } = bubbles("A...", ["B"], { pace });
      return [toRest(game, play(UP).state).ticks, game.fingerprint];
    };
    expect(ticksOf(true)).toEqual(ticksOf({ move: 30 }));
    expect(ticksOf({ move: 10 })).toEqual([10, expect.not.stringMatching(ticksOf(true)[1])]);
  });

  it("with pace, takes the next shot at rest", () => {
    const { game, play } = bubbles("AA..D", ["A"], { pace: PACE });
    const { state } = play(UP);
    expect([game.play(state, UP).reason, game.legalMoves(state)]).toEqual(["busy", []]);
    expectWaitingIsTurnBased({ preset: "bubbles", colors: 3, rise: { every: 5 } }, 1, { moves: 10 });
    expectSoundInHurry({ preset: "bubbles", colors: 3 }, 1);
  });
});
