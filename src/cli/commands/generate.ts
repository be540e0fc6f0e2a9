import { InvalidArgumentError } from "commander";
import type { Subcommand } from "../command.js";
import type { GenerateCommandOptions } from "../generate/jobs.js";
import { checkSkill, share, shared, wholeNumber } from "../options.js";

const MOST_LEVELS = 1000;

function size(text: string): GenerateCommandOptions["size"] {
  const [, width, height = width] = /^(\d{1,4})(?:[x×](\d{1,4}))?$/i.exec(text.trim()) ?? [];
  if (width === undefined) throw new InvalidArgumentError("Write it as 9, or as 7x9 with the width first.");
  return { width: Number(width), height: Number(height) };
}

const listOf = (text: string): string[] => text.split(",").map((item) => item.trim());

function kinds(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...listOf(text).filter((name) => name !== "" && name !== "none")];
}

/** `tilefall generate`: makes a level to order, or a campaign of them. */
export const generate: Subcommand<GenerateCommandOptions> = {
  name: "generate",
  define: (command) =>
    command
      .description("make a level with a given win rate, or a campaign along a curve of them")
      .argument("<preset>", "a preset that refills, such as saga, blast or hexSwap")
      .option("--levels <n>", "make a campaign of this many levels", wholeNumber(1, MOST_LEVELS))
      .option("--size <size>", "the board, from 5 to 16 each way, such as 7x9 (default: 9x9)", size)
      .option("--kinds <list>", "such as jelly,crate, or none. A campaign brings them in in this order", kinds)
      .option(
        "--win-rate <shares>",
        "such as 60%, or the points of a campaign's curve, such as 90%,50%,70%,30% (default: 60%, or 90%,40%)",
        (text) => listOf(text).map(share),
      )
      .addOption(shared.bot("whose win rate it is").default("greedy"))
      .addOption(shared.skill())
      .option("--seed <text>", "the same seed gives the same levels", "1")
      .option("--out <path>", "the level's file, or the campaign's folder (default: print the level)")
      .option("--force", "write over level files that are there")
      .option("--resume", "keep the level files that are there, and make only the others")
      .option("--html <file>", "save a sheet that pictures each level")
      .addOption(shared.threads())
      .addOption(shared.json()),

  async run([preset], options) {
    checkSkill(options);
    const { runGenerate } = await import("../generate/run.js");
    return runGenerate(preset, options);
  },
};
