import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { followCaret } from "../../examples/playground/editor/caret.js";
import { readJson } from "../../examples/playground/editor/model/level-text.js";
import { erase, marksAt, paintCell, paintTile, toggle } from "../../examples/playground/editor/model/paint.js";
import { commentsIn, patchText } from "../../examples/playground/editor/model/patch-text.js";
import * as sheets from "../../examples/playground/editor/model/sheet.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

const { textOf, withField, withGoalOrder, withLevel, withoutTyping, withSize, withText } = sheets;
const at = (col, row) => ({ col, row });
const paint = (sheet, edit, ...rest) => withLevel(sheet, edit(sheet.level, ...rest));
const retype = (sheet, old, text) => withText(sheet, textOf(sheet).replace(old, text));

const TEXT = `{
  // Easy.
  "preset": "saga",
  "goals": [
    // First the jelly,
    { "kind": "jelly" },
    { "color": 0, "count": 5 } // and then red.
  ],
  "board": [
    "#???", // the notch
    "????",
    "????" /* the floor */
  ],
  "layers": [
    {
      "rows": [
        "....",
        ".j..", // the middle
        "....",
      ],
      "legend": { "j": { "kind": "jelly" /* thin */ } }
    }
  ]
}
`;
const { sheet: COMMENTED } = withText({ level: { preset: "saga" } }, TEXT);

