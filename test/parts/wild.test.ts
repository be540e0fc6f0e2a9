import { createGame, findMatches, parseBoard, place } from "tilefall";
import { defineGame, matchThree, mechanics as ownRules } from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { chanceOf, drawRows } from "../support/chance.js";
import { kindsIn, kindsOn, removedIn, tiled } from "../support/scene.js";
import { at, eventsOf, pointsOf, swapOf, tap, thrownBy } from "../support/words.js";

/** `w` is a wild tile. */
function boardOf(text) {
  const rows = text.split("/");
  const wilds = rows.flatMap((row, r) => [...row].flatMap((sign, col) => (sign === "w" ? [at(col, r)] : [])));
  const wild = { kind: "wild", color: null, wild: true };
  return wilds.reduce((board, cell) => place(board, cell, wild).board, parseBoard(text.replaceAll("w", "*")));
}

const named = (matches) => matches.map(({ color, cells }) => "ABCD"[color] + cells.length).join(" ");

describe("a wild tile", () => {
  it.each([
    ["AwA", "A3"],
    ["wwwA", "A4"],
    ["www", ""],
    ["AwB", ""],
    ["AAwBB", "A3 B3"],
    ["AwwB", "A3 B3"],
    ["CBC/AwA/CBC", "A3 B3"],
  ])("matches in %s as %s", (text, found) => {
    expect(named(findMatches(boardOf(text)))).toBe(found);
  });

  it("joins groups and squares", () => {
    expect(named(findMatches(boardOf("AwB/AAB"), { square: 2 }))).toBe("A4");
    expect(named(findMatches(boardOf("AwB/AAB"), { group: 3 }))).toBe("A4 B3");
  });

  it("makes a swap legal, scores as a colored piece and hits the floor", () => {
    const { play, reject } = tiled("AACD/CD*C", { "21": "wild", "20": "jelly" }, { mustMatch: true });
    const turn = play(swapOf(at(2, 1), at(2, 0)));
    expect([removedIn(turn), pointsOf(turn), kindsOn(turn)]).toEqual(["xxx./....", [160], []]);
    expect(reject(swapOf(at(2, 1), at(3, 1)))).toBe("no-match");
  });

  it("does not join the figures of two colors", () => {
    const crossing = tiled("CBDE/AEAF/CBCD/EF*C", { "23": "wild" }, {}, { mechanics: [lift] }).play({
      type: "custom",
      name: "lift",
    });
    expect([named(eventsOf(crossing, "matched")), kindsIn(crossing, "spawned")]).toEqual(["A3 B3", []]);
  });
  const lift = { name: "lift", moves: { lift: { make: (context) => context.swap(at(2, 3), at(1, 1)) } } };

  it("clears every color that it joins when it is tapped, and goes with the one that is tapped beside it", () => {
    const { game, state, play } = tiled("A*B", { "10": "wild" }, { input: "tap", match: { group: 2 } });
    expect([0, 1].map((col) => removedIn(play(tap(col, 0))))).toEqual(["xx.", "xxx"]);
    expect(game.legalMoves(state)).toHaveLength(3);
  });

  it.each(["swap", "shift", "rotate"])("has every legal %s listed, and none that matches nothing", (input) => {
    for (let seed = 0; seed < 6; seed++) {
      const { percent } = chanceOf(seed);
      const rows = drawRows(6, 5, (col, row) => (col % 3 === 1 && row % 3 === 0 && percent(60) ? "w" : "."));
      const level = {
        preset: "saga",
        input,
        board: { width: 6, height: 5 },
        layers: [{ rows, legend: { w: { kind: "wild" } } }],
      };
      const [strict, free] = [true, false].map((mustMatch) => createGame({ ...level, mustMatch, colors: 8 }));
      const state = strict.start(seed);
      const matching = free.legalMoves(state).filter((move) => free.preview(state, move).length > 0);
      expect(strict.legalMoves(state)).toEqual(matching);
    }
  });

  it("can be brought to the start, where it makes no match", () => {
    const game = createGame({ preset: "matchThree" });
    for (let seed = 0; seed < 10; seed++) {
      const state = game.start(seed, { specials: ["wild"] });
      expect([kindsOn({ state }).length, findMatches(state.board)]).toEqual([1, []]);
    }
  });

  it("may be a mechanic's own kind, which needs the part in a lean game", () => {
    const joker = { name: "joker", kinds: { joker: { layer: "piece", wild: true } } };
    const turn = tiled("AACD/CD*C", { "21": "joker" }, {}, { mechanics: [joker] }).play(swapOf(at(2, 1), at(2, 0)));
    expect(removedIn(turn)).toBe("xxx./....");
    expect(thrownBy(() => defineGame(matchThree, {}, [ownRules, joker])).message).toContain("import { wild }");
  });
});
