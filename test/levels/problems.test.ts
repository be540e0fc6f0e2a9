import { createGame, levelWarnings } from "tilefall";
import { describe, expect, it } from "vitest";
import { layersOf } from "../support/scene.js";
import { at, thrownBy } from "../support/words.js";

const BASE = { preset: "saga", board: "????/????/???#" };
const layers = (...maps) => ({ layers: layersOf(...maps) });
const tile = (spec) => ({ layers: [{ rows: "x.../..../....", legend: { x: spec } }] });
const portals = (...pairs) => ({ portals: pairs.map(([from, to]) => ({ from, to })) });
const dropping = (fields) => ({ preset: "quadDrop", board: { width: 4, height: 6 }, ...fields });

describe("a bad level is refused, with the place and the cause", () => {
  it.each([
    [/^preset.*Did you mean "matchThree"/, { preset: "match-three" }],
    [/preset/, { preset: undefined }],
    [/unknown field "colours". Did you mean "colors"\?/, { colours: 5 }],
    [/^match.*Did you mean "line"/, { match: { lines: 3 } }],
    [/^rules.*newer/, { rules: 3 }],
    [/^stage must be/, { preset: "collapse", stage: 0 }],
    [/^stage.*saga/, { stage: 2 }],
    [/^colors must be .*1 to 26/, { colors: 27 }],
    [/^colors must be/, { colors: "5" }],
    [/^colors must be/, { colors: NaN }],
    [/^colors: .*3 colors/, { colors: 2 }],
    [/3 colors of nonzero weight/, { colors: 3, weights: [1, 1, 0] }],
    [/^weights.* 6 /, { weights: [1, 1] }],
    [/^weights.* 0/, { colors: 3, weights: [0, 0, 0] }],
    [/^weights\[1\] must be/, { colors: 3, weights: [1, -1, 1] }],
    [/^input.*Did you mean "swap"/, { input: "swop" }],
    [/^match\.line must be/, { match: { line: 1 } }],
    [/^match/, { match: {} }],
    [/^scoring.*Did you mean "waves"/, { scoring: "wave" }],
    [/^refill must be true or false/, { refill: "yes" }],
    [/^moves must be/, { moves: 0 }],
    [/^target must be/, { target: -1 }],
    [/^board/, { board: { width: 0, height: 5 } }],
    [/^board row 1 has 3 cells/, { board: "????/???" }],
    [/^board row 0.* X .*\?/, { board: "X???/????" }],
    [/^board.*column 1, row 1.* match/, { board: "????/?AAA" }],
    [/^board.* match/, { board: "AA??/AA??" }],
    [/^board.*holes/, { board: "##" }],
    [/^specials\[0\]\.kind.*Did you mean "bomb"/, { specials: [{ figure: "row", kind: "bom" }] }],
    [/^specials\[0\]\.kind: .*jelly/, { specials: [{ figure: "row", kind: "jelly" }] }],
    [/^specials\[0\]\.figure/, { specials: [{ figure: "ring", kind: "bomb" }] }],
    [/^layers\[0\]\.rows\[1\] has 3 cells.* 4/, layers("..../.../....")],
    [/^layers\[0\]\.rows has 1 row.* 3/, layers("....")],
    [/^layers\[0\]\.rows\[0\] has "z".*legend/, layers("z.../..../....")],
    [/^layers\[0\]\.rows\[2\]: icing.*column 3, row 2.*hole/, layers("..../..../...i")],
    [/^layers\[1\]\.rows\[0\]: crate.*column 0, row 0.*icing/, layers("i.../..../....", "c.../..../....")],
    [/^layers.*column 0, row 0.*piece/, { board: ".???/????/????", ...tile({ kind: "lock" }) }],
    [/fish.*column 0, row 0.*color/, { board: "*???/????/????", ...tile({ kind: "fish" }) }],
    [/^layers\[0\]\.legend\.x: .*Did you mean "jelly"/, tile({ kind: "jely" })],
    [/^layers\[0\]\.legend\.x: .*1 to 5/, tile({ kind: "icing", hits: 6 })],
    [/^layers\[0\]\.legend\.x: .*data/, tile({ kind: "countdown", data: { move: 3 } })],
    [/^layers\[0\]\.legend\.x: .*icing/, tile({ kind: "spawner", data: { kinds: ["icing"] } })],
    [/^goals\[0\].*kind.*color/, { goals: [{ count: 3 }] }],
    [/^goals\[0\].*color/, { goals: [{ color: 6, count: 3 }] }],
    [/^goals\[0\].*supplies jelly/, { goals: [{ kind: "jelly" }] }],
    [/^goals\[0\].*supplies color 0/, { weights: [0, 1, 1, 1, 1, 1], goals: [{ color: 0, count: 3 }] }],
    [/^goals\[0\].*supplies fish/, { specials: [], goals: [{ kind: "fish", count: 1 }] }],
    [/^goals\[0\].*count/, { goals: [{ color: 0 }] }],
    [/^goals\[0\].*stone/, { ...tile({ kind: "stone" }), goals: [{ kind: "stone" }] }],
    [/^goals\[0\].*crate.*color/, { ...tile({ kind: "crate" }), goals: [{ kind: "crate", color: 0 }] }],
    [/^goals\[0\].*exit/, { ...tile({ kind: "ingredient" }), goals: [{ kind: "ingredient" }] }],
    [/^portals\[0\].*hole/, portals([at(0, 2), at(3, 2)])],
    [/^portals\[1\]/, portals([at(0, 2), at(2, 0)], [at(1, 2), at(2, 0)])],
    [/^portals.*loop.*column \d, row \d/, portals([at(0, 2), at(0, 0)])],
    [/^portals.*loop.*column \d, row \d/, portals([at(0, 1), at(0, 1)])],
    [/^portals.*loop.*column \d, row \d/, portals([at(0, 2), at(1, 0)], [at(1, 2), at(0, 0)])],
    [/^mechanics.*"honey"/, { mechanics: ["honey"] }],
    [/^clock.*drop/, { clock: { fallTicks: 1, sweepTicks: 1 } }],
    [/^pieces must be empty with input "swap"/, { pieces: ["AB/BA"] }],
    [/^refill.*drop/, dropping({ refill: true })],
    [/^board.*drop/, dropping({ board: { width: 4, height: 2 } })],
    [/^board.*row.*empty/, dropping({ board: "..../A.../B..." })],
    [/^pieces\[0\] must be 2×2/, dropping({ pieces: ["ABC/ABC"] })],
    [/^pieces\[0\].* colors/, dropping({ pieces: ["AB/CD"] })],
    [/^goals\[0\].*count/, dropping({ board: "..../..../A...", goals: [{ color: 0 }] })],
    [/^clock\.fallTicks must be/, dropping({ clock: { fallTicks: 0, sweepTicks: 1 } })],
  ])("%s", (message, fields) => {
    expect(thrownBy(() => createGame({ ...BASE, ...fields }))).toMatchObject({
      code: "bad-level",
      problems: [expect.stringMatching(message)],
    });
  });

  it.each([undefined, "saga", [BASE]])("when it is %j and no object", (level) => {
    expect(thrownBy(() => createGame(level))).toMatchObject({
      code: "bad-level",
      message: expect.stringMatching(/^the level must be/),
    });
  });

  it("with all of its problems at once", () => {
    const { problems } = thrownBy(() => createGame({ ...BASE, moves: -1, scoring: "x", goals: [{ kind: "crate" }] }));
    expect(problems.map((problem) => /^\w+/.exec(problem)[0])).toEqual(["moves", "scoring", "goals"]);
  });

  it.each([{ width: 129, height: 1 }, { width: 1, height: 1e9 }, "?".repeat(129)])(
    "as too-large past 128 cells a side: case %#",
    (board) => {
      expect(thrownBy(() => createGame({ ...BASE, board })).code).toBe("too-large");
    },
  );
});

