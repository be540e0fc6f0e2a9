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
    [/^rules.*newer/, { rules: 2 }],
    [/^stage must be/, { preset: "collapse", stage: 0 }],
    [/^stage must be 1, because saga has no stages/, { stage: 2 }],
    [/^colors must be .*1 to 26/, { colors: 27 }],
    [/^colors must be/, { colors: "5" }],
    [/^colors must be/, { colors: NaN }],
    [/^colors: .*at least 3 colors/, { colors: 2 }],
    [/^weights: .*at least 3 colors/, { colors: 3, weights: [1, 1, 0] }],
    [/^weights has 2 numbers, but there are 6 colors/, { weights: [1, 1] }],
    [/^weights are all 0/, { colors: 3, weights: [0, 0, 0] }],
    [/^weights\[1\] must be/, { colors: 3, weights: [1, -1, 1] }],
    [/^input.*Did you mean "swap"/, { input: "swop" }],
    [/^match\.line must be/, { match: { line: 1 } }],
    [/^match is empty/, { match: {} }],
    [/^scoring.*Did you mean "waves"/, { scoring: "wave" }],
    [/^refill must be true or false/, { refill: "yes" }],
    [/^moves must be/, { moves: 0 }],
    [/^target must be/, { target: -1 }],
    [/^board/, { board: { width: 0, height: 5 } }],
    [/^board row 1 has 3 cells, but row 0 has 4/, { board: "????/???" }],
    [/^board row 0: X is not among .*Write \?/, { board: "X???/????" }],
    [/^board: .*column 1, row 1 already match/, { board: "????/?AAA" }],
    [/^board: .*already match/, { board: "AA??/AA??" }],
    [/^board has only holes/, { board: "##" }],
    [/^specials\[0\]\.kind.*Did you mean "bomb"/, { specials: [{ figure: "row", kind: "bom" }] }],
    [/^specials\[0\]\.kind: jelly is not a piece/, { specials: [{ figure: "row", kind: "jelly" }] }],
    [/^specials\[0\]\.figure/, { specials: [{ figure: "ring", kind: "bomb" }] }],
    [/^layers\[0\]\.rows\[1\] has 3 cells, but the board is 4 wide/, layers("..../.../....")],
    [/^layers\[0\]\.rows has 1 rows, but the board is 3 high/, layers("....")],
    [/^layers\[0\]\.rows\[0\] has "z", which is not in the legend/, layers("z.../..../....")],
    [/^layers\[0\]\.rows\[2\]: icing at column 3, row 2 is on a hole/, layers("..../..../...i")],
    [
      /^layers\[1\]\.rows\[0\]: crate at column 0, row 0 shares the piece layer with icing/,
      layers("i.../..../....", "c.../..../...."),
    ],
    [/lock at column 0, row 0 covers no piece/, { board: ".???/????/????", ...tile({ kind: "lock" }) }],
    [/fish at column 0, row 0 takes the color of its cell/, { board: "*???/????/????", ...tile({ kind: "fish" }) }],
    [/^layers\[0\]\.legend\.x: .*Did you mean "jelly"/, tile({ kind: "jely" })],
    [/^layers\[0\]\.legend\.x: icing takes 1 to 5 hits/, tile({ kind: "icing", hits: 6 })],
    [/^layers\[0\]\.legend\.x: countdown: data must be/, tile({ kind: "countdown", data: { move: 3 } })],
    [/^layers\[0\]\.legend\.x: spawner cannot supply icing/, tile({ kind: "spawner", data: { kinds: ["icing"] } })],
    [/^goals\[0\]: give it a kind or a color/, { goals: [{ count: 3 }] }],
    [/^goals\[0\]: color 6 is not among/, { goals: [{ color: 6, count: 3 }] }],
    [/^goals\[0\]: nothing supplies jelly/, { goals: [{ kind: "jelly" }] }],
    [/^goals\[0\]: nothing supplies color 0/, { weights: [0, 1, 1, 1, 1, 1], goals: [{ color: 0, count: 3 }] }],
    [/^goals\[0\]: nothing supplies fish/, { specials: [], goals: [{ kind: "fish", count: 1 }] }],
    [/^goals\[0\]: .*needs a count/, { goals: [{ color: 0 }] }],
    [/^goals\[0\]: stone never leaves/, { ...tile({ kind: "stone" }), goals: [{ kind: "stone" }] }],
    [/^goals\[0\]: crate has no color/, { ...tile({ kind: "crate" }), goals: [{ kind: "crate", color: 0 }] }],
    [
      /^goals\[0\]: ingredient needs at least one exit/,
      { ...tile({ kind: "ingredient" }), goals: [{ kind: "ingredient" }] },
    ],
    [/^portals\[0\]\.to .*is a hole or off the board/, portals([at(0, 2), at(3, 2)])],
    [/^portals\[1\] shares an end/, portals([at(0, 2), at(2, 0)], [at(1, 2), at(2, 0)])],
    [/^portals\[0\] leads into a loop/, portals([at(0, 2), at(0, 0)])],
    [/^portals\[0\] leads into a loop/, portals([at(0, 1), at(0, 1)])],
    [/^portals\[0\] leads into a loop/, portals([at(0, 2), at(1, 0)], [at(1, 2), at(0, 0)])],
    [/^mechanics: the level needs "honey"/, { mechanics: ["honey"] }],
    [/^clock needs input "drop"/, { clock: { fallTicks: 1, sweepTicks: 1 } }],
    [/^pieces needs input "drop"/, { pieces: ["AB/BA"] }],
    [/^refill must be false in a drop game/, dropping({ refill: true })],
    [/^board must be at least 2 wide and 3 high/, dropping({ board: { width: 4, height: 2 } })],
    [/^board row 1 must be empty/, dropping({ board: "..../A.../B..." })],
    [/^pieces\[0\] must be 2×2/, dropping({ pieces: ["ABC/ABC"] })],
    [/^pieces\[0\].* colors/, dropping({ pieces: ["AB/CD"] })],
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
    [/^board: nothing can fill column 0, row 1; column 0, row 2/, { ...tile({ kind: "stone" }), slide: false }],
    [/^board: found no deal/, { board: "???" }],
    [/^board: the game ends before the first move/, { board: "ABCD" }],
    [/^layers: a spawner does nothing/, { ...tile({ kind: "spawner" }), refill: false }],
    [
      /^goals\[0\] is out of reach: it asks for 2 of crate/,
      { ...tile({ kind: "crate" }), goals: [{ kind: "crate", count: 2 }] },
    ],
    [
      /^goals\[0\] is out of reach: no match can be made on the jelly/,
      { ...layers("..../..../j...", "..../..../s..."), specials: [], goals: [{ kind: "jelly" }] },
    ],
    [
      /^goals\[0\] is out of reach: the ingredient at column 0, row 2 is below every exit/,
      { ...layers("e.../..../n..."), goals: [{ kind: "ingredient" }] },
    ],
  ])("%s", (message, fields) => {
    expect(warningsOf(fields)).toEqual([expect.stringMatching(message)]);
  });

  it("but not where a slide or a spawner feeds the cells, or the blocker can be broken", () => {
    expect(warningsOf(tile({ kind: "stone" }))).toEqual([]);
    expect(warningsOf({ ...layers("s.../p.../...."), slide: false })).toEqual([]);
    expect(warningsOf({ ...tile({ kind: "icing" }), slide: false })).toEqual([]);
  });
});
