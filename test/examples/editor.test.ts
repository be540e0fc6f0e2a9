import fc from "fast-check";
import { createGame, formatBoard, presetNames } from "tilefall";
import { describe, expect, it, vi } from "vitest";
import { levels } from "../../examples/playground/catalog.js";
import { explain } from "../../examples/playground/editor/explain.js";
import { inspect } from "../../examples/playground/editor/inspect.js";
import { boardOf, filled, isDraft, sizeOf } from "../../examples/playground/editor/model/draft.js";
import { kindsOf, newSpec, renameKind } from "../../examples/playground/editor/model/kinds.js";
import { erase, marksAt, paintCell, paintTile } from "../../examples/playground/editor/model/paint.js";
import { LEVEL } from "../../examples/playground/editor/model/schema.js";
import { textOf, withField, withLevel, withSize, withText } from "../../examples/playground/editor/model/sheet.js";
import { pictureOf } from "../../examples/playground/editor/picture.js";
import { fullKit } from "../../src/levels/built-in.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

const examples = levels.map(({ level }) => level);
const TERRAIN = {
  preset: "saga",
  board: ["?.?.", "A??#", "???."],
  gravity: ["vvv<", "vvv^", ">>>^"],
  walls: [{ from: { col: 2, row: 0 }, to: { col: 2, row: 1 } }],
  inlets: [{ col: 3, row: 0 }],
};
const SAGA = { preset: "saga", board: { width: 5, height: 5 } };
const at = (col, row) => ({ col, row });
const said = (level) => inspect({ level }).map(({ text }) => text);

function problemsOf(level) {
  try {
    createGame(level);
    return [];
  } catch (error) {
    return error.details;
  }
}

/** A level, whatever the order and the spelling of its maps and lists. */
function meaningOf(level) {
  const { board, layers, portals, walls, inlets, ...rest } = filled(level);
  const lists = [portals, walls, inlets].map((list = []) => list.map((item) => JSON.stringify(item)).sort());
  return {
    rest,
    lists,
    board: boardOf(level),
    sprites: new Map(pictureOf(level).sprites.map((sprite) => [sprite.key, sprite])),
  };
}

