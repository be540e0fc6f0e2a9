import { randomInt } from "node:crypto";
import { Option } from "commander";
import type { BotName } from "../../bots/index.js";
import { botNames, DEFAULT_MAX_MOVES } from "../../bots/options.js";
import type { GarbageOptions } from "../../duel/options.js";
import { presetNames } from "../../index.js";
import { withScriptBoosters } from "../../parts/script/boosters.js";
import { MAX_MOVES } from "../../replay/replay.js";
import type { Subcommand } from "../command.js";
import { garbageFlag, refuseGarbageFlags } from "../duel-options.js";
import type { Failure } from "../failure.js";
import { checkWritable } from "../files/write-file.js";
import { loadOne, userMechanics } from "../load-level.js";
import { checkSkill, shared, wholeNumber, type SharedOptions } from "../options.js";
import { printOutcome, saveReplay, type Played } from "../outcome.js";

interface PlayCommandOptions extends SharedOptions, GarbageOptions {
  readonly seed?: string;
  readonly bot?: BotName;
  readonly against?: BotName;
  readonly moves?: number;
}

/** `tilefall play`: a game in the terminal, or a bot's. */
export const play: Subcommand<PlayCommandOptions> = {
  name: "play",
  define: (command) =>
    command
      .description("play a level in the terminal, or let a bot play it")
      .argument("<level>", `a level file, or a preset: ${presetNames.join(", ")}`)
      .option("--seed <text>", "the same seed deals the same game (default: a random one)")
      .addOption(shared.bot("let a bot play"))
      .addOption(shared.skill())
      .addOption(
        new Option("--against <bot>", "play a duel against a bot")
          .choices(botNames)
          .conflicts(["bot", "boosters", "out"]),
      )
      .addOption(garbageFlag("minChain"))
      .addOption(garbageFlag("marginTicks"))
      .addOption(garbageFlag("delayTicks"))
      .option(
        "--moves <n>",
        `stop after this many moves (default for a bot: ${DEFAULT_MAX_MOVES})`,
        wholeNumber(0, MAX_MOVES),
      )
      .addOption(shared.stage())
      .addOption(shared.boosters())
      .addOption(shared.luck())
      .addOption(shared.mechanics())
      .addOption(shared.out())
      .addOption(shared.json()),

  async run([source], options) {
    checkSkill(options);
    if (options.against === undefined) refuseGarbageFlags(options, "--against");
    const { bot, skill, luck, moves: maxMoves, seed = String(randomInt(100_000, 1_000_000)) } = options;
    const loaded = loadOne(source, await userMechanics(options.mechanics), options.stage);
    checkWritable([options.out], [loaded.source, options.mechanics]);
    // A duel has no boosters.
    const { boosters } = options.against ? options : withScriptBoosters(loaded.game.level, options);
    let unsaved: Failure | undefined;
    const save = (played: Played): void => {
      unsaved = saveReplay(played, { ...options, boosters });
    };

    if (bot === undefined) {
      const { playInTerminal } = await import("../terminal/loop.js");
      const { played, status } = await playInTerminal(loaded, { ...options, boosters, seed, maxMoves }, save);
      printOutcome(played, options, unsaved);
      return status;
    }

    const { playWithBot } = await import("../bot-game.js");
    const play = { bot, skill, seed, maxMoves, boosters, luck };
    const { played, status } = await playWithBot(loaded.game, play, options.out === undefined ? undefined : save);
    printOutcome(played, options, unsaved);
    return status;
  },
};
