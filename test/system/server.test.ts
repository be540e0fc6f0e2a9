import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";

const cwd = fileURLToPath(new URL("../../examples", import.meta.url));
const script = (name) => ["--import", "tsx", `server/${name}.ts`];
const run = (name, PORT, ...args) =>
  promisify(execFile)(process.execPath, [...script(name), ...args], { cwd, env: { ...process.env, PORT } });

it("serves the daily challenge on loopback to a client in another process", async () => {
  const env = { ...process.env, PORT: "0" };
  const server = spawn(process.execPath, script("main"), { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    expect(String(greeting)).toMatch(/http:\/\/127\.0\.0\.1:\d+$/m);
    const port = String(greeting).trim().split(":").at(-1);

    const { stdout } = await run("submit", port, "tester");
    expect(stdout).toMatch(/rank: 1[^]*name: 'tester', score: [1-9]/);
    await expect(run("main", port)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("Set PORT") });
  } finally {
    server.kill();
  }
});
