import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { CLI, folder } from "./support.js";

const files = {
  "bad.json": { preset: "saga", colors: 99 },
  "list.json": "[]",
  "replay.json": { level: { preset: "saga" }, seed: 1 },
  "throws.mjs": 'throw new Error("on import");',
  "faulty.mjs": 'export default { name: "faulty", afterMove() { throw new Error("oops"); } };',
};

it.each([
  ["", 2, /Usage/],
  ["paly", 2, /Did you mean play/],
  ["play", 2, /missing required argument/],
  ["play saga", 2, /not a terminal.*--bot/],
  ["play sage", 2, /presets are matchThree/],
  ["play saga --bot clever", 2, /random, greedy, lookahead/],
  ["play saga --bot random --moves ten", 2, /whole number/],
  ["play saga --bot random --boosters hamer", 2, /hamer/],
  ["play saga --bot random --mechanics none.mjs", 2, /none\.mjs/],
  ["play saga --bot random --mechanics throws.mjs", 2, /on import/],
  ["play saga --bot random --mechanics faulty.mjs", 1, /faulty.*oops/],
  ["play bad.json --bot random", 1, /bad\.json: line 3: colors/],
  ["play list.json --bot random --stage 2", 1, /list\.json/],
  ["play replay.json", 2, /a replay, not a level/],
  ["verify .", 2, /Name one replay/],
  ["verify \x1b[2J.json", 2, /\\u001b\[2J/],
])("tilefall %j exits with %i and a message, and no stack trace", (line, status, message) => {
  const result = folder(files).tilefall(...line.split(" ").filter(Boolean));
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

it("prints its version", () => {
  expect(folder().tilefall("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

it("finishes its work when nobody reads its output", async () => {
  const out = folder().path("game.json");
  const child = spawn(process.execPath, [CLI, "play", "saga", "--bot", "random", "--moves", "3", "--out", out]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect([(await once(child, "exit"))[0], existsSync(out)]).toEqual([0, true]);
});

it.each([
  ["play saga --bot random --moves 1", "bullmq ioredis piscina cli-progress", 0, /^$/],
  ["playtest collapse --games 1", "bullmq ioredis", 0, /^$/],
  ["worker --redis redis://127.0.0.1", "bullmq ioredis", 2, /npm install bullmq ioredis/],
])("tilefall %s, without %s, exits with %i", (line, absent, status, message) => {
  const { root } = folder({
    "hooks.mjs": `export const resolve = (name, context, next) =>
      next(${JSON.stringify(absent.split(" "))}.includes(name) ? "./absent.js" : name, context);`,
    "hide.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  const args = ["--no-warnings", "--import", "./hide.mjs", CLI, ...line.split(" ")];
  const result = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
