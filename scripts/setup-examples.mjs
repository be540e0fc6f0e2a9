// Installs what the examples need, if it is missing. They read the library's source, so nothing has to be built.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const cwd of [".", "examples"]) {
  const stale = changedAt(`${cwd}/node_modules/.package-lock.json`) < changedAt(`${cwd}/package-lock.json`);
  if (stale) execSync("npm ci --ignore-scripts --include=dev", { cwd, stdio: "inherit" });
}
