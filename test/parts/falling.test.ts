import { createGame, findLanding, findMatches, listTiles, tileAt } from "tilefall";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { kit, randomTurns } from "../support/player.js";
import { endOf, scene } from "../support/scene.js";
import { spin, stack, stackOf, steer, well, wellLevel } from "../support/wells.js";
import { at, drop, eventsOf, hammer, pointsOf, show, thrownBy, throughJson, tick } from "../support/words.js";

const REAL_TIME = { clock: { fallTicks: 1, sweepTicks: 0 } };
/** A column of the given height, in which nothing matches. */
const tower = (col, height, top = "") =>
  [...top, ..."CDCDCDCDCDCDCDCD"].slice(0, height).map((sign) => ".".repeat(col) + sign);
const beside = (...towers) =>
  towers[0].map((_, row) => towers.reduce((line, rows) => line + rows[row].slice(line.length), "")).join("/");
const pieceOf = ({ game, state }) => findLanding(game, state).map(({ from }) => `${from.col},${from.row}`);
const problemsOf = (level) => thrownBy(() => createGame(level)).problems;

describe("a column", () => {
  it.each([
    [0, "A/B/C"],
    [1, "C/A/B"],
    [2, "B/C/A"],
    [3, "A/B/C"],
    [-1, "B/C/A"],
  ])("lands after %i turns as %s", (turns, rows) => {
    expect(stackOf(well("columns", "", { pieces: ["A/B/C"] }).play(drop(0, turns)), 3)).toBe(rows);
  });

  it("pays 30 for each tile of a line past the second, times the wave", () => {
    const turn = well("columns", "B/A/A", { pieces: ["A/B/B"] }).play(drop(0));
    expect([pointsOf(turn, 1), pointsOf(turn, 2)]).toEqual([[30], [60]]);
    expect(pointsOf(well("columns", "A/A", { pieces: ["A/A/A"] }).play(drop(0)))).toEqual([90]);
  });

  it("ends the game when any tile stays in the three entry rows", () => {
    const fill = (height) => well("columns", tower(0, height).join("/"), { pieces: ["A/B/A"] }).play(drop(0));
    expect([endOf(fill(10)), endOf(fill(11))]).toEqual(["playing", "over: stuck"]);
  });
});

describe("a pair", () => {
  it("turns about the tile that entered lowest", () => {
    const { game, play } = well("pairs", "", { pieces: ["A/B"] });
    const after = (...moves) => pieceOf({ game, ...play(...moves) });
    expect([after(), after(spin()), after(spin(), spin()), after(spin("ccw"))]).toEqual([
      ["2,0", "2,1"],
      ["3,1", "2,1"],
      ["2,2", "2,1"],
      ["1,1", "2,1"],
    ]);
  });

  it("is pushed away from a wall or the floor when it spins", () => {
    const { game, play } = well("pairs", "", REAL_TIME);
    expect(pieceOf({ game, ...play(steer(-1), steer(-1), spin("ccw")) })).toEqual(["0,1", "1,1"]);
    expect(pieceOf({ game, ...play(spin(), tick(13), spin()) })).toEqual(["2,14", "2,13"]);
  });

  it("does not spin in a shaft, but a drop can turn it over", () => {
    const { game, play } = well("pairs", beside(tower(1, 4), tower(3, 4)), { ...REAL_TIME, pieces: ["A/B"] });
    const { state } = play(tick(13));
    expect(game.play(state, spin()).reason).toBe("blocked");
    expect(game.legalMoves(state)).toEqual([drop(2, 0), drop(2, 2)]);
    expect(tileAt(game.play(state, drop(2, 2)).state.board, at(2, 14)).color).toBe(0);
  });

  it("is pushed up 8 times at most, in a save too", () => {
    const { game, play } = well("pairs", "", REAL_TIME);
    const stalls = Array(8).fill([spin(), spin("ccw"), tick(1)]);
    const { state } = play(spin(), tick(13), ...stalls.flat());
    expect([state.movesPlayed, game.play(game.restore(throughJson(state)), spin()).reason]).toEqual([0, "blocked"]);
    expect(game.play(state, tick(1)).state.spun).toBeUndefined();
  });

  it("takes garbage beside a group along, for no points", () => {
    const turn = well("pairs", "Axx/Axx", { pieces: ["A/A"] }).play(drop(0));
    expect([stackOf(turn), pointsOf(turn)]).toEqual(["..*/..*", [40]]);
  });

  it.each([
    ["a group of five", "A/A/A", "A/A", [100]],
    ["two colors", "AB/AB/AB", "AB", [240]],
    ["a chain of two", "AB/AB/AB", "B/A", [40, 320]],
  ])("scores %s by the wave", (_, rows, piece, points) => {
    const lies = !piece.includes("/");
    const { play } = well("pairs", rows, { pieces: [lies ? "A/B" : piece] });
    expect(pointsOf(play(drop(0, lies ? 3 : 0)))).toEqual(points);
  });
});

