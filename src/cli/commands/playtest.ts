import type { Subcommand } from "../command.js";
import { Failure } from "../failure.js";
import { checkWritable } from "../files/write-file.js";
import { loadAll, userMechanics } from "../load-level.js";
import { band, checkSkill, points, share, shared, stages } from "../options.js";
import type { PlaytestOptions } from "../report/options.js";

/** `tilefall playtest`: has a bot play levels many times, and reports how hard they are. */
export const playtest: Subcommand<Omit<PlaytestOptions, "model"> & { readonly model?: string }> = {
  name: "playtest",
  define: (command) =>
    command
      .description("measure how hard levels are, by letting a bot play them")
      .argument("<levels...>", "level files, folders, patterns or presets")
      .addOption(shared.games("games for each level"))
      .addOption(shared.bot("who plays").default("greedy"))
      .addOption(shared.skill())
      .option("--by-skill", "also measure the win rate of the casual bot at five skills")
      .option("--seed <text>", "the same seed gives the same report", "1")
      .option("--win-rate <share>", "also find the move limit that gives this win rate, such as 60%", share)
      .option("--expect <band>", "fail if a win rate is outside this band by more than chance, such as 30%-70%", band)
      .option("--baseline <file>", "fail if a win rate has moved from this file's, and play only what has changed")
      .option("--update", "write the results to the baseline")
      .option("--tolerance <points>", "how far a win rate may move from the baseline (default: 5)", points)
      .option("--model <file>", "also predict your players' win rate, with a model from calibrate")
      .addOption(shared.maxMoves())
      .option("--stage <range>", "the stages of a preset that has them, such as 3 or 1-10", stages)
      .addOption(shared.boosters())
      .addOption(shared.luck())
      .addOption(shared.mechanics())
      .addOption(shared.threads())
      .addOption(shared.redis())
      .option("--csv <file>", "save a row for each level")
      .option("--html <file>", "save a page with charts")
      .addOption(shared.json()),

  async run(sources, options) {
    checkSkill(options);
    const { baseline, update, tolerance, model } = options;
    if (baseline === undefined && (update || tolerance !== undefined)) {
      throw new Failure(`${update ? "--update" : "--tolerance"} needs --baseline`);
    }
    const levels = loadAll(sources, await userMechanics(options.mechanics), options.stage);
    const inputs = [...levels.map(({ source }) => source), options.mechanics, model, update ? undefined : baseline];
    checkWritable([update && baseline, options.csv, options.html], inputs);
    const { runPlaytest } = await import("../report/run.js");
    const { readModel } = await import("../model/model-file.js");
    return runPlaytest(levels, { ...options, model: model === undefined ? undefined : readModel(model) });
  },
};
