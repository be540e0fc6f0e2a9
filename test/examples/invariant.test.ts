import { expect, it } from "vitest";
import { checkChocolate } from "../../examples/invariant/invariant.js";

it("passes an invariant that holds", () => {
  expect(() => checkChocolate(13)).not.toThrow();
});

it("shows a game and a board for one that does not", () => {
  expect(() => checkChocolate(5)).toThrow(/game\.start\(\d+\)[^]*"type":"swap"[^]*\/\/ chocolate at( \d,\d){6}/);
});
