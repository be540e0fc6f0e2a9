import { expect, it } from "vitest";
import { jobsFor } from "../../../src/cli/generate/jobs.js";

const plan = (options) => jobsFor("saga", { bot: "greedy", seed: "1", out: "levels", ...options });

it("joins the points of the curve by straight lines", () => {
  const jobs = plan({ levels: 5, winRate: [0.9, 0.5, 0.7] });
  expect(jobs.map(({ options }) => options.winRate)).toEqual([0.9, 0.7, 0.5, 0.6, 0.7]);
  expect(new Set(jobs.map(({ options }) => options.seed)).size).toBe(5);
});

it("brings in each kind alone, and then mixes it with earlier ones", () => {
  const kinds = plan({ levels: 6, kinds: ["jelly", "crate", "lock"] }).map(({ brief }) => brief.kinds.join());
  expect(kinds.slice(0, 5)).toEqual(["jelly", "jelly", "crate", "jelly,crate", "lock"]);
  expect(kinds[5]).toMatch(/^((jelly|crate),)+lock$/);
});

it("uses every kind, however few the levels", () => {
  const kinds = ["jelly", "crate", "lock"];
  for (const levels of [undefined, 1, 2])
    expect(plan({ levels, kinds }).flatMap(({ brief }) => brief.kinds)).toEqual(kinds);
});

it.each([
  [{ winRate: [0.9, 0.3] }, /2 points for 1 level/],
  [{ levels: 2, out: undefined }, /needs a folder/],
  [{ size: { width: 17, height: 9 } }, /width must be from 5 to 16/],
])("refuses %j", (options, message) => {
  expect(() => plan(options)).toThrow(message);
});
