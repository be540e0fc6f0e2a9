// Builds the declarations, and leaves out those that no entry point reaches or that are marked as internal.
import { dts } from "rollup-plugin-dts";
import { entries, external } from "./scripts/entries.js";

export default {
  input: entries,
  external,
  plugins: [dts({ compilerOptions: { stripInternal: true } })],
  output: [".d.ts", ".d.cts"].map((extension) => ({
    dir: "dist",
    preserveModules: true,
    preserveModulesRoot: "src",
    entryFileNames: `[name]${extension}`,
  })),
};
