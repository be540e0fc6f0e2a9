// What the build and the API reference both take from package.json.
import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Each entry point's name in dist/, with its source: `tilefall/x` is dist/x.js, from src/x/index.ts. */
export const entries = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => !subpath.endsWith(".json"))
    .map((subpath) => [subpath.slice(2) || "index", `src${subpath.slice(1)}/index.ts`]),
);
