import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { compiled } from "../support/compiled.js";

/** The built command, which `npm test` keeps fresh. */
export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** The same in a few files, which starts in half the time. */
export const QUICK_CLI = join(compiled, "command/main.js");

/** A folder with these files in it, removed after the test. Objects are written as indented JSON. */
export function folder(files: Record<string, unknown> = {}) {
  const root = mkdtempSync(join(tmpdir(), "tilefall-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), raw ? content : JSON.stringify(content, null, 2));
  }
  return {
    root,
    path: (name: string) => join(root, name),
    /** Runs the command there. */
    tilefall: (...args: string[]) => spawnSync(process.execPath, [QUICK_CLI, ...args], { cwd: root, encoding: "utf8" }),
  };
}
