// Hashes are kept in plain files and not in snapshots, so that `vitest -u` cannot bless a change of the rules.
// To write a file anew, name it: `REPIN=solver npx vitest run --project unit test/pinned`. Such a run compares nothing
// in that file, so read its diff.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";

/** A copy with sorted keys, because the order in which the engine builds an object is no outcome. Nor is a format. */
function sorted(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(sorted);
  const copy = {};
  for (const key of Object.keys(value).sort()) copy[key] = key === "format" ? 1 : sorted(value[key]);
  return copy;
}

export function hash(value) {
  const json = JSON.stringify(sorted(value));
  return createHash("sha256").update(json).digest("hex").slice(0, 10);
}

/** Compares `hashes`, an object with one entry for each game, with all of `hashes/<name>.json`. */
export function expectPinned(name, hashes) {
  const file = new URL(`hashes/${name}.json`, import.meta.url);
  if (process.env.REPIN?.split(",").includes(name)) writeFileSync(file, `${JSON.stringify(hashes, null, 2)}\n`);
  expect(hashes).toEqual(JSON.parse(readFileSync(file, "utf8")));
}
