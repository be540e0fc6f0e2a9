import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

export const script = (name: string) => ["--import", "tsx", `server/${name}.ts`];

/** Starts what `npm run server` does, on a free port. It is killed when the test ends. */
export async function startServer(settings: Record<string, string>) {
  const env = { ...process.env, NODE_ENV: "production", PORT: "0", ...settings };
  const server = spawn(process.execPath, script("main"), { cwd: EXAMPLES, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const kill = async () => void (server.kill("SIGKILL"), await exited);
  onTestFinished(kill);
  const [greeting] = await Promise.race([once(server.stdout, "data"), exited]);
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)$/m.exec(String(greeting)) ?? [];
  if (!port) throw new Error(`The server did not start on loopback: ${greeting}`);
  return { port, kill };
}
