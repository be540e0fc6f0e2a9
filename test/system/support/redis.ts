import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Resolves once a child process has printed `text`, and rejects if it ends first. */
export function printed(child, text) {
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => (output += chunk).includes(text) && resolve(output));
    }
    child.once("error", reject).once("exit", () => reject(new Error(`it ended without "${text}":\n${output}`)));
  });
}

export async function kill(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

/** Starts a redis-server of the test's own, on loopback, that saves nothing unless asked to, in `dir`. */
export async function startRedis({ password, port, dir = tmpdir(), more = [] } = {}) {
  port ??= await freePort();
  const settings = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", dir, ...more];
  // A dump.rdb that someone has left in the folder would be loaded.
  settings.push("--dbfilename", `tilefall-${port}.rdb`);
  const server = spawn("redis-server", password ? [...settings, "--requirepass", password] : settings);
  await printed(server, "Ready to accept connections");
  const login = password ? `:${encodeURIComponent(password)}@` : "";
  return {
    port,
    url: `redis://${login}127.0.0.1:${port}`,
    stop: () => kill(server),
    freeze: () => server.kill("SIGSTOP"),
  };
}
