import { expect, it } from "vitest";
import { band, points, seconds, share, shared, stages, wholeNumber } from "../../src/cli/options.js";

it("reads whole numbers as people write them, and guesses at nothing", () => {
  const parse = wholeNumber(1, 100_000);
  expect(["10000", "10,000", "10_000", "1e4"].map(parse)).toEqual([10_000, 10_000, 10_000, 10_000]);
  for (const text of ["", "0", "-1", "1.5", "1,5", "0x10", "12abc", "1e9"]) expect(() => parse(text)).toThrow(/whole/);
});

it("reads a share as a percentage or a fraction", () => {
  expect(["57%", "0.57", ".57", "100%"].map(share)).toEqual([0.57, 0.57, 0.57, 1]);
  for (const text of ["57", "0", "101%", "%", "1.2.3"]) expect(() => share(text)).toThrow(/60%/);
});

it("reads seconds", () => {
  expect(["2", "0.5", "3s"].map(seconds)).toEqual([2, 0.5, 3]);
  for (const text of ["0", "Infinity", "2m"]) expect(() => seconds(text)).toThrow(/above 0/);
});

it("adds up boosters from lists and repeated options", () => {
  const { parseArg } = shared.boosters();
  expect(parseArg("hammer=2, shuffle", parseArg("hammer", undefined))).toEqual({ hammer: 3, shuffle: 1 });
  expect(() => parseArg("hammer=-1", undefined)).toThrow(/hammer=2/);
});

it("reads a stage or a range of them", () => {
  expect([stages("3"), stages("2-4")]).toEqual([[3], [2, 3, 4]]);
  for (const text of ["0", "4-2", "1-", "1-5000"]) expect(() => stages(text)).toThrow(/1-10/);
});

it("reads a band of win rates, and refuses one that may mean two things", () => {
  for (const text of ["30%-70%", "0.3-0.7", "30-70%", "30% – 70 %"]) expect(band(text)).toEqual([0.3, 0.7]);
  for (const text of ["0%-100%", "0-1", "0-100%"]) expect(band(text)).toEqual([0, 1]);
  for (const text of ["30-70", "0.3-70%", "30%-0.7", "50%", "30%-", "30%-101%", "3 0-70%"])
    expect(() => band(text)).toThrow(/two win rates/);
  expect(() => band("70%-30%")).toThrow(/lower/);
});

it("reads percentage points", () => {
  expect(["5", "5%", "0", "0.5%", "2.5"].map(points)).toEqual([0.05, 0.05, 0, 0.005, 0.025]);
  expect(() => points("0.05")).toThrow("Write 5% or 0.05%");
  for (const text of ["", "-1", "101"]) expect(() => points(text)).toThrow(/0 to 100/);
});
