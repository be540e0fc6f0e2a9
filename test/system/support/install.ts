import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { run } from "../../package/support.js";

/** Installs the packed package in the empty folder `app`, and returns npm's account of the tarball. */
export function installPacked(app: string, ...more: string[]) {
  const packed = inject("packed");
  writeFileSync(join(app, "package.json"), "{}");
  run(app, "npm", "install", "--prefer-offline", "--no-audit", ...more, packed.path);
  return packed;
}
