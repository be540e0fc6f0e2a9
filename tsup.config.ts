import { defineConfig } from "tsup";
import { aleaAsModule, shortNames } from "./scripts/shrink.js";

const folders = ["replay", "timeline", "gestures", "bots", "testing", "node", "queue"];
const publicEntries = {
  index: "src/index.ts",
  ...Object.fromEntries(folders.map((name) => [name, `src/${name}/index.ts`])),
};

export default defineConfig({
  // `reducers` is not exported. As an entry it gets a chunk of its own, so a bundler can leave the engine out.
  entry: { ...publicEntries, reducers: "src/reducers/index.ts", thread: "src/node/thread.ts" },
  format: ["esm", "cjs"],
  esbuildOptions(options, { format }) {
    Object.assign(options, shortNames);
    // The command shares the library's chunks, and needs no CommonJS copy.
    if (format === "esm") options.entryPoints = { ...options.entryPoints, cli: "src/cli/main.ts" };
  },
  target: "es2022",
  dts: { entry: publicEntries, compilerOptions: { ignoreDeprecations: "6.0" } },
  // Without these two, each entry point gets its own copy of every class.
  splitting: true,
  treeshake: { moduleSideEffects: false },
  // Inlines constants, which the bundle would otherwise turn into variables that every hot loop has to read.
  minifySyntax: true,
  // Terser only tidies statements. It inlines no function and renames nothing, so stack traces stay readable.
  minify: "terser",
  terserOptions: {
    mangle: false,
    compress: { passes: 3, inline: 0, reduce_funcs: false, unsafe_arrows: true, keep_fargs: false },
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  },
  clean: true,
  removeNodeProtocol: false,
  esbuildPlugins: [aleaAsModule],
  noExternal: [/^seedrandom/],
});