describe("hidden rows", () => {
  it("match nothing until their tiles fall, and lose what lands above them", () => {
    const { play } = well("pairs", tower(0, 12, "AAA").join("/"), { pieces: ["B/A"] });
    const lost = eventsOf(play(drop(0)), "removed");
    expect(lost).toMatchObject([{ tile: { color: 1 }, at: at(0, 1), cause: "overflow", wave: 0 }]);
    expect(pointsOf(play(drop(0), hammer(0, 14)), 2)).toEqual([320]);
  });

  it("take no hit, from a match beside them or from a booster", () => {
    const { play, reject } = well("pairs", ["x", ...tower(0, 12, "AAA")].join("/"));
    expect(reject(hammer(0, 2))).toBe("blocked");
    expect(stackOf(play(hammer(0, 3))).slice(0, 3)).toBe("*/A");
    const rows = ["x.", "A.", "A.", ...tower(0, 10).map((sign) => sign + (sign === "C" ? "D" : "C"))].join("/");
    expect(stackOf(well("pairs", rows, { pieces: ["A/A"] }).play(drop(1)))[0]).toBe("*");
  });

  it("close a column to pieces once its top one is taken", () => {
    const { game, state, reject } = well("pairs", tower(3, 13).join("/"));
    expect([reject(steer(1)), reject(drop(5)), reject(drop(6)), reject(drop(5, 1))]).toEqual([
      "blocked",
      "blocked",
      "off-board",
      "off-board",
    ]);
    expect(game.legalMoves(state)).toHaveLength(3 * 2 + 2 * 2);
  });

  it("end the game only in the entry column, once the waves are over", () => {
    const land = (col, top) => endOf(well("pairs", tower(col, 11, top).join("/"), { pieces: ["A/A"] }).play(drop(col)));
    expect([land(1), land(2), land(2, "AAA")]).toEqual(["playing", "over: stuck", "playing"]);
  });

  it("may hold a written match", () => {
    expect(well("pairs", tower(0, 13, "AAAA").join("/")).state.status).toBe("playing");
  });
});

