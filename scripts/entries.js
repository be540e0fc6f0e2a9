// What the builds of the JavaScript and of the declarations both take from package.json.
import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Each entry point's name in dist/, with its source: `tilefall/x` is dist/x.js, from src/x/index.ts. */
export const entries = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => !subpath.endsWith(".json"))
    .map((subpath) => [subpath.slice(2) || "index", `src${subpath.slice(1)}/index.ts`]),
);

/** The entry points that need neither Node nor another package. */
export const standalone = Object.keys(entries).filter((name) => !["node", "queue", "testing"].includes(name));

const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** What the package imports at run time. Anything else, such as Alea, is copied into the build. */
export const external = new RegExp(`^node:|^(${installed.join("|")})(/|$)`);
