import { readdirSync, readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { defineConfig, type Options } from "tsup";
import { entries } from "./scripts/entries.js";

/** The modules that lie at the top of dist/. All others keep the place that they have in src/. */
const named: Record<string, string> = {
  ...entries,
  cli: "src/cli/main.ts",
  thread: "src/node/thread.ts",
  "thread-loader": "src/node/thread-loader.ts",
};
const nameOf = (source: string): string =>
  Object.keys(named).find((name) => named[name] === source) ?? source.replace(/^src\/|\.ts$/g, "");

const withSlashes = (path: string): string => path.replaceAll("\\", "/");
const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => `src/${withSlashes(file)}`)
  .filter((file) => /(?<!\.d)\.ts$/.test(file));

const common: Options = { target: "es2020", removeNodeProtocol: false, silent: true };

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** What Alea's file defines, between the two halves of the wrapper that hands it to CommonJS, AMD or a global. */
const INSIDE_WRAPPER = /^function Alea\([^]*(?=^if \(module && module\.exports\))/m;

/** As an ES module, Alea spares every game its wrapper and the helpers that would load it. */
const aleaAsModule: Plugin = {
  name: "alea-as-module",
  setup(build) {
    build.onLoad({ filter: /alea\.js$/ }, ({ path }) => {
      const definitions = INSIDE_WRAPPER.exec(readFileSync(path, "utf8"))?.[0];
      if (definitions === undefined) throw new Error(`${path} has another wrapper than INSIDE_WRAPPER expects`);
      return { contents: `${definitions}\nexport default impl;` };
    });
  },
};

/** Leaves each import of a source file as an import, of the module that is built from it. */
function keepModules(extension: string): Plugin {
  return {
    name: "keep-modules",
    setup(build) {
      build.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer }) => {
        const from = posix.relative(withSlashes(process.cwd()), withSlashes(importer));
        // A library that the build includes goes whole into the module that imports it.
        if (!from.startsWith("src/")) return undefined;
        const to = nameOf(posix.join(from, "..", path.replace(/js$/, "ts")));
        // Its enum is written into each module that uses it.
        if (to === "board/keys") return undefined;
        const relative = posix.relative(posix.dirname(nameOf(from)), to) + extension;
        return { path: relative.startsWith(".") ? relative : `./${relative}`, external: true };
      });
    },
  };
}

/**
 * One module for each source file: a user's bundler drops those that a game does not use, and a stack trace names the
 * real file. Chunks from `splitting` would double the size of a lean game.
 */
function modules(extension: string, leftOut: RegExp): Options {
  return {
    ...common,
    entry: Object.fromEntries(sources.filter((file) => !leftOut.test(file)).map((file) => [nameOf(file), file])),
    splitting: false,
    esbuildPlugins: [keepModules(extension), aleaAsModule],
    esbuildOptions(options) {
      // Only modules that Node runs have these.
      options.supported = { "top-level-await": true, "import-meta": true };
      // A linked node_modules would otherwise put this folder's own path into the output.
      options.preserveSymlinks = true;
    },
  };
}

// The builds below run side by side, so none of them may `clean`.
rmSync("dist", { recursive: true, force: true });

// The command and the threads run as ES modules, whichever build starts them.
export default defineConfig([
  { ...modules(".js", /thread-loader/), format: "esm" },
  {
    ...modules(".cjs", /^src\/cli\/|\/thread\.ts/),
    format: "cjs",
    // This pass writes plain exports, where esbuild has a getter for each, and gives `import.meta.url` its meaning.
    treeshake: true,
    // Without the mark, `import * as parts` gains a member `default`.
    footer: { js: 'Object.defineProperty(module.exports, "__esModule", { value: true });' },
  },
  {
    ...common,
    entry: entries,
    format: ["esm", "cjs"],
    // From what tsc has written: given the sources, tsup makes a whole program for each entry point, which takes minutes.
    dts: {
      only: true,
      entry: Object.fromEntries(
        Object.entries(entries).map(([name, source]) => [name, source.replace(/^src(.*)\.ts$/, ".types$1.d.ts")]),
      ),
      compilerOptions: { ignoreDeprecations: "6.0" },
    },
  },
  {
    ...common,
    entry: { tilefall: "scripts/script-tag.js" },
    format: "iife",
    globalName: "tilefall",
    platform: "browser",
    minify: true,
    outExtension: () => ({ js: ".min.js" }),
    banner: {
      js: "/*! tilefall, MIT license. It includes Alea and parts of noble: see THIRD-PARTY-NOTICES.md in the package. */",
    },
  },
]);