describe("a sheet", () => {
  it("has each example back after any sizes and games in between", () => {
    const size = fc.record({ width: fc.integer({ min: 1, max: 12 }), height: fc.integer({ min: 1, max: 12 }) });
    const detours = fc.array(fc.oneof(size, fc.constantFrom(...presetNames)), { maxLength: 4 });
    fc.assert(
      fc.property(fc.oneof(fc.constant(TERRAIN), fc.constantFrom(...examples)), detours, (level, steps) => {
        const back = [...steps, level.preset, sizeOf(level)].reduce(
          (sheet, step) => (typeof step === "string" ? withField(sheet, "preset", step) : withSize(sheet, step)),
          { level },
        );
        expect(meaningOf(back.level)).toEqual(meaningOf(level));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("has any board back through games whose dealt rows depend on the height", () => {
    const game = fc.constantFrom("saga", "panels", "bubbles", "pairs");
    const size = fc.record({ width: fc.integer({ min: 1, max: 3 }), height: fc.integer({ min: 1, max: 8 }) });
    const rows = fc.array(fc.constantFrom("??", "?.", ".?", "..", "A#"), { minLength: 1, maxLength: 7 });
    const detours = fc.array(fc.oneof(size, game), { maxLength: 5 });
    fc.assert(
      fc.property(game, rows, detours, fc.boolean(), (preset, board, steps, isGameFirst) => {
        const home = [preset, sizeOf({ preset, board })];
        const back = [...steps, ...(isGameFirst ? home : home.toReversed())].reduce(
          (sheet, step) => (typeof step === "string" ? withField(sheet, "preset", step) : withSize(sheet, step)),
          { level: { preset, board } },
        );
        expect(boardOf(back.level)).toEqual(board);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("deals bubbles by the height in sight, and has the first ones back however small the board was meanwhile", () => {
    const [small, full] = [
      { width: 2, height: 5 },
      { width: 2, height: 12 },
    ];
    const painted = (preset, dealt) => ({
      level: { preset, board: ["#?", ...Array(dealt).fill("??"), ...Array(11 - dealt).fill("..")] },
    });
    const shrunk = withField(withSize(painted("matchThree", 11), small), "preset", "bubbles");
    expect(shrunk.level.board).toEqual(["#?", "??", "..", "..", ".."]);
    const away = withSize(withField(painted("bubbles", 4), "preset", "matchThree"), small);
    expect(withSize(withField(away, "preset", "bubbles"), full).level).toEqual(painted("bubbles", 4).level);
  });

  it.each(presetNames)("shows an unpainted %s as it is dealt, and plays it at another size", (preset) => {
    const { board, piece } = createGame({ preset, layers: [], goals: [] }).start(1);
    expect(boardOf({ preset }).join("\n")).toBe(formatBoard(board).replace(/[A-Z]/g, piece ? "." : "?"));
    const { width, height } = sizeOf({ preset });
    const { level } = withSize({ level: { preset } }, { width: width + 1, height: height + 1 });
    expect(createGame(level).start(1).board).toMatchObject({ width: width + 1, height: height + 1 });
  });

  it("keeps what was painted through blocks and bubbles, which deal other rows", () => {
    const painted = { level: paintCell({ preset: "saga", board: { width: 3, height: 5 } }, at(1, 4), "A") };
    const blocks = withField(painted, "preset", "blocks");
    const bubbles = withField(withField(blocks, "preset", "bubbles"), "rise", { every: 4 });
    expect([blocks, bubbles].map(({ level }) => level.board.join("/"))).toEqual([
      ".../.../.../.../.A.",
      "???/???/.../.../.A.",
    ]);
    expect(inspect(bubbles)).toMatchObject([{ grade: "error", cells: [at(1, 4)] }]);
  });

  it("keeps what was painted while it was narrow", () => {
    const wide = paintTile(SAGA, at(4, 0), { kind: "stone" });
    const narrow = withSize({ level: wide }, { width: 3, height: 5 });
    const { level } = withSize(withLevel(narrow, paintTile(narrow.level, at(0, 0), { kind: "stone" })), SAGA.board);
    expect(level.layers.map(({ rows }) => rows[0])).toEqual(["s...s"]);
  });

  it("has its stage and its weights back", () => {
    const level = { preset: "collapse", stage: 3, colors: 4, weights: [1, 2, 3, 4] };
    const away = withField(withField({ level }, "preset", "saga"), "colors", 3);
    expect(away.level).toEqual({ preset: "saga", colors: 3, weights: [1, 2, 3] });
    expect(filled(withField(withField(away, "colors", 4), "preset", "collapse").level)).toEqual(filled(level));
  });

  it("renames a kind of its own wherever it is used", () => {
    const level = (name) => ({
      ...SAGA,
      name: "pie",
      meta: { kind: "pie" },
      kinds: { [name]: { like: "bomb" } },
      goals: [{ kind: name, count: 1 }],
      finale: [name],
      specials: [{ figure: "line", kind: [name] }],
      layers: [{ rows: ["s"], legend: { s: { kind: "spawner", data: { kinds: [name, { kind: name }] } } } }],
    });
    expect(renameKind(level("pie"), "pie", "tart")).toEqual(level("tart"));
  });

  it("keeps the comments of its text through an edit", () => {
    const { sheet } = withText({ level: SAGA }, '{\n  // Easy.\n  "preset": "saga",\n  "moves": 9,\n}');
    expect(textOf(withField(sheet, "moves", 12))).toBe('{\n  // Easy.\n  "preset": "saga",\n  "moves": 12,\n}');
  });

  it("shows or holds back any JSON, and never throws", () => {
    const key = fc.constantFrom("kind", "rows", "legend", "from", "to", "col", "row", "like", "size", "width", "x");
    const leaf = fc.constantFrom(null, true, -1, 0, 2.5, 1e10, "", "x", "jelly", "constructor", "AB/B");
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(key, tie("value")),
      ),
    }));
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(LEVEL.properties)), value, (field, given) => {
        const text = JSON.stringify({ ...SAGA, [field]: given });
        const sheet = withText({ level: SAGA }, text).sheet;
        expect([textOf(sheet), isDraft(sheet.level)]).toEqual([text, true]);
        expect(pictureOf(sheet.level).field.width).toBeGreaterThan(0);
        if (sheet.base) expect(inspect(sheet)[0].text).toMatch(/^The JSON is kept/);
      }),
      { seed: 1, numRuns: 250 },
    );
  });
});

describe("brushes", () => {
  it("are there for every built-in kind", () => {
    const builtIn = fullKit().parts.flatMap(({ kinds = {} }) => Object.keys(kinds));
    expect(kindsOf(SAGA).toSorted()).toEqual(builtIn.toSorted());
  });

  it("keep tiles that come by chance in a map of their own", () => {
    const marks = [{ kind: "stone", byChance: true }, { kind: "stone" }, { kind: "stone", byChance: true }];
    const { layers } = marks.reduce((draft, mark, col) => paintTile(draft, at(col, 0), mark), SAGA);
    expect(layers.map(({ rows, pick }) => [rows[0], pick])).toEqual([
      ["s.s..", 1],
      [".s...", undefined],
    ]);
  });

  it("lay big tiles side by side along a stroke, inside the board, and erase one from any of its cells", () => {
    const big = { kind: "icing", size: { width: 2, height: 2 } };
    const level = [0, 1, 2, 3].reduce((draft, col) => paintTile(draft, at(col, 4), big), SAGA);
    expect([level.layers[0].rows[3], said(level).filter((text) => text.includes("icing"))]).toEqual(["i.i..", []]);
    expect(erase(level, at(3, 4)).layers[0].rows[3]).toBe("i....");
    expect(marksAt(paintTile(level, at(1, 4), { kind: "crate" }), at(0, 3))).toEqual([]);
  });

  it.each(kindsOf(SAGA))("paint a %s that plays, on a hole too", (kind) => {
    const level = paintTile(paintCell(SAGA, at(2, 0), "#"), at(2, 0), newSpec(SAGA, kind));
    expect(marksAt(level, at(2, 0)).map((spec) => spec.kind)).toContain(kind);
    expect(createGame(level).start(1).status).toBe("playing");
  });
});

describe("a problem", () => {
  it("with a portal names and marks its cell, and has a remedy", () => {
    const portals = [at(3, 3), at(4, 3)].map((to) => ({ from: at(1, 1), to }));
    expect(inspect({ level: { ...SAGA, portals } })).toEqual([
      {
        grade: "error",
        path: ["portals", 1],
        cells: [at(1, 1)],
        text: expect.stringMatching(/^Portal 2 \(column 2, row 2\) shares an end.*remove the portal/),
      },
    ]);
  });

  const jelly = (rows) => [{ rows, legend: { j: { kind: "jelly" } } }];
  it.each([
    [{ board: "#???/????", portals: [{ from: at(0, 0), to: at(2, 1) }] }, "Move an end, or remove the portal."],
    [{ walls: [{ from: at(0, 0), to: at(3, 3) }] }, "Draw it again between two cells that touch, or remove it."],
    [{ board: "???/???", gravity: [">v.", "^<."] }, "Turn one of its arrows."],
    [{ preset: "hexSwap", input: "shift" }, "Change one of the two."],
    [{ goals: [{ color: 9, count: 3 }] }, "Change the goal, or remove it."],
    [{ board: "##/##" }, "Erase some."],
    [{ preset: "quadDrop", board: "A.../..../...." }, "Erase what is marked, or make the board larger."],
    [{ board: "#???/????", layers: jelly(["j...", "...."]) }, "Erase the cell, and paint it again."],
    [{ board: "????/????", layers: jelly(["j...", ".."]) }, "Mend it in the JSON, or change Width or Height and back."],
    [{ colours: 4 }, "Rename or remove it in the JSON."],
  ])("in %j has its remedy, however the library words it", (fields, remedy) => {
    const level = { ...SAGA, ...fields };
    expect(said(level)[0].slice(-remedy.length)).toBe(remedy);
    const reworded = { ...problemsOf(level)[0], message: "it is wrong" };
    expect(explain(level, reworded)).toMatchObject({
      text: `It is wrong. ${remedy}`,
      cells: inspect({ level })[0].cells,
    });
  });

  it("gets no second remedy where the library has given one", () => {
    expect(said({ ...SAGA, goals: [{ kind: "crate" }] })).toEqual([
      "Goal 1: nothing supplies crate. Paint some on the board.",
    ]);
  });

  it("with a legend names the tile, and marks every cell that has it", () => {
    const level = [at(1, 2), at(3, 4)].reduce(
      (draft, cell) => paintTile(draft, cell, { kind: "crate", hits: 7 }),
      SAGA,
    );
    expect(inspect({ level })[0].cells).toEqual([at(1, 2), at(3, 4)]);
    expect(said(level)).toEqual([
      "Crate at column 2, row 3 and 1 more: hits must be a whole number from 1 to 5, but is 7. Change it under Painted tiles.",
    ]);
  });

  it("with the board as a whole marks the cells at fault", () => {
    const board = ["#...", "..A.", "....", "B..#"];
    expect(inspect({ level: { preset: "quadDrop", board } })[0].cells).toEqual([at(0, 0), at(2, 1)]);
    expect(inspect({ level: { preset: "panels", board } })[0]).toMatchObject({
      cells: [at(0, 0), at(3, 3)],
      text: expect.stringContaining("turn off rising rows"),
    });
  });

  it("speaks of colors and fields as the controls do", () => {
    expect(said({ ...SAGA, colors: 4, goals: [{ color: 4, count: 3 }] })[0]).toMatch(/^Goal 1: purple is not among/);
    expect(said({ preset: "quadDrop", mustMatch: true })).toContain('Must match must be off with input "drop".');
  });
});

it("names a map that is too short, and counts its blank rows from 1", () => {
  const layers = [{ rows: ["j....", ",,,,", "", ".....", "....j"], legend: { j: { kind: "jelly" } } }];
  expect(said({ ...SAGA, layers })).toEqual([
    "Map 1 of the painted tiles has 3 rows, but the board is 5 high. Blank rows do not count (row 2, row 3). Write . in each blank cell.",
  ]);
});

describe("a row of the wrong length", () => {
  const [good, odd] = [Array(8).fill("????????"), "???????"];
  const jelly = (rows) => [{ rows: rows.map((row) => row.replaceAll("?", "j")), legend: { j: { kind: "jelly" } } }];

  it.each([
    [{ board: [odd, ...good] }, ["Board row 1 has 7 cells, but row 2 has 8"]],
    [{ board: [odd, ...good].join("\n") }, ["Board row 1 has 7 cells, but row 2 has 8"]],
    [{ board: ["", `${odd}??`, ...good] }, ["Board row 2 has 9 cells, but row 3 has 8"]],
    [{ board: [odd, ...good, odd] }, [1, 10].map((row) => `Board row ${row} has 7 cells, but row 2 has 8`)],
    [{ board: [...good, odd] }, ["Board row 9 has 7 cells, but row 1 has 8"]],
    [{ preset: "blocks", pieces: ["A/AA/AA"] }, ["First piece 1 row 1 has 1 cells, but row 2 has 2"]],
    [
      { board: good, layers: jelly(good.with(2, odd)) },
      ["Map 1 of the painted tiles, row 3, has 7 cells, but the board is 8 wide"],
    ],
    [
      { board: good, layers: jelly(Array(8).fill(odd)) },
      ["Map 1 of the painted tiles, row 1, has 7 cells, but the board is 8 wide"],
    ],
  ])("is the only one that is blamed in %j", (fields, expected) => {
    expect(said({ ...SAGA, ...fields }).map((text) => text.split(".")[0])).toEqual(expected);
  });

  it("is the one that is marked", () => {
    const [{ cells }] = inspect({ level: { ...SAGA, board: [odd, ...good] } });
    expect(new Set(cells.map(({ row }) => row))).toEqual(new Set([0]));
  });
});
