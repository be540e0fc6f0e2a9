import { applyEvents, createGame, listTiles, parseBoard, place, shiftRowWrap, swap, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { endOf, kindsIn, kindsOn, layersAt, tiled } from "../support/scene.js";
import { at, cells, eventsOf, hammer, pointsOf, show, swapOf, throughJson, thrownBy } from "../support/words.js";

// The swap clears three A, from (0, 2) to (2, 2).
const BOARD = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
const match = swapOf(at(2, 1), at(2, 2));
const sized = (kind, width, height, more = {}) => ({ kind, size: { width, height }, ...more });
const pie = (hits) => sized("icing", 2, 2, { hits });
const refusal = (...args) => thrownBy(() => tiled(...args)).message;

describe("a big tile", () => {
  it("is on each of its cells, and is listed and counted once", () => {
    const { state } = tiled(BOARD, { "03": pie(1) }, { goals: [{ kind: "icing" }] });
    expect(new Set(cells("03 13 04 14").map((cell) => tileAt(state.board, cell).id)).size).toBe(1);
    expect([kindsOn({ state }), state.goals[0].count]).toEqual([["icing 0,3"], 1]);
    expect(listTiles(state.board)).toHaveLength(22);
  });

  it("takes one hit a wave, and its events are at its top left", () => {
    const { play } = tiled(BOARD, { "03": pie(3), "44": "rocketRow" });
    expect([kindsIn(play(match), "changed"), pointsOf(play(match))]).toEqual([["icing(2) 0,3"], [160]]);
    expect(kindsIn(play(hammer(4, 4)), "changed", 1)).toEqual(["icing(2) 0,3"]);
  });

  it("frees all its cells as it leaves", () => {
    const turn = tiled(BOARD, { "03": pie(1) }).play(hammer(1, 4));
    expect([kindsIn(turn, "removed"), show(turn.state.board)]).toEqual([
      ["icing 0,3"],
      "..EFC/..ADE/CDBFC/EFECD/AACEF",
    ]);
  });

  it("is shielded by a cover on any of its cells", () => {
    const turn = tiled(BOARD, { "03": pie(2), "14": "lock", "44": "rocketRow" }).play(hammer(4, 4));
    expect([kindsIn(turn, "changed", 1), kindsIn(turn, "removed", 1)]).toEqual([[], ["lock 1,4", "rocketRow 4,4"]]);
  });

  it("spreads one cell at a time, and such a game can be saved", () => {
    const kinds = { fudge: { like: "chocolate", size: { width: 2, height: 2 } } };
    const { game, play } = tiled(BOARD, { "33": "fudge" }, { kinds });
    const { state } = play(swapOf(at(0, 0), at(1, 0)));
    const sizes = listTiles(state.board).flatMap(({ tile }) => (tile.kind === "fudge" ? [tile.size?.width] : []));
    expect(sizes).toEqual([undefined, 2]);
    expect(game.restore(throughJson(state))).toEqual(state);
  });

  it("can be picked", () => {
    const layers = layersAt(BOARD, { "00 30 03 33": pie(1) }).map((layer) => ({ ...layer, pick: 2 }));
    const game = createGame({ preset: "saga", board: { width: 5, height: 5 }, layers, mustMatch: false });
    for (const state of [1, 2, 3].map((seed) => game.start(seed))) {
      expect([kindsOn({ state }).length, show(state.board).replace(/[A-F/]/g, "").length]).toEqual([2, 8]);
    }
  });

  it("rises whole", () => {
    const { play } = tiled("...../...../AABFC/CDECD/EFCEF", { "03": pie(1) }, { rise: { every: 1 } });
    const turn = play(swapOf(at(4, 2), at(4, 3)));
    expect([kindsOn(turn), eventsOf(turn, "moved").length]).toEqual([["icing 0,2"], 2 + 12]);
  });

  it("is one piece toward a bonus for leaving few", () => {
    const turn = tiled(
      "AA**",
      { "20": sized("icing", 2, 1, { hits: 3 }) },
      { input: "tap", match: { group: 2 }, scoring: "collapse", target: 1 },
    ).play({ type: "tap", at: at(0, 0) });
    expect([endOf(turn), pointsOf(turn)]).toEqual(["won: stuck", [2, 250]]);
  });

  it.each([
    [{ "44": pie(1) }, "icing at column 4, row 4 reaches over a hole or the edge"],
    [{ "00": pie(1), "11": "stone" }, "icing at column 0, row 0 shares the piece layer with stone"],
    [{ "00 11": pie(1) }, "icing at column 1, row 1 shares the piece layer with icing"],
    [{ "00": sized("crate", 2, 2) }, "crate: only a fixed piece with no color, or a ground tile, has a size"],
    [{ "00": sized("jelly", 2, 2) }, "jelly: only a fixed piece"],
    [{ "00": sized("icing", 0, 2) }, "size.width must be a whole number from 1 to 128, but is 0"],
  ])("is refused where it cannot lie: %j", (tiles, message) => {
    expect(refusal(BOARD, tiles)).toContain(message);
  });

  it("is refused over a hole, and on hexes", () => {
    expect(refusal("AB/C#", { "00": pie(1) })).toContain("reaches over a hole or the edge");
    expect(refusal(BOARD, { "00": pie(1) }, { tiling: "hex", match: { line: 4 }, specials: [] })).toContain(
      'size needs tiling "square"',
    );
  });

  it("makes a save damaged if it is torn or has grown", () => {
    const { game, state } = tiled(BOARD, { "03": pie(1) });
    const slots = Object.keys(state.board.tiles);
    const torn = throughJson(state);
    delete torn.board.tiles[slots[3]];
    const grown = JSON.parse(JSON.stringify(state).replaceAll('"height":2', '"height":3'));
    for (const saved of [torn, grown]) expect(thrownBy(() => game.restore(saved)).code).toBe("bad-state");
  });
});

describe("a big tile in reducers and hooks", () => {
  const slab = { kind: "slab", color: null, fixed: true, size: { width: 2, height: 1 } };
  const start = parseBoard("ABCD/BCDA");
  const { board, events } = place(start, at(1, 0), slab);

  it("replaces all that it covers", () => {
    expect([show(board), events.map(({ type }) => type)]).toEqual(["A**D/BCDA", ["removed", "removed", "spawned"]]);
    expect(applyEvents(start, events)).toEqual(board);
    expect(show(place(board, at(2, 0), { kind: "plain", color: 0 }).board)).toBe("A.AD/BCDA");
    expect(thrownBy(() => place(start, at(3, 0), slab)).code).toBe("bad-argument");
  });

  it("moves whole or not at all", () => {
    const shifted = shiftRowWrap(board, 0, 1);
    expect([show(shifted.board), applyEvents(board, shifted.events)]).toEqual(["DA**/BCDA", shifted.board]);
    expect(thrownBy(() => shiftRowWrap(board, 0, 2)).message).toContain("tear the big slab apart");
    expect(thrownBy(() => swap(board, at(2, 0), at(2, 1))).code).toBe("bad-argument");
  });

  it("does not let one of its rows go without the other", () => {
    const square = place(parseBoard("ABC/ABC/ABC"), at(0, 0), { ...slab, size: { width: 2, height: 2 } }).board;
    for (const row of [0, 1])
      expect(thrownBy(() => shiftRowWrap(square, row, 1)).message).toContain("tear the big slab");
    expect(show(shiftRowWrap(square, 2, 1).board)).toBe("**C/**C/CAB");
  });

  it("cannot be placed off the board by a mechanic", () => {
    const mechanics = [{ name: "m", afterMove: (context) => context.place(at(4, 4), pie(1)) }];
    expect(() => tiled(BOARD, {}, {}, { mechanics }).play(match)).toThrow("reaches over a hole or the edge");
  });
});
