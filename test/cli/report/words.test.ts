import { expect, it } from "vitest";
import { describeChange } from "../../../src/cli/report/words.js";

it.each([
  [0.562, "+6.2"],
  [0.438, "-6.2"],
  [0.5002, "0.0"],
  [0.4998, "0.0"],
])("tells a change from 0.5 to %d as %s", (winRate, expected) => {
  expect(describeChange({ winRate: 0.5 }, { winRate })).toBe(expected);
});
