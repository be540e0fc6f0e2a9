// Builds the examples once, for all the files that open them.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

export function setup(project: TestProject) {
  const examples = join(project.config.root, "examples");
  const vite = join(examples, "node_modules/vite/bin/vite.js");
  if (!existsSync(vite)) throw new Error("The examples are not installed. Run `npm ci --prefix examples`.");
  const outDir = mkdtempSync(join(tmpdir(), "tilefall-site-"));
  // A process of its own, because the test runner's NODE_ENV would make this a development build.
  execFileSync(process.execPath, [vite, "build", "--outDir", outDir, "--configLoader", "runner"], {
    cwd: examples,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "pipe",
  });
  project.provide("site", outDir);
  return () => rmSync(outDir, { recursive: true });
}
