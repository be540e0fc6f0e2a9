import { parseBoard } from "tilefall";
import { extendLink, extendPath } from "tilefall/gestures";
import { expect, it } from "vitest";
import { at, cells, thrownBy } from "../support/words.js";

const board = parseBoard("AAB/AA./#BA");
const drawn = (extend, text, match?) => cells(text).reduce((trail, cell) => extend(board, trail, cell, match), []);

it("lengthens a link by neighbors of its color, until it closes a loop", () => {
  expect(drawn(extendLink, "21 00 00 10 20 22 11")).toEqual(cells("00 10 11"));
  expect(drawn(extendLink, "00 10 11 01 00 10")).toEqual(cells("00 10 11 01 00"));
  expect(drawn(extendLink, "11 22", { diagonal: true })).toEqual(cells("11 22"));
});

it("lengthens a path by any piece that can move", () => {
  expect(drawn(extendPath, "02 10 20 21 10 11 12")).toEqual(cells("10 11 12"));
});

it("takes a step back, and returns the same list for a cell that changes nothing", () => {
  const trail = cells("00 10");
  expect([extendLink(board, trail, at(0, 0)), extendLink(board, trail, at(9, 9)) === trail]).toEqual([
    cells("00"),
    true,
  ]);
});

it("names an argument that is wrong", () => {
  const calls = [
    () => extendPath(board, null, at(0, 0)),
    () => extendLink(board, [], undefined),
    () => extendLink({}, [], at(0, 0)),
  ];
  expect(calls.map((call) => thrownBy(call).code)).toEqual(Array(3).fill("bad-argument"));
});
