import type { Subcommand } from "../command.js";
import { shared, type SharedOptions } from "../options.js";

/** `tilefall import`: turns maps of the editor Tiled into levels. */
export const importMaps: Subcommand<SharedOptions> = {
  name: "import",
  define: (command) =>
    command
      .description("turn maps of the editor Tiled into levels")
      .argument("<maps...>", "maps in JSON (.tmj), or folders or patterns of them")
      .option("--out <path>", "the level's file, or a folder for the levels (default: print the level)")
      .addOption(shared.mechanics())
      .addOption(shared.json()),

  async run(sources, options) {
    const { runImport } = await import("../tiled/run.js");
    return runImport(sources, options);
  },
};
