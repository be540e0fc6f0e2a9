import { InvalidArgumentError, Option } from "commander";
import { isRecord } from "../../core/json.js";
import { readCommitment } from "../../host/commitment.js";
import { isDuelReplay } from "../../replay/duel-outline.js";
import { wasHosted } from "../../replay/hosted.js";
import { findFlaw, hasNewerRules, MAX_MOVES } from "../../replay/replay.js";
import type { Subcommand } from "../command.js";
import { garbageFlag, refuseGarbageFlags } from "../duel-options.js";
import { EXIT, Failure } from "../failure.js";
import { loadOne, userMechanics } from "../load-level.js";
import { shared, wholeNumber } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { DUEL_FORMS, judgeDuel } from "../verify/judge-duel.js";
import { judgeGame } from "../verify/judge-game.js";
import { refuse, type Judgment, type Terms, type VerifyOptions } from "../verify/judgment.js";
import { readReplay } from "../verify/read-replay.js";

/** Only JSON can give a piece its data. The game checks what the list holds. */
function specials(text: string): unknown {
  try {
    return text.startsWith("[") ? JSON.parse(text) : text.split(",");
  } catch {
    throw new InvalidArgumentError('Write it as bomb,wrapped or as [{"kind":"bomb","data":{"radius":2}}].');
  }
}

function commitment(text: string): string {
  const digits = readCommitment(text);
  if (digits) return digits;
  throw new InvalidArgumentError("A commitment is 64 hex digits, as the host gave it before the game.");
}

/** `tilefall verify`: plays a replay again and compares the result with the one that it claims. */
export const verify: Subcommand<VerifyOptions> = {
  name: "verify",
  define: (command) =>
    command
      .description("check that a replay is legal and scores what it claims")
      .argument("<replay>", "the replay of a game or a duel: a file, or a link")
      .option("--level <level>", "the level file or preset that it must have been played on")
      .option("--seed <text>", "the seed that it must have been played with")
      .option("--commitment <hex>", "what the host of a hosted game must have committed to", commitment)
      .addOption(shared.stage())
      .addOption(shared.boosters())
      .addOption(shared.luck())
      .option(
        "--specials <kinds>",
        "the special pieces that it may start with, as bomb,wrapped or a JSON list",
        specials,
      )
      .addOption(
        new Option("--duel <boards>", "the form of duel that it must be; with --level, no duel passes without it")
          .choices(DUEL_FORMS)
          .conflicts(["boosters", "specials"]),
      )
      .addOption(garbageFlag("minChain"))
      .addOption(garbageFlag("marginTicks"))
      .addOption(garbageFlag("delayTicks"))
      .option("--require-ended", "refuse a game that has not ended")
      .option("--max-moves <n>", `refuse a replay with more moves (default: ${MAX_MOVES})`, wholeNumber(0, 1e9))
      .addOption(shared.mechanics())
      .addOption(shared.json()),

  async run([source], options) {
    const { level, stage, maxMoves = MAX_MOVES } = options;
    if (stage !== undefined && level === undefined) throw new Failure("--stage needs --level");
    if (options.duel !== "own") refuseGarbageFlags(options, "--duel own");
    const read = readReplay(source);
    const mechanics = await userMechanics(options.mechanics);
    const game = level === undefined ? undefined : loadOne(level, mechanics, stage).game;
    const judgment = "value" in read ? await judge(read.value, { ...options, mechanics, game, maxMoves }) : read;

    if (judgment.ok) {
      if (options.json) printJson({ ok: true, ...judgment.fields });
      else print([`${read.name}: verified. ${judgment.summary}`]);
      return EXIT.fine;
    }
    const { reason, index, why } = judgment;
    if (options.json) printJson({ ok: false, reason, index, score: null, status: null, movesPlayed: null });
    warn(why.map((line) => `${read.name}: not verified (${reason}): ${line}`));
    return EXIT.notPassed;
  },
};

async function judge(value: unknown, terms: Terms): Promise<Judgment> {
  if (hasNewerRules(value)) return refuse("newer-format", "its level has newer rules. Update tilefall to open it");
  const flaw = findFlaw(value, terms.maxMoves);
  if (flaw?.reason === "newer-format") return refuse(flaw.reason, flaw.message);
  const judgeMoves = (terms.duel ?? isDuelReplay(value)) ? judgeDuel : judgeGame;
  if (terms.commitment === undefined && !(isRecord(value) && wasHosted(value))) return judgeMoves(value, terms);
  const { judgeHosted } = await import("../verify/judge-hosted.js");
  return judgeHosted(judgeMoves, value, terms);
}
