import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { blast, kindsIn, removedIn, saga } from "../support/scene.js";
import { at, eventsOf, hammer, swapOf, tap } from "../support/words.js";

const made = (turn) => kindsIn(turn, "spawned");

describe("a figure makes its special piece where the moved tile landed", () => {
  it.each([
    ["a row of 3", "AAB/**A", at(2, 1), at(2, 0), []],
    ["a row of 4", "AABA/**A*", at(2, 1), at(2, 0), ["stripedColumn 2,0"]],
    ["a column of 4", "A*/BA/A*/A*", at(1, 1), at(0, 1), ["stripedRow 0,1"]],
    ["a line of 5", "AABAA/**A**", at(2, 1), at(2, 0), ["colorBomb 2,0"]],
    ["an L", "**A*/**A*/AABA", at(3, 2), at(2, 2), ["wrapped 2,2"]],
    ["a T", "*A*/ABA/*A*/*A*", at(1, 0), at(1, 1), ["wrapped 1,1"]],
    ["a square", "AA*/ABA", at(2, 1), at(1, 1), ["fish 1,1"]],
    ["a line of 5 that is crossed", "**A**/**A**/AABAA/**A**", at(2, 3), at(2, 2), ["colorBomb 2,2"]],
    ["a row of 4 that is crossed", "**A*/**A*/AABA/**A*", at(2, 3), at(2, 2), ["wrapped 2,2"]],
    ["a row of 4 with a square", "*AA*/AABA/**A*", at(2, 2), at(2, 1), ["stripedColumn 2,1"]],
    ["a row of 3 with a square", "*AA*/AABA", at(3, 1), at(2, 1), ["fish 2,1"]],
    ["two figures of one swap", "AABA/BBAB", at(2, 1), at(2, 0), ["stripedColumn 2,0", "stripedColumn 2,1"]],
    ["a row of 4, with the swap named the other way round", "AABA/**A*", at(2, 0), at(2, 1), ["stripedColumn 2,0"]],
  ])("%s", (_, board, from, to, specials) => {
    expect(made(saga(board).play(swapOf(from, to)))).toEqual(specials);
  });
});

describe("a new special piece", () => {
  const move = swapOf(at(2, 1), at(2, 0));

  it("is spawned in the figure's color, after all of its tiles are removed, with the match as its source", () => {
    const turn = saga("CCBC/**C*").play(move);
    const [{ tile, source }] = eventsOf(turn, "spawned");
    expect([removedIn(turn), tile.color, turn.events[source].type]).toEqual(["xxxx/....", 2, "matched"]);
    expect(eventsOf(saga("CCBCC/**C**").play(move), "spawned")[0].tile.color).toBeNull();
  });

  it("is made in the middle of a line in a cascade, or at the crossing", () => {
    expect(made(saga("**A**/AABAA").play(hammer(2, 1)))).toEqual(["colorBomb 2,1"]);
    expect(made(saga("A../BAA/A**/A**").play(hammer(0, 1)))).toEqual(["wrapped 0,1"]);
  });

  it("takes the figure's first free cell if its own is still taken", () => {
    expect(made(saga("AABA/**A*", ["l.../..w."]).play(move))).toEqual(["stripedColumn 1,0"]);
  });

  it("is not set off by a blast of the wave that makes it", () => {
    expect(kindsIn(saga("AABA/**A*", ["-.../...."]).play(move), "triggered")).toEqual(["stripedRow 0,0"]);
  });

  it("is whatever the level's first fitting rule says, or nothing", () => {
    const specials = [
      { figure: "column", kind: "fish" },
      { figure: "line", size: 4, kind: "bomb" },
      { figure: "row", kind: "disco" },
    ];
    expect(made(saga("AABA/**A*", [], { specials }).play(move))).toEqual(["bomb 2,0"]);
    expect(made(saga("AABA/**A*", [], { specials: [] }).play(move))).toEqual([]);
  });
});

describe("in blast, a group leaves at the tapped cell", () => {
  it.each([
    [4, /^$/],
    [5, /^rocket(Row|Column) 3,0$/],
    [6, /^rocket(Row|Column) 3,0$/],
    [7, /^bomb 3,0$/],
    [8, /^bomb 3,0$/],
    [9, /^disco 3,0$/],
    [20, /^disco 3,0$/],
  ])("for %d tiles %s", (size, special) => {
    expect(made(blast("A".repeat(size)).play(tap(3, 0))).join()).toMatch(special);
  });

  it("either rocket, by chance", () => {
    const kinds = range(20).map((seed) => made(blast("AAAAA#????", [], {}, { seed }).play(tap(0, 0)))[0]);
    expect(new Set(kinds)).toEqual(new Set(["rocketRow 0,0", "rocketColumn 0,0"]));
  });
});
