import stringWidth from "string-width";
import { expect, it } from "vitest";
import { lookOf } from "../../../src/cli/terminal/looks.js";
import { describeTile } from "../../../src/cli/tile-words.js";

const colored = ["plain", "stripedRow", "stripedColumn", "wrapped", "fish", "disco", "mine"];
const colorless = [
  "plain",
  "colorBomb",
  "rocketRow",
  "rocketColumn",
  "bomb",
  "chocolate",
  "stone",
  "ingredient",
  "mine",
];

it("gives every piece a face of its own, three columns wide, without the help of color", () => {
  const tiles = [
    ...colored.flatMap((kind) => Array.from({ length: 26 }, (_, color) => ({ kind, color }))),
    ...colorless.map((kind) => ({ kind, color: null })),
    ...["icing", "crate", "mine"].flatMap((kind) => [2, 5].map((hits) => ({ kind, color: null, hits }))),
    ...[0, 9, 10, 99, 100].map((moves) => ({ kind: "countdown", color: 0, data: { moves } })),
    ...["constructor", "蜂蜜", "\x1b[2J"].map((kind) => ({ kind, color: null })),
  ];
  const faces = tiles.map((tile) => lookOf(tile, "piece").text);
  expect(new Set(faces).size).toBe(tiles.length);
  expect(faces.filter((face) => stringWidth(face) !== 3 || face.length !== 3)).toEqual([]);
});

it("puts a tile into words", () => {
  expect(describeTile({ kind: "stripedRow", color: 0 })).toBe("red striped row");
  expect(describeTile({ kind: "icing", color: null, hits: 2 })).toBe("icing (2 hits)");
  expect(describeTile({ kind: "countdown", color: 9, data: { moves: 3 } })).toBe("color J countdown (3 left)");
});
