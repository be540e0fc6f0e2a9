// Builds the JavaScript, one module for each source file: a user's bundler drops the modules that a game does not use,
// and a stack trace names the real file. Rolldown's own command would print a line for each of them.
import { chmodSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "rolldown";
import { entries, external, standalone } from "./entries.js";

// Alea and the bundler's helpers get a folder of another name, since package managers and static hosts skip these.
const borrowed = /node_modules|_virtual/;

const emit = (format, extension, input) =>
  build({
    input,
    external,
    platform: "node",
    transform: { target: "es2020" },
    // The command, which only Node runs, has a top-level await.
    checks: { toleratedTransform: false },
    // A linked node_modules would otherwise put this folder's own path into the output.
    resolve: { symlinks: false },
    // Keeps `key === EMPTY` from becoming `key === -1`, which is faster by only a few percent.
    optimization: { inlineConst: false },
    output: {
      format,
      dir: "dist",
      minify: false,
      preserveModules: true,
      preserveModulesRoot: "src",
      entryFileNames: ({ name }) => (borrowed.test(name) ? `vendor/${basename(name)}` : name) + extension,
    },
  });

/** One file for a `<script>` tag. It defines `tilefall`, with the other entry points under their names. */
function emitScript() {
  const input = "\0script";
  const exportOf = (name) => `export * ${name === "index" ? "" : `as ${name}`} from "./${entries[name]}";`;
  const gather = {
    name: "gather",
    resolveId: (id) => (id === input ? id : undefined),
    load: (id) => (id === input ? standalone.map(exportOf).join("\n") : undefined),
  };
  return build({
    input,
    plugins: [gather],
    transform: { target: "es2020" },
    output: {
      format: "iife",
      name: "tilefall",
      file: "dist/tilefall.min.js",
      minify: true,
      postBanner: "/*! tilefall, MIT license. It includes Alea: see THIRD-PARTY-NOTICES.md in the package. */",
    },
  });
}

rmSync("dist", { recursive: true, force: true });
// The command and the threads run as ES modules, whichever build starts them.
await emit("esm", ".js", { ...entries, cli: "src/cli/main.ts", thread: "src/node/thread.ts" });
await emit("cjs", ".cjs", { ...entries, "thread-loader": "src/node/thread-loader.ts" });
await emitScript();
chmodSync("dist/cli.js", 0o755);
