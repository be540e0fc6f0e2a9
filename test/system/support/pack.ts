// Packs the package before any file runs. npm 10 builds dist/ anew as it packs, which would break those that read it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { root, run } from "../../package/support.js";

export function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "tilefall-tarball-"));
  // That build would print in the middle of the JSON.
  const quietly = ["--ignore-scripts", "--foreground-scripts=false"];
  const [packed] = JSON.parse(run(root, "npm", "pack", ...quietly, "--json", "--pack-destination", folder));
  project.provide("packed", { ...packed, path: join(folder, packed.filename) });
  return () => rmSync(folder, { recursive: true });
}