describe("a capsule", () => {
  const bondsOf = ({ state }) =>
    listTiles(state.board).flatMap(({ tile, at }) => (at.row > 1 && tile.kind === "plain" ? [tile.data?.bond] : []));

  it.each([
    [0, "AB", ["right", "left"]],
    [1, "A/B", ["down", "up"]],
    [2, "BA", ["right", "left"]],
    [3, "B/A", ["down", "up"]],
  ])("lands after %i turns as %s, and shows its bond", (turns, rows, bonds) => {
    const turn = well("capsules", "", { pieces: ["AB"] }).play(drop(0, turns));
    expect([stackOf(turn), bondsOf(turn)]).toEqual([rows, bonds]);
  });

  it("keeps its bottom-left cell as it spins, unless the wall pushes it", () => {
    const { game, play } = well("capsules", "");
    expect(pieceOf({ game, ...play(spin()) })).toEqual(["3,0", "3,1"]);
    expect(pieceOf({ game, ...play(spin(), ...Array(4).fill(steer(1)), spin()) })).toEqual(["7,1", "6,1"]);
  });

  it("rests while either half is held up, and frees a half whose partner goes", () => {
    const { play } = well("capsules", "c//", { pieces: ["AB"] });
    expect(stackOf(play(drop(0)))).toBe("AB/C//");
    const alone = play(drop(0), hammer(0, 14));
    expect([stackOf(alone), bondsOf(alone)]).toEqual(["C//.B", [undefined]]);
    expect(stackOf(play(drop(0), hammer(0, 15)))).toBe("AB");
  });

  it("is refused in a save unless its halves face each other, in play or in the stack", () => {
    const { game, play } = well("capsules", "");
    const { state } = play(drop(0));
    const halves = Object.entries(state.board.tiles);
    expect(halves).toHaveLength(4);
    for (const [slot, half] of halves) {
      for (const data of [{ bond: "sideways" }, { bond: 7 }, { bond: "up" }, "loose"]) {
        const board = { ...state.board, tiles: { ...state.board.tiles, [slot]: { ...half, data } } };
        expect(thrownBy(() => game.restore({ ...state, board })).message).toMatch(/bond of the capsule is damaged/);
      }
    }
  });

  it("starts with no bond on a half that a level has written alone", () => {
    const half = (bond) => ({ kind: "plain", data: { bond } });
    const legend = { l: half("right"), r: half("left"), x: half("sideways") };
    const layers = [{ rows: stack("capsules", "lr.l.x"), legend }];
    const { game, state } = well("capsules", "AB.A.B", { layers });
    const bonds = [0, 1, 3, 5].map((col) => tileAt(state.board, at(col, 17)).data?.bond);
    expect(bonds).toEqual(["right", "left", undefined, undefined]);
    expect(game.restore(throughJson(state))).toEqual(state);
  });

  it("falls as it would if everything that could went down a row at a time", () => {
    const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
    const game = createGame({ preset: "capsules", stage: 5 });
    let bonds = 0;
    for (const { state } of [1, 2, 3, 4, 5, 6].flatMap((seed) => randomTurns(game, seed, 60))) {
      const tiles = listTiles(state.board).filter(({ tile, at }) => tile.kind === "plain" && at.row > 2);
      const isHeldUp = ({ col, row }) => row === 17 || tileAt(state.board, at(col, row + 1)) !== undefined;
      for (const { tile, at: cell } of tiles) {
        const [across, down] = STEPS[tile.data?.bond] ?? [0, 0];
        const partner = at(cell.col + across, cell.row + down);
        expect(isHeldUp(cell) || (across !== 0 && isHeldUp(partner)), show(state.board)).toBe(true);
        if (tile.data) expect(STEPS[tileAt(state.board, partner).data.bond]).toEqual([0 - across, 0 - down]);
        bonds += Number(across !== 0 && !isHeldUp(cell));
      }
    }
    expect(bonds).toBeGreaterThan(100);
  });

  it("doubles the points for each virus of a move, up to 3,200", () => {
    expect(pointsOf(well("capsules", "a/a/a", { pieces: ["AB"] }).play(drop(0)))).toEqual([700]);
    expect(pointsOf(well("capsules", "aaa..aaa/...cc/...bb", { pieces: ["AA"] }).play(drop(3)))).toEqual([6300]);
    const chain = well("capsules", "a/a/ab/.b/.b", { pieces: ["AB"] }).play(drop(0));
    expect([pointsOf(chain, 1), pointsOf(chain, 2)]).toEqual([[700], [800 + 1600 + 3200]]);
    expect(pointsOf(well("capsules", "A/A/A", { pieces: ["AB"] }).play(drop(0)))).toEqual([]);
  });

  it.each([
    [1, 4, 10],
    [16, 64, 11],
    [18, 72, 12],
    [20, 80, 13],
    [30, 84, 13],
  ])("has at stage %i %i viruses, in %i rows and never three in a line", (stage, count, depth) => {
    const game = createGame({ preset: "capsules", stage });
    const rows = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const { board, goals } = game.start(seed);
      expect([goals[0].left, findMatches(board, { line: 3 })]).toEqual([count, []]);
      return listTiles(board).flatMap(({ tile, at }) => (tile.kind === "virus" ? [at.row] : []));
    });
    expect([rows.length, Math.min(...rows)]).toEqual([8 * count, 18 - depth]);
  });
});

describe.each(["columns", "pairs", "capsules"])("%s", (preset) => {
  it("gives one order of pieces, whatever else draws", () => {
    const game = createGame({ preset });
    const queues = (...moves) => {
      let state = game.start("order", kit);
      for (const move of moves) state = game.restore(throughJson(game.play(state, move).state));
      return state.queue;
    };
    expect(queues(drop(0), drop(4), { type: "booster", name: "shuffle" }, drop(1))).toEqual(
      queues(drop(1), drop(1), drop(4)),
    );
  });

  it("lands where findLanding says, with no generator", () => {
    const game = createGame({ preset, clock: { fallTicks: 20, sweepTicks: 0 } });
    for (const { state } of randomTurns(game, preset, 25).filter(({ state }) => state.status === "playing")) {
      const { rng, ...visible } = state;
      const move = game.legalMoves(state).at(-1);
      const moves = eventsOf(game.play(state, move), "moved", 0);
      for (const { tile, from, to } of findLanding(game, visible, move)) {
        expect(tileAt(state.board, from).id).toBe(tile.id);
        expect(moves.findLast(({ id }) => id === tile.id)?.to ?? from).toEqual(to);
      }
    }
    expect(findLanding(game, game.start(0), drop(99))).toEqual([]);
  });

  it.each([
    ["alone", {}],
    ["in real time", { clock: { fallTicks: 3, sweepTicks: 0 } }],
    ["with a sweep line", { clock: { fallTicks: 3, sweepTicks: 2 }, hiddenRows: 2 }],
    ["with walls", { walls: [at(1, 9), at(2, 5)].map((from) => ({ from, to: at(from.col, from.row + 1) })) }],
  ])("keeps every promise %s", (_, fields) => {
    checkGame(createGame({ preset, ...fields }), { runs: 2, seed: 1 });
  });

  it("refuses a save whose piece or second stream is damaged", () => {
    const game = createGame({ preset });
    const state = throughJson(game.start(0));
    const damages = [{ piece: at(0, 5) }, { spun: { turns: 4, lifts: 0 } }, { queue: ["AB/BA"] }];
    const { branch, ...oneStream } = state.rng;
    for (const damage of [...damages, { queue: [] }, { rng: { ...oneStream, branch: 7 } }, { rng: oneStream }]) {
      expect(thrownBy(() => game.restore({ ...state, ...damage })).code).toBe("bad-state");
    }
  });

  it("refuses a save whose piece is made of fixed tiles", () => {
    const layers = [{ rows: ".../.../.../.../vv./vv./vv.".split("/"), legend: { v: { kind: "virus" } } }];
    const game = createGame({ preset, board: ".../.../.../.../AB./BA./AB.", layers });
    const saved = { ...throughJson(game.start(0)), piece: at(0, 4) };
    expect(thrownBy(() => game.restore(saved)).problems).toEqual(["piece is damaged"]);
  });
});

