import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import * as source from "tilefall";
import { playGame } from "tilefall/bots";
import ts from "typescript";
import { expect, it } from "vitest";
import { entryPoints, manifest, root } from "./support.js";

const built = await import(/* @vite-ignore */ pathToFileURL(join(root, "dist/index.js")).href);
const require = createRequire(import.meta.url);

it("names each module in a folder after its source file", () => {
  const strays = readdirSync(join(root, "dist"), { recursive: true })
    .filter((name) => /^.*[/\\].*\.c?js$/.test(name))
    .filter((name) => !existsSync(join(root, "src", name.replace(/\.c?js$/, ".ts"))));
  expect(strays).toEqual([]);
});

it.each(entryPoints)("loads $name with the same exports from both builds", async ({ name }) => {
  const target = manifest.exports[name.replace("tilefall", ".")];
  const esm = await import(/* @vite-ignore */ pathToFileURL(join(root, target.import.default)).href);
  expect(Object.keys(require(join(root, target.require.default))).sort()).toEqual(Object.keys(esm).sort());
});

// Marking a type as internal removes it even if a public declaration still names it.
it("has declarations that name nothing which is missing", () => {
  const files = entryPoints.flatMap(({ types }) => [types, types.replace(/ts$/, "cts")]);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: ["node"] });
  const problems = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileFromExternalLibrary(file) && !program.isSourceFileDefaultLibrary(file))
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
  expect(problems).toEqual([]);
});

it("deals on a bare engine, from its modules as they are published", async () => {
  using runtime = (await getQuickJS()).newRuntime();
  runtime.setModuleLoader(
    (path) => readFileSync(join(root, path), "utf8"),
    (from, path) => posix.join(posix.dirname(from), path),
  );
  using engine = runtime.newContext();
  const page = `
    import { createGame } from "./dist/index.js";
    ${["replay", "timeline", "gestures", "controller", "dom", "duel", "host", "bots"].map((name) => `import "./dist/${name}.js";`).join("")}
    export const state = createGame({ preset: "saga" }).start(1);`;
  using exports = engine.unwrapResult(engine.evalCode(page, "page.js", { type: "module" }));
  using state = engine.getProp(exports, "state");
  expect(engine.dump(state)).toEqual(source.createGame({ preset: "saga" }).start(1));
});

it.each([
  ["import", "module"],
  ["require", "script"],
])("has only the syntax of ES2020 in what a browser loads by %s", (condition, sourceType) => {
  const inBrowser = entryPoints.filter(({ name }) => !["tilefall/node", "tilefall/queue"].includes(name));
  const starts = inBrowser.map(({ name }) => manifest.exports[name.replace("tilefall", ".")][condition].default);
  const following = { bundle: true, packages: "external", metafile: true, write: false, outdir: "unused" };
  const loaded = Object.keys(buildSync({ absWorkingDir: root, entryPoints: starts, ...following }).metafile.inputs);
  expect(loaded.length).toBeGreaterThan(starts.length);
  const problems = [...loaded, manifest.unpkg].flatMap((file) => {
    try {
      parse(readFileSync(join(root, file), "utf8"), { ecmaVersion: 2020, sourceType });
      return [];
    } catch (error) {
      return [`${file}: ${error.message}`];
    }
  });
  expect(problems).toEqual([]);
});

it("has one script that defines tilefall and plays on the built-ins of ES2020", () => {
  const newer = ["Array.prototype.at", "String.prototype.at", "Object.hasOwn", "String.prototype.replaceAll"];
  const page = createContext();
  runInContext(newer.map((name) => `delete ${name};`).join(""), page);
  runInContext(readFileSync(join(root, manifest.unpkg), "utf8"), page);
  expect(Object.keys(page)).toEqual(["tilefall"]);

  const { createGame, bots, replay, timeline } = page.tilefall;
  for (const preset of source.presetNames) {
    const game = createGame({ preset });
    const { moves, state } = bots.playGame(game, { bot: "greedy", seed: 1, maxMoves: 3 });
    const link = replay.encodeReplay(replay.record(game, 1, moves));
    expect(replay.verify(game, 1, replay.decodeReplay(link)).state).toEqual(state);
    expect(state).toEqual(playGame(source.createGame({ preset }), { bot: "greedy", seed: 1, maxMoves: 3 }).state);
    const first = game.start(1);
    expect(timeline.buildTimeline(first.board, game.play(first, moves[0]).events).duration).toBeGreaterThanOrEqual(0);
  }
});

it.each(source.presetNames)("plays %s alike from the source, both builds and a mix of them", (preset) => {
  const { playGame: playCommonJs } = require(join(root, "dist/bots.cjs"));
  const options = { bot: "greedy", seed: 1, maxMoves: 10 };
  const libraries = [source, built, require(join(root, "dist/index.cjs"))];
  const [plain, esm, commonJs] = libraries.map(({ createGame }) => createGame({ preset }));
  const expected = playGame(plain, options);
  const turns = (game) =>
    expected.moves.reduce((all, move) => [...all, game.play(all.at(-1).state, move)], [{ state: game.start(1) }]);
  expect(turns(esm)).toEqual(turns(plain));
  expect(turns(commonJs)).toEqual(turns(plain));
  expect(playCommonJs(esm, options)).toEqual(expected);
});