describe("comments", () => {
  it("stay where they are, and so does the layout, when a cell is painted or a number is set", () => {
    const painted = paint(paint(COMMENTED, paintCell, at(3, 0), "A"), paintTile, at(2, 1), { kind: "jelly" });
    const goals = painted.level.goals.with(1, { color: 0, count: 12 });
    expect(textOf(withField(painted, "goals", goals))).toBe(
      TEXT.replace("#???", "#??A").replace(".j..", ".jj.").replace('"count": 5', '"count": 12'),
    );
  });

  it("move with their goal", () => {
    expect(textOf(withGoalOrder(COMMENTED, [1, 0]))).toContain(
      '[\n    { "color": 0, "count": 5 }, // and then red.\n    // First the jelly,\n    { "kind": "jelly" }\n  ]',
    );
  });

  it("stay with their row when one is added", () => {
    expect(textOf(withSize(COMMENTED, { width: 4, height: 4 }))).toContain(
      '    "????", /* the floor */\n    "????"\n  ],',
    );
  });

  it("outlast the row, the map or the goal that they were about", () => {
    const bare = withGoalOrder(withSize(paint(COMMENTED, erase, at(1, 1)), { width: 2, height: 1 }), []);
    expect(commentsIn(textOf(bare))).toEqual(commentsIn(TEXT));
    expect(readJson(textOf(bare))).toEqual({ value: bare.level });
  });

  it("are back when a broken text is discarded", () => {
    const broken = retype(retype(COMMENTED, '"saga"', '"saga').sheet, "// Easy.", "").sheet;
    expect(textOf(withoutTyping(paint(broken, paintCell, at(3, 0), "A")))).toBe(TEXT.replace("#???", "#??A"));
  });

  it("come back with an undo, although another tab has painted since", () => {
    const base = retype(COMMENTED, "// Easy.", "").sheet;
    const { sheet, clashes } = sheets.mergeSheets({
      base,
      lead: paint(base, paintCell, at(3, 0), "A"),
      other: COMMENTED,
    });
    expect([sheet.text, clashes]).toEqual([TEXT.replace("#???", "#??A"), []]);
  });

  it("are all kept, wherever they are, in a text that is made to say any other value", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, 2, null, "a", "// b", "/* ,"),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("x", "y", "constructor"), tie("value")),
      ),
    }));
    const gaps = fc.infiniteStream(
      fc.constantFrom("", "", " ", "\n", "\r\n  ", "/* #, */", " // #, /*\n", "/* #\n// */"),
    );
    fc.assert(
      fc.property(value, value, gaps, (from, to, gap) => {
        let count = 0;
        const tokens = JSON.stringify({ from, x: from }).match(/"[^"]*"|\w+|./g);
        const text = tokens.map((token) => token + gap.next().value.replace("#", count++)).join("");
        for (const next of [{ from: to, x: from }, { y: to }]) {
          const patched = patchText(text, next);
          expect(readJson(patched)).toEqual({ value: JSON.parse(JSON.stringify(next)) });
          expect(commentsIn(patched).sort()).toEqual(commentsIn(text).sort());
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("what is edited while the JSON is broken", () => {
  const broken = retype(COMMENTED, '"jelly" /* thin */', '"jelly", "hits": /* thin */').sheet;
  const mend = (sheet) => retype(sheet, '"hits": ', '"hits": 2 ');

  it("is merged into the field that was broken", () => {
    const painted = paint(paint(broken, paintTile, at(3, 2), { kind: "jelly" }), paintTile, at(0, 2), {
      kind: "crate",
    });
    const { sheet, clashes } = mend(painted);
    expect([at(1, 1), at(3, 2), at(0, 2)].map((cell) => marksAt(sheet.level, cell))).toEqual([
      [{ kind: "jelly", hits: 2 }],
      [{ kind: "jelly", hits: 2 }],
      [{ kind: "crate" }],
    ]);
    expect([clashes, readJson(sheet.text), commentsIn(sheet.text)]).toEqual([
      [],
      { value: sheet.level },
      commentsIn(TEXT),
    ]);
  });

  it("is merged into the very row that was typed in", () => {
    const painted = paint(paint(broken, paintTile, at(3, 1), { kind: "jelly" }), paintCell, at(3, 0), "B");
    const { level } = mend(retype(retype(painted, ".j..", "jj..").sheet, "#???", "#A??").sheet).sheet;
    expect([level.board[0], level.layers[0].rows[1]]).toEqual(["#A?B", "jj.j"]);
  });

  it("is merged with a map that was typed before it, at a new size", () => {
    const painted = paint(withSize(broken, { width: 5, height: 3 }), paintTile, at(4, 1), { kind: "jelly" });
    const map = '{ "rows": "..../..../s...", "legend": { "s": { "kind": "stone" } } },';
    const { level } = mend(retype(painted, '"layers": [', `"layers": [${map}`).sheet).sheet;
    expect(level.layers.map(({ rows }) => rows.join("/"))).toEqual(["...../...../s....", "...../.j..j/....."]);
  });

  it("is merged with a board that was only a size", () => {
    const sized = withText(COMMENTED, '{ "preset": "saga", "board": { "width": 3, "height": 2 } }').sheet;
    const painted = paint(retype(sized, "3", "").sheet, paintCell, at(1, 1), "#");
    expect(retype(painted, ": ,", ": 4,").sheet.level.board).toEqual(["????", "?#??"]);
  });

  it("is merged with goals and walls that were typed", () => {
    const [drawn, typed] = [0, 1].map((col) => ({ from: at(col, 1), to: at(col, 2) }));
    const edited = paint(withGoalOrder(broken, [1, 0]), toggle, "walls", drawn);
    const walled = retype(edited, '"goals"', `"walls": [${JSON.stringify(typed)}], "goals"`).sheet;
    expect(mend(retype(walled, '"count": 5', '"count": 6').sheet).sheet.level).toMatchObject({
      goals: [{ color: 0, count: 6 }, { kind: "jelly" }],
      walls: [typed, drawn],
    });
  });

  it("gives way, and is named, only where the text says otherwise of the same thing", () => {
    const edited = paint(paint(broken, paintCell, at(1, 0), "B"), paintCell, at(2, 0), "B");
    const { sheet, clashes } = mend(retype(edited, "#???", "#A??").sheet);
    expect([sheet.level.board[0], clashes]).toEqual(["#AB?", [["board"]]]);
  });

  it("leaves the caret where the typing was", () => {
    const painted = paint(withField(withSize(broken, { width: 9, height: 5 }), "moves", 7), paintCell, at(1, 0), "B");
    const [typed, { text }] = [textOf(painted).replace('"hits": ', '"hits": 2 '), mend(painted).sheet];
    const caretIn = (text) => text.indexOf('"hits": 2') + '"hits": 2'.length;
    expect(caretIn(text)).not.toBe(caretIn(typed));
    expect(followCaret(typed, text, caretIn(typed))).toBe(caretIn(text));
  });
});
