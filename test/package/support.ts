import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Each entry point's name, as a user imports it, with its file of ES module types. */
export const entryPoints = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target !== "string")
  .map(([subpath, target]) => ({ name: `tilefall${subpath.slice(1)}`, types: join(root, target.import.types) }));

/** Runs a program and returns what it printed. A failure shows that too, since compilers report on standard output. */
export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
