import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { root } from "./support.js";

function bundle(contents) {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false };
  return buildSync({ stdin: { contents, resolveDir: root }, ...options }).outputFiles[0].contents;
}

// Each ceiling is a little above the size in docs/performance.md, so that no growth goes unseen.
it.each([
  [
    "swap, findMatches, floodSelect, gravity, compressColumns, shiftRowWrap, rotateQuad, parseBoard",
    10_500,
    "tilefall",
  ],
  ["swap, parseBoard, createRng, dealBoard, findSwaps, cascade", 22_000, "tilefall"],
  ["presetNames", 300, "tilefall"],
  ["defineGame, matchThree", 26_000, "tilefall/lean"],
  ["defineGame, shaped", 26_000, "tilefall/lean"],
  ["defineGame, quadDrop", 29_000, "tilefall/lean"],
  ["defineGame, saga", 35_000, "tilefall/lean"],
  ["defineGame, matchThree, pace", 31_500, "tilefall/lean"],
  ["defineGame, blocks", 31_700, "tilefall/lean"],
  ["defineGame, bubbles", 31_700, "tilefall/lean"],
  ["createGame", 88_700, "tilefall"],
])("bundles %s in at most %i bytes gzipped", (names, budget, entry) => {
  expect(gzipSync(bundle(`export { ${names} } from "${entry}";`)).length).toBeLessThanOrEqual(budget);
});

it.each(["/replay", "/timeline", "/gestures", "/controller", "/dom", "/duel", "/host", "/bots"])(
  "brings no kind into a lean game with tilefall%s",
  (subpath) => {
    const text = (names) =>
      new TextDecoder().decode(bundle(`export { ${names} } from "tilefall/lean"; export * from "tilefall${subpath}";`));
    expect(text("defineGame, matchThree, chocolate")).toMatch(/chocolate:\{/);
    expect(text("defineGame, matchThree")).not.toMatch(/(chocolate|fish|countdown):\{/);
  },
);

it("brings the cipher only with tilefall/host", () => {
  const text = (subpaths) =>
    new TextDecoder().decode(bundle(subpaths.map((name) => `export * from "tilefall${name}";`).join("")));
  expect(text(["/host"])).toMatch(/tilefall stream/);
  expect(text(["", "/replay", "/controller", "/dom", "/duel", "/bots"])).not.toMatch(/tilefall stream|expand 32-byte/);
});

it("leaves a lean game's refusals out of createGame", () => {
  const text = (contents) => new TextDecoder().decode(bundle(contents));
  expect(text('export { defineGame } from "tilefall/lean";')).toMatch(/boosters needs a part/);
  expect(text('export { createGame } from "tilefall";')).not.toMatch(/boosters needs a part/);
});

it.each([
  ["createController", "controller"],
  ["encodeReplay, decodeReplay", "replay"],
])("brings no rule of duels with %s", (names, entry) => {
  const text = (contents) => new TextDecoder().decode(bundle(contents));
  expect(text('export { createDuel } from "tilefall/duel";')).toMatch(/inTransit/);
  expect(text(`export { ${names} } from "tilefall/${entry}";`)).not.toMatch(/inTransit/);
});

it.each(["", "/lean", "/replay", "/timeline", "/gestures", "/controller", "/dom", "/duel", "/host", "/bots"])(
  "bundles tilefall%s for a browser, with nothing of Node",
  (subpath) => {
    expect(new TextDecoder().decode(bundle(`export * from "tilefall${subpath}";`))).not.toMatch(
      /\bprocess\.|require\(|"node:/,
    );
  },
);
