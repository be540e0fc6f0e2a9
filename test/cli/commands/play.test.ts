import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { presetNames } from "tilefall";
import { expect, it } from "vitest";
import { CLI, folder } from "../support.js";

const bot = ["--bot", "random", "--seed", "7", "--moves", "8"];

it.each(presetNames)("a bot's game of %s is saved, and verifies with the same result", (preset) => {
  const { tilefall } = folder();
  const { seed, ...played } = JSON.parse(tilefall("play", preset, ...bot, "--out", "game.json", "--json").stdout);
  expect([seed, played.movesPlayed]).toEqual(["7", 8]);
  expect(JSON.parse(tilefall("verify", "game.json", "--json").stdout)).toEqual({ ok: true, ...played });
});

it("prints the seed that it chose, and that seed plays the same game again", () => {
  const { tilefall } = folder();
  const { stdout } = tilefall("play", "sameGame", "--bot", "random");
  expect(tilefall("play", "sameGame", "--bot", "random", "--seed", /Seed: (\w+)/.exec(stdout)[1]).stdout).toBe(stdout);
});

it("plays the stage and holds the boosters that it is given", () => {
  const { tilefall, path } = folder();
  tilefall("play", "collapse", ...bot, "--stage", "3", "--boosters", "hammer=2", "--out", "game.json");
  const replay = JSON.parse(readFileSync(path("game.json"), "utf8"));
  expect(replay).toMatchObject({ level: { stage: 3, colors: 4 }, boosters: { hammer: 2 } });
});

it("plays, verifies and checks with a user's mechanics", () => {
  const { tilefall } = folder({
    "flat.mjs": 'export default { name: "flat", scoring: { flat: { points: () => 1000 } } };',
    "level.json": { preset: "sameGame", scoring: "flat", mechanics: ["flat"] },
  });
  const flat = ["--mechanics", "flat.mjs"];
  expect(tilefall("play", "level.json", ...bot, ...flat, "--out", "game.json").stdout).toContain("Score 8,000");
  expect(tilefall("verify", "game.json", ...flat).status).toBe(0);
  expect(tilefall("verify", "game.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--mechanics") });
  expect([tilefall("check", "level.json", ...flat).status, tilefall("check", "level.json").status]).toEqual([0, 1]);
});

it.skipIf(process.platform === "win32")("saves a bot's game as far as it has come at Ctrl-C", async () => {
  const { root, tilefall } = folder({
    "level.json": { preset: "saga", moves: null, target: null },
    "loud.mjs": 'export default { name: "loud", afterMove: (game) => game.movesPlayed === 3 && console.error("on") };',
  });
  const shared = ["--mechanics", "loud.mjs", "--json"];
  const args = ["play", "level.json", "--bot", "random", "--moves", "100000", "--out", "game.json", ...shared];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: root });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  child.stderr.once("data", () => child.kill("SIGINT"));
  expect(await once(child, "close")).toEqual([130, null]);
  const { score, movesPlayed } = JSON.parse(output);
  expect(movesPlayed).toBeGreaterThanOrEqual(3);
  expect(JSON.parse(tilefall("verify", "game.json", ...shared).stdout)).toMatchObject({ ok: true, score, movesPlayed });
});

it("finds an unwritable --out before a move is played", () => {
  const { tilefall } = folder({
    "loud.mjs": 'export default { name: "loud", afterMove: () => console.error("moved") };',
  });
  const play = (out) => tilefall("play", "saga", ...bot, "--mechanics", "loud.mjs", "--out", out);
  expect(play("game.json").stderr).toContain("moved");
  expect(play("no/game.json")).toMatchObject({ status: 2, stderr: expect.not.stringContaining("moved") });
});

it("grants the boosters of a script, also to verify the game, unless others are named", () => {
  const { tilefall, path } = folder();
  const level = fileURLToPath(new URL("../../../examples/levels/19-first-steps.json", import.meta.url));
  const thirdMove = (...more) => {
    tilefall("play", level, ...bot, ...more, "--out", "game.json");
    return JSON.parse(readFileSync(path("game.json"), "utf8")).moves[2].type;
  };
  const verified = () => tilefall("verify", "game.json", "--level", level).status;
  expect([thirdMove("--boosters", "hammer=0"), verified()]).toEqual(["swap", 0]);
  expect([thirdMove(), verified()]).toEqual(["booster", 0]);
});
