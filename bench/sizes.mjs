import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { presetNames } from "tilefall";
import { whole } from "./measure.mjs";

const REDUCERS = "swap, findMatches, floodSelect, gravity, compressColumns, shiftRowWrap, rotateQuad, parseBoard";
const BARE = "swap, parseBoard, createRng, dealBoard, findSwaps, cascade";

const PAGE = `export { defineGame, saga } from "tilefall/lean";
export { createController } from "tilefall/controller";
export { attach } from "tilefall/dom";`;

function bytesOfModule(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL("..", import.meta.url)) };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(outputFiles[0].contents).length;
}

const bytesOf = (names, entry) => bytesOfModule(`export ${names} from "${entry}";`);

/** What each import adds to a page: bundled, minified and gzipped. */
export function sizes() {
  const lean = presetNames.map((preset) => ({ preset, bytes: bytesOf(`{ defineGame, ${preset} }`, "tilefall/lean") }));
  lean.sort((a, b) => a.bytes - b.bytes);
  const rows = [
    ["Seven reducers and `parseBoard`", bytesOf(`{ ${REDUCERS} }`, "tilefall")],
    ["A game from reducers alone", bytesOf(`{ ${BARE} }`, "tilefall")],
    [`\`defineGame\` with the smallest preset, \`${lean[0].preset}\``, lean[0].bytes],
    ...["matchThree", "quadDrop", "blocks", "bubbles", "saga"].map((name) => [
      `\`defineGame\` with \`${name}\``,
      lean.find(({ preset }) => preset === name).bytes,
    ]),
    ["`matchThree` with `pace`", bytesOf("{ defineGame, matchThree, pace }", "tilefall/lean")],
    ["`matchThree` with `boosters`", bytesOf("{ defineGame, matchThree, boosters }", "tilefall/lean")],
    ["`matchThree` with `mechanics`", bytesOf("{ defineGame, matchThree, mechanics }", "tilefall/lean")],
    [`\`defineGame\` with the largest, \`${lean.at(-1).preset}\``, lean.at(-1).bytes],
    ["`createGame`, with every preset and kind", bytesOf("{ createGame }", "tilefall")],
    ["A playable page: `saga`, `createController` and `attach`", bytesOfModule(PAGE)],
    ...["timeline", "gestures", "controller", "dom"].map((name) => [
      `All of \`tilefall/${name}\``,
      bytesOf("*", `tilefall/${name}`),
    ]),
    ...["createHost", "createGuest"].map((name) => [`\`${name}\``, bytesOf(`{ ${name} }`, "tilefall/host")]),
    ["`createHost` and `createGuest`", bytesOf("{ createHost, createGuest }", "tilefall/host")],
  ];
  return rows.map(([name, bytes]) => ({ import: name, bytes: whole(bytes) }));
}
