import { createGame } from "tilefall";
import { expect, it } from "vitest";

function detailsOf(fields) {
  try {
    createGame({ preset: "matchThree", ...fields });
  } catch (error) {
    expect(error.details.map(({ message }) => message)).toEqual(error.problems);
    return error.details;
  }
  return [];
}

it.each([
  [{ colours: 4 }, { path: ["colours"], code: "unknown-field" }],
  [{ goals: [{ color: 0, count: 0 }] }, { path: ["goals", 0, "count"], code: "wrong-value" }],
  [{ board: { width: 4 } }, { path: ["board", "height"], code: "missing" }],
  [{ board: { width: 400, height: 4 } }, { path: ["board", "width"], code: "too-large" }],
  [{ board: ["BCD", "AAA"] }, { path: ["board"], code: "conflict", at: { col: 0, row: 1 } }],
])("gives the problem of %j a path and a code", (fields, problem) => {
  expect(detailsOf(fields)).toMatchObject([problem]);
});
