import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { execFileSync } from "node:child_process";
import { loadMechanics } from "tilefall/node";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "tilefall mechanics #"));
afterAll(() => rmSync(folder, { recursive: true }));

/** In a plain Node process, since the test runner has a module loader of its own. */
function load(name, source) {
  writeFileSync(join(folder, name), source);
  const script = `require("tilefall/node").loadMechanics(process.argv[1]).then(
    (mechanics) => console.log(mechanics.map(({ name }) => name).join()),
    ({ code, message }) => console.log(code, message))`;
  return execFileSync(process.execPath, ["-e", script, relative(".", join(folder, name))], { encoding: "utf8" }).trim();
}

it.each([
  ["list.mjs", 'export default [{ name: "b" }, { name: "a" }];', "b,a"],
  [
    "named.mjs",
    'export const a = { name: "a" }, all = [a, { name: "b" }], speed = 2; export function help() {}',
    "a,b",
  ],
  ["common.cjs", '\uFEFFmodule.exports = { a: { name: "a" } };\r\n', "a"],
  ["compiled.cjs", 'exports.__esModule = true; exports.default = { name: "a" };', "a"],
  ["empty.mjs", "", /^bad-mechanic .*empty.mjs exports no mechanic/],
  ["broken.mjs", "export default {", /^bad-mechanic .*broken.mjs did not load: Unexpected end/],
  ["typed.ts", "enum A {}", /^bad-mechanic .*Compile it to JavaScript first/],
  ["typo.mjs", 'export default { name: "a", aftermove() {} };', /Did you mean "afterMove"/],
])("reads %s", (name, source, expected) => {
  expect(load(name, source)).toEqual(typeof expected === "string" ? expected : expect.stringMatching(expected));
});

it.each(["missing.mjs", "."])("says that %s is no module", async (name) => {
  await expect(loadMechanics(join(folder, name))).rejects.toThrow("there is no such module");
});
