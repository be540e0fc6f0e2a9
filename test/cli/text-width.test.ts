import { expect, it } from "vitest";
import { cutToWidth } from "../../src/cli/text-width.js";

it.each([
  ["candy", 5, "candy"],
  ["candy", 4, "can…"],
  ["糖果传奇", 8, "糖果传奇"],
  ["糖果传奇", 6, "糖果…"],
  ["👩‍🚀👩‍🚀👩‍🚀", 5, "👩‍🚀👩‍🚀…"],
  ["e\u0301e\u0301e\u0301", 2, "e\u0301…"],
  ["candy", 0, ""],
])("cuts %s to %i columns, between whole characters", (text, columns, cut) => {
  expect(cutToWidth(text, columns)).toBe(cut);
});
