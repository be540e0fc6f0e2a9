// Projects that use a version of a peer which is too old for tilefall, for purposes of their own.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { folder } from "../cli/support.js";
import { run } from "../package/support.js";
import { freePort } from "./support/redis.js";

const CALLS = {
  queue: ["startWorker({ redis })", 'simulateOnQueue(level, { bot: "random", games: 1, seed: 1, redis })'],
  testing: ["arbBoard()", "arbLevel()", "arbPlaythrough(game)", "checkGame(game)"],
};

it.each([
  ["ioredis", "4.28.5", "queue"],
  ["bullmq", "4.18.3", "queue"],
  ["fast-check", "2.25.0", "testing"],
  ["fast-check", "3.19.0", "testing"],
])("installs beside %s %s, which only tilefall/%s refuses", async (name, version, entry) => {
  const app = folder({ "package.json": "{}" }).root;
  const install = (...args) =>
    run(app, "npm", "install", "--prefer-offline", "--no-audit", "--ignore-scripts", ...args);
  install("--save-exact", `${name}@${version}`);
  install(inject("packed").path);
  expect(JSON.parse(readFileSync(join(app, "node_modules", name, "package.json"), "utf8")).version).toBe(version);

  for (const load of ["require", "await import"]) {
    const script = `(async () => {
      const [level, redis] = [{ preset: "saga" }, "redis://127.0.0.1:${await freePort()}"];
      const game = (${load}("tilefall")).createGame(level);
      const entry = ${load}("tilefall/${entry}");
      const show = ({ code, message }) => console.log(code, message);
      ${CALLS[entry].map((call) => `try { await entry.${call}; } catch (error) { show(error); }`).join("\n")}
    })()`;
    writeFileSync(join(app, "app.cjs"), script);
    const refusal = expect.stringMatching(`^missing-package this needs ${name} [\\d.]+ or later, but ${version} is`);
    expect(run(app, process.execPath, "app.cjs").split("\n")).toEqual(CALLS[entry].map(() => refusal));
  }
});
