import fc from "fast-check";
import { createGame, presetNames } from "tilefall";
import { decodeReplay, encodeReplay, record } from "tilefall/replay";
import { arbLevel } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { followHints, replay, tick, viaJson } from "./support.js";

const link = encodeReplay(replay);
const refusal = (message, code = "bad-replay") =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
const expectRoundTrip = (change) => {
  const changed = viaJson({ ...replay, ...change });
  const text = encodeReplay(changed);
  expect(text).toMatch(/^[\w.-]+$/);
  expect(decodeReplay(text)).toStrictEqual(changed);
};

const at = { col: 1, row: 200 };
const EVERY_MOVE = [
  ...[
    [2, 200],
    [1, 201],
    [0, 200],
    [1, 199],
    [7, 7],
  ].map(([col, row]) => ({ type: "swap", from: at, to: { col, row } })),
  { type: "tap", at },
  { type: "tap", at: { col: -1, row: 2 ** 40 } },
  ...["row", "column"].flatMap((axis) => [3, -3].map((by) => ({ type: "shift", axis, index: 2, by }))),
  ...["cw", "ccw"].flatMap((direction) => [
    { type: "rotate", at, direction },
    { type: "spin", direction },
  ]),
  ...[{}, { col: 3 }, { turns: 3 }, { col: 0, turns: 2 }].map((fields) => ({ type: "drop", ...fields })),
  ...[-1, 1].map((by) => ({ type: "steer", by })),
  { type: "tick" },
  tick(1),
  tick(3600),
  { type: "booster", name: "freeSwap", at, to: at },
  { type: "custom", name: "🍬", data: [null, { a: 0.5 }] },
  { type: "resign" },
];

