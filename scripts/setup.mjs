// Installs what is missing and builds what is stale, so that each README command works on a fresh clone.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: "inherit" });

// Installing runs `prepare`, which builds.
if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) run("npm ci");

const settings = ["package.json", "tsconfig.json", "tsup.config.ts", "scripts/script-tag.js", "scripts/entries.js"];
const sources = [...settings, ...readdirSync("src", { recursive: true }).map((name) => `src/${name}`)];
if (changedAt("dist/index.d.ts") < Math.max(...sources.map(changedAt))) run("npm run build");
