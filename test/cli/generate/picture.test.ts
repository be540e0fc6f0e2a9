import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { boardPicture } from "../../../src/cli/generate/picture.js";

const board = ["#???#", "?????", "?????", "?????"];
const layers = [{ rows: [".....", ".....", ".....", "..x.."], legend: { x: { kind: "crate", hits: 2 } } }];

it.each([
  ["saga", "rect"],
  ["hexSwap", "path"],
])("draws each cell of %s that is no hole as a %s, and names its tiles", (preset, shape) => {
  const { source } = boardPicture(createGame({ preset, board, layers }).start(1).board, "<b>");
  expect(source.match(new RegExp(`<${shape}\\s[^>]*class="cell"`, "g"))).toHaveLength(18);
  expect(source).toContain("<title>crate (2 hits)</title>");
  expect(source).not.toContain("<b>");
});