describe("a link", () => {
  it("takes one byte for a wait of up to a second between two moves, and two for any other", () => {
    const lengthWith = (move) => encodeReplay({ ...replay, moves: Array(300).fill(move) }).length;
    const bytes = (move) => Math.round((3 * (lengthWith(move) - lengthWith({ type: "resign" }))) / 4 / 300) + 1;
    expect([1, 60, 61, 3600].map(tick).map(bytes)).toEqual([1, 1, 2, 2]);
    expectRoundTrip({ moves: [{ type: "raise" }, ...Array.from({ length: 3600 }, (_, less) => tick(less + 1))] });
  });

  it("takes one byte for a soft drop, and one for a half spin", () => {
    const lengthWith = (move) => encodeReplay({ ...replay, moves: Array(300).fill(move) }).length;
    const moves = [{ type: "lower" }, { type: "spin", direction: "half" }];
    expect(moves.map(lengthWith)).toEqual(moves.map(() => lengthWith({ type: "resign" })));
    expectRoundTrip({ moves });
  });

  it.each(presetNames)(
    "holds 20 moves of %s in under 200 characters, and half of one for each step of a path or a link",
    (preset) => {
      const game = createGame({ preset });
      const recorded = record(game, "daily-42", followHints(game, "daily-42", 20).moves);
      const steps = recorded.moves.flatMap((move) => ("cells" in move ? move.cells.slice(1) : [])).length;
      expect(encodeReplay(recorded).length).toBeLessThan(200 + steps / 2);
      expectRoundTrip(recorded);
    },
  );

  it("gives back links and paths of any length and shape", () => {
    const zigzag = (length, slant) => Array.from({ length }, (_, n) => ({ col: 3 - (n % 2), row: slant * (n % 3) }));
    const lengths = [2, 9, 10, 11, 13, 14, 15, 27, 1000];
    const trails = lengths.flatMap((length) =>
      [0, 1].map((slant) => zigzag(length, 0).map(({ col }) => ({ col, row: slant * col }))),
    );
    const odd = [
      zigzag(5, 1),
      zigzag(3, -1),
      [
        { col: -1, row: 0 },
        { col: 0, row: 0 },
      ],
    ];
    expectRoundTrip({
      moves: [...trails, ...odd].flatMap((cells) => ["link", "path", "input"].map((type) => ({ type, cells }))),
    });
  });

  it("gives back every type of move exactly", () => {
    expectRoundTrip({ moves: EVERY_MOVE });
  });

  it("reads every type of move as the first release wrote it", () => {
    const written = `
      tf1.KFsxLDEsMCwib3ZlciIsbnVsbCx7InByZXNldCI6InNhZ2EifSx7fV0AAcgBAQHIAQIByAEDAcgBf0F7InR5cGUiOiJzd2FwIiwiZnJvbS
      I6eyJjb2wiOjEsInJvdyI6MjAwfSwidG8iOnsiY29sIjo3LCJyb3ciOjd9fQQByAF_MnsidHlwZSI6InRhcCIsImF0Ijp7ImNvbCI6LTEsInJv
      dyI6MTA5OTUxMTYyNzc3Nn19BQIDBwIDBgIDCAIDCQHIAREKAcgBEgsMAw0DDgACDxATFAEUkBx_VnsidHlwZSI6ImJvb3N0ZXIiLCJuYW1lIj
      oiZnJlZVN3YXAiLCJhdCI6eyJjb2wiOjEsInJvdyI6MjAwfSwidG8iOnsiY29sIjoxLCJyb3ciOjIwMH19fzV7InR5cGUiOiJjdXN0b20iLCJu
      YW1lIjoivLAD7L4DIiwiZGF0YSI6W251bGwseyJhIjowLjV9XX0V.e951c961`;
    expect(decodeReplay(written).moves).toStrictEqual(EVERY_MOVE);
  });

  it("gives back any level, whether it is filled in or not", () => {
    const property = fc.property(arbLevel(), (level) => {
      expectRoundTrip({ level });
      expectRoundTrip({ level: createGame(level).level });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("gives back any text, any number as a seed, boosters, and fields of the user's own", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\ud83c", "\0", "42", " \n"));
    const property = fc.property(text, fc.double({ noNaN: true, noDefaultInfinity: true }), (name, number) => {
      expectRoundTrip({ seed: name, level: { ...replay.level, name }, boosters: { hammer: 2 }, player: name });
      expectRoundTrip({ seed: number, score: -5 });
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("opens in an address or with the end of a sentence on it, but not with more of its own letters", () => {
    const replay = record(createGame({ preset: "saga" }), "end", []);
    for (const end of [".", ")", '").', "!\n"]) expect(decodeReplay(encodeReplay(replay) + end)).toEqual(replay);
    for (const start of [
      "#",
      "#replay/",
      "https://example.com/watch#",
      " https://example.com/?game=",
      "app://replay/",
    ]) {
      expect(decodeReplay(start + encodeReplay(replay))).toEqual(replay);
    }
    for (const end of ["a", ".0"]) expect(() => decodeReplay(encodeReplay(replay) + end)).toThrow(/damaged/);
  });

  it("opens with white space around it, or wrapped by a mail program", () => {
    expect(decodeReplay(`\uFEFF ${link.slice(0, 40)}\r\n${link.slice(40)}\t\n`)).toStrictEqual(replay);
  });

  it("is refused when it is cut off anywhere, or any character is wrong", () => {
    for (let index = 4; index < link.length; index++) {
      const wrong = link.slice(0, index) + (link[index] === "a" ? "b" : "a") + link.slice(index + 1);
      for (const text of [link.slice(0, index), wrong]) expect(() => decodeReplay(text)).toThrow(refusal(/cut off/));
    }
  });

  it("is told from other text, and from the link of a newer release", () => {
    for (const text of ["", "3.14", "{}"]) expect(() => decodeReplay(text)).toThrow(refusal(/not a replay link/));
    expect(() => decodeReplay(null)).toThrow(refusal(/must be a string/));
    expect(() => decodeReplay("tf4.anything at all")).toThrow(refusal(/newer/));
  });

  it("holds up to 100,000 moves and a million characters", () => {
    const moves = Array(100_000).fill(replay.moves[0]);
    expect(decodeReplay(encodeReplay({ ...replay, moves })).moves).toHaveLength(100_000);
    expect(() => encodeReplay({ ...replay, moves: [...moves, moves[0]] })).toThrow(refusal(/moves/, "too-large"));
    expect(() => encodeReplay({ ...replay, note: "x".repeat(800_000) })).toThrow(refusal(/characters/, "too-large"));
    expect(() => decodeReplay("x".repeat(1_000_001))).toThrow(refusal(/characters/, "too-large"));
  });

  it("is not made of what is no replay", () => {
    expect(() => encodeReplay(null)).toThrow(refusal(/must be an object/));
    expect(() => encodeReplay({ ...replay, score: NaN })).toThrow(refusal(/replay\.score/));
    expect(() => encodeReplay({ ...replay, moves: [{ type: "jump" }] })).toThrow(refusal(/moves\[0\]/));
    expect(() => encodeReplay({ ...replay, format: 4 })).toThrow(refusal(/newer/));
    expect(() => encodeReplay({ ...replay, save: () => {} })).toThrow(refusal(/JSON/));
  });
});
