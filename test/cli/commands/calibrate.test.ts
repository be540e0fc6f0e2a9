import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { folder } from "../support.js";

const collect = (name, count) => ({ name, preset: "matchThree", moves: 4, goals: [{ color: 0, count }] });
const counts = [2, 3, 4, 5, 6, 7, 8, 10];
const SHEET = `level,attempts,wins\n${counts.map((count) => `${count},100,${100 - 9 * count}\n`).join("")}`;
const LEVELS = "[0-9]*.json";

function studio(more = {}) {
  const files = Object.fromEntries(counts.map((count) => [`${count}.json`, collect(`<b>${count}`, count)]));
  const place = folder({ ...files, "new.json": collect("New", 6), "players.csv": SHEET, ...more });
  const calibrate = (...args) =>
    place.tilefall("calibrate", "players.csv", LEVELS, "--games", "40", "--threads", "1", ...args);
  const playtest = (...args) => place.tilefall("playtest", "new.json", "--threads", "1", "--model", "m.json", ...args);
  const predicted = (...args) => JSON.parse(playtest("--json", ...args).stdout)[0].predicted;
  return { ...place, calibrate, playtest, predicted, read: (name) => readFileSync(place.path(name), "utf8") };
}

it("fits, reports what it left out, and charts the rest", () => {
  const { calibrate, read } = studio({
    "11.json": collect("No row", 11),
    "12.json": { preset: "matchThree", moves: 2 },
    "players.csv": `${SHEET}12,50,0`,
  });
  const { status, stdout, stderr } = calibrate("--out", "m.json", "--html", "m.html", "--json");
  const { error, errorOfMean, levels, unused } = JSON.parse(stdout);
  expect([status, levels.length, unused]).toEqual([0, 8, ["11.json", "12.json"]]);
  expect(error).toBeCloseTo(levels.reduce((sum, each) => sum + Math.abs(each.predicted - each.winRate), 0) / 8);
  expect(error).toBeLessThan(errorOfMean / 2);
  expect(stderr).toMatch(/no attempts in players.csv: 11.json\n.*no goals and no target: 12.json\n$/);
  expect(read("m.html").match(/<circle/g)).toHaveLength(8);
  expect(read("m.html")).toMatch(/only on made-up players/);
  expect(read("m.html")).not.toContain("<b>");
});

it("predicts alike whatever the playtest's bot, games and seed, but by its luck", () => {
  const { calibrate, predicted, playtest, read } = studio();
  calibrate("--out", "m.json");
  const plain = predicted("--games", "40");
  expect(Math.abs(plain.winRate - 0.46)).toBeLessThan(0.15);
  expect(predicted("--games", "3", "--bot", "casual", "--seed", "other")).toEqual(plain);
  expect(predicted("--games", "40", "--max-moves", "1")).toEqual(plain);
  expect(predicted("--games", "3", "--luck", "1").winRate).toBeGreaterThan(plain.winRate);
  const { stdout } = playtest("--games", "3", "--csv", "a.csv", "--html", "a.html");
  for (const text of [stdout, read("a.html")]) expect(text).toContain(`${Math.round(100 * plain.winRate)}%`);
  expect(read("a.csv")).toContain([plain.winRate, ...plain.ci95].map((rate) => Number(rate.toFixed(6))).join());
});

it("predicts for a level that a baseline spares, from its figures once it has them", () => {
  const { calibrate, predicted, tilefall, read, path } = studio();
  calibrate("--out", "m.json");
  const gate = ["--games", "10", "--baseline", "b.json"];
  tilefall("playtest", "new.json", ...gate, "--update");
  const fresh = predicted(...gate, "--update");
  expect(fresh).toEqual(predicted("--games", "10"));
  const kept = read("b.json");
  tilefall("playtest", "new.json", ...gate, "--update");
  expect(read("b.json")).toBe(kept);
  writeFileSync(path("b.json"), kept.replace(/(?<="(random|greedy)(Odds|Margin)": )[-\d.]+/g, "9"));
  expect(predicted(...gate)).toMatchObject({ outside: true });
});

it("warns of a useless or older model, and refuses a damaged one", () => {
  const { calibrate, playtest, read, path } = studio({ "players.csv": SHEET.replace(/,\d+\n/g, ",50\n") });
  expect(calibrate("--out", "m.json").stderr).toMatch(/no better than guessing the mean/);
  const sound = read("m.json");
  for (const [from, to, status, message] of [
    [/"version": ".*"/, '"version": "0.0.1"', 0, /no better than[^]*from tilefall 0\.0\.1/],
    ['"model"', '"baseline"', 2, /m\.json: this is not a model/],
    ['"format": 1', '"format": 2', 2, /m\.json: .* newer format/],
    [/"base": .*/, "", 2, /m\.json: the model is damaged: fit\.base is missing/],
  ]) {
    writeFileSync(path("m.json"), sound.replace(from, to));
    expect(playtest("--games", "1")).toMatchObject({ status, stderr: expect.stringMatching(message) });
  }
});

it("refuses a wrong sheet or output before it plays", () => {
  const { calibrate, read, path } = studio({ "13.json": collect("<b>2", 3), "players.csv": `${SHEET}<b>2,5,1` });
  const refusal = (out) => calibrate("--games", "100000000", "--out", out);
  expect(refusal("m.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 10: .* 2.json or 13.json/),
  });
  expect(refusal("players.csv")).toMatchObject({ status: 2, stderr: expect.stringMatching(/already uses/) });
  expect([existsSync(path("m.json")), read("players.csv").startsWith(SHEET)]).toEqual([false, true]);
});
