import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { folder } from "../cli/support.js";
import { EXAMPLES, script, startServer } from "./support/example-server.js";

const run = (name, env, ...args) =>
  promisify(execFile)(process.execPath, [...script(name), ...args], { cwd: EXAMPLES, env: { ...process.env, ...env } });

it("serves the daily challenge on loopback to a client in another process", async () => {
  const ROOMS_DIR = folder().root;
  const { port: PORT } = await startServer({ ROOMS_DIR });

  const { stdout } = await run("submit", { PORT }, "tester");
  expect(stdout).toMatch(/rank: 1[^]*name: 'tester', score: [1-9]/);
  await expect(run("main", { PORT, ROOMS_DIR })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Set PORT"),
  });
});
