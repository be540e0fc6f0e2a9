import type { Subcommand } from "../command.js";
import { checkWritable } from "../files/write-file.js";
import { loadAll, userMechanics } from "../load-level.js";
import type { CalibrateOptions } from "../model/run.js";
import { shared } from "../options.js";

/** `tilefall calibrate`: fits a studio's own win rates to the bots' figures. */
export const calibrate: Subcommand<CalibrateOptions> = {
  name: "calibrate",
  define: (command) =>
    command
      .description("fit your players' win rates to the bots' figures, for playtest --model")
      .argument("<players.csv>", "what people did, in the columns level, attempts and wins")
      .argument("<levels...>", "the levels that they played: files, folders, patterns or presets")
      .requiredOption("--out <file>", "save the model")
      .option("--html <file>", "save a page that charts predicted against real")
      .addOption(shared.games("games for each level and each of two bots"))
      .option("--seed <text>", "the same seed gives the same model", "1")
      .addOption(shared.boosters())
      .addOption(shared.luck())
      .addOption(shared.mechanics())
      .addOption(shared.threads())
      .addOption(shared.redis())
      .addOption(shared.json()),

  async run([sheet, ...sources], options) {
    const levels = loadAll(sources, await userMechanics(options.mechanics));
    checkWritable([options.out, options.html], [sheet, ...levels.map(({ source }) => source), options.mechanics]);
    const { runCalibrate } = await import("../model/run.js");
    return runCalibrate(sheet, levels, options);
  },
};