it("keeps hidden cells from a mechanic's hooks while a wave clears", () => {
  const painter = { name: "painter", onMatch: (context) => context.cells().forEach(context.neighbors) };
  const { play } = well("pairs", "AA", { pieces: ["A/A"] }, { mechanics: [painter] });
  expect(pointsOf(play(drop(0)))).toEqual([40]);
});

describe("walls", () => {
  const walls = [{ from: at(2, 1), to: at(3, 1) }, { from: at(2, 5), to: at(2, 6) }]; // prettier-ignore

  it("stop a piece that is steered, and hold up one that falls", () => {
    const { play, reject } = well("pairs", "", { ...REAL_TIME, walls });
    expect([reject(steer(1)), reject(drop(5)), reject(drop(0))]).toEqual(["blocked", "blocked", undefined]);
    const { state } = play(tick(5));
    expect([state.movesPlayed, tileAt(state.board, at(2, 5))?.kind]).toEqual([1, "plain"]);
  });
});

describe("the chain block", () => {
  const chained = (preset, fields) =>
    scene({
      ...wellLevel(preset, "...A/AAAA/BABAAA", fields),
      match: { square: 2 },
      colors: 2,
    });

  it("is collected with all that is connected to it, behind the line too", () => {
    const fields = { pieces: ["AA/AA"], pieceSpecial: { kind: "chainBlock", every: 1 } };
    const { play } = chained("sweep", { ...fields, clock: { fallTicks: 600, sweepTicks: 1 } });
    const turn = play(tick(3), drop(6), tick(5));
    expect([stackOf(turn), eventsOf(turn, "collected").flatMap(({ ids }) => ids).length]).toEqual(["B.B", 13]);
  });

  it("does the same at once where there is no line, and only from within a match", () => {
    const fields = { pieceSpecial: { kind: "chainBlock", every: 1 } };
    const play = (piece) => chained("sweep", { ...fields, clock: null, pieces: [piece] }).play(drop(6));
    expect([stackOf(play("AA/AA")), stackOf(play("AB/AB"))]).toEqual(["B.B", "...A/AAAA..AB/BABAAAAB"]);
  });

  it("comes with every so many pieces", () => {
    const { play } = scene({ preset: "sweep", pieceSpecial: { kind: "chainBlock", every: 3 } });
    const count = (...moves) =>
      listTiles(play(...moves).state.board).filter(({ tile }) => tile.kind !== "plain").length;
    expect([count(drop(0)), count(drop(0), drop(4))]).toEqual([0, 1]);
  });
});

describe("a level is refused", () => {
  it.each([
    [{ preset: "saga", piece: "pair" }, 'piece needs input "drop", but input is "swap"'],
    [{ preset: "saga", hiddenRows: 1 }, 'hiddenRows needs input "drop"'],
    [{ preset: "pairs", hiddenRows: 13 }, "hiddenRows must be at most 12"],
    [{ preset: "pairs", pieces: ["AB"] }, `pieces[0] must be 1×2 of the level's colors, such as "A/B"`],
    [{ preset: "columns", board: { width: 6, height: 3 } }, "at least 1×4 in a drop game whose piece is a column"],
    [{ preset: "capsules", slide: true }, "slide would part the halves of a capsule"],
    [{ preset: "sweep", pieceSpecial: { kind: "jelly", every: 2 } }, "jelly is not a piece that falls"],
  ])("for %j", (level, problem) => {
    expect(problemsOf(level).join()).toContain(problem);
  });

  it.each([{ width: 6, height: 12 }, { width: 9, height: 18 }, stack("capsules", "##")])(
    "of the board, where the preset's viruses do not fit it: %j",
    (board) => {
      expect(problemsOf({ preset: "capsules", board })).toEqual([
        "board does not fit the layers of capsules, which need 8×18 open cells. Give the level layers of its own",
      ]);
    },
  );
});
