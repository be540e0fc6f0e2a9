import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { root } from "./support.js";

function bundle(contents) {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false };
  return buildSync({ stdin: { contents, resolveDir: root }, ...options }).outputFiles[0].contents;
}

it.each([
  ["swap, findMatches, floodSelect, gravity, compressColumns, shiftRowWrap, rotateQuad, parseBoard", 5_000],
  ["createGame", 28_000],
])("bundles %s in at most %i bytes gzipped", (names, budget) => {
  expect(gzipSync(bundle(`export { ${names} } from "tilefall";`)).length).toBeLessThanOrEqual(budget);
});

it.each(["", "/replay", "/timeline", "/gestures", "/bots"])(
  "bundles tilefall%s for a browser, with nothing of Node",
  (subpath) => {
    expect(new TextDecoder().decode(bundle(`export * from "tilefall${subpath}";`))).not.toMatch(
      /\bprocess\.|require\(|"node:/,
    );
  },
);
