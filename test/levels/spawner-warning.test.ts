import { createGame, levelWarnings } from "tilefall";
import { expect, it } from "vitest";

const legend = { s: { kind: "spawner", data: { kinds: ["crate"] } }, x: { kind: "stone" } };
const warningsFor = (rows) =>
  levelWarnings(createGame({ preset: "saga", board: { width: 5, height: 4 }, layers: [{ rows, legend }] }));

it("warns of a spawner that its column feeds first, and not of one at the top or under a blocker", () => {
  expect(warningsFor("...../...../..s../.....")).toEqual([expect.stringMatching(/spawner at column 2, row 2/)]);
  expect(warningsFor("..s../...../...../.....")).toEqual([]);
  expect(warningsFor("...../..x../..s../.....")).toEqual([]);
});