describe("a level that is legal but broken gets a warning", () => {
  const warningsOf = (fields) => levelWarnings(createGame({ ...BASE, ...fields }));

  it.each([
    [/^board.*fill.*column 0, row 1/, { ...tile({ kind: "stone" }), slide: false }],
    [/^board.*deal/, { board: "???" }],
    [/^board.*ends/, { board: "ABCD" }],
    [/^layers.*spawner/, { ...tile({ kind: "spawner" }), refill: false }],
    [/^goals\[0\].*crate/, { ...tile({ kind: "crate" }), goals: [{ kind: "crate", count: 2 }] }],
    [/^goals\[0\].*jelly/, { ...layers("..../..../j...", "..../..../s..."), specials: [], goals: [{ kind: "jelly" }] }],
    [/^goals\[0\].*column 0, row 2.*exit/, { ...layers("e.../..../n..."), goals: [{ kind: "ingredient" }] }],
  ])("%s", (message, fields) => {
    expect(warningsOf(fields)).toEqual([expect.stringMatching(message)]);
  });

  it("but not where a slide or a spawner feeds the cells, or the blocker can be broken", () => {
    expect(warningsOf(tile({ kind: "stone" }))).toEqual([]);
    expect(warningsOf({ ...layers("s.../p.../...."), slide: false })).toEqual([]);
    expect(warningsOf({ ...tile({ kind: "icing" }), slide: false })).toEqual([]);
  });
});
