import { quote } from "../../core/errors.js";
import { createGame, type Game, type Mechanic, type Move, type StartOptions, type State } from "../../index.js";
import { verify as verifyReplay, type Replay, type Verdict } from "../../replay/index.js";
import { playLegal } from "../../replay/record.js";
import { findFlaw, MAX_MOVES } from "../../replay/replay.js";
import type { Subcommand } from "../command.js";
import { EXIT, Failure, toFailure } from "../failure.js";
import { readJson } from "../files/read-json.js";
import { loadLevel, userMechanics } from "../load-level.js";
import { shared, type SharedOptions } from "../options.js";
import { describeOutcome, outcomeFields } from "../outcome.js";
import { figure, print, printJson, warn } from "../output.js";

interface VerifyOptions extends SharedOptions {
  readonly level?: string;
  readonly seed?: string;
  readonly requireEnded?: true;
}

type Refused = Extract<Verdict, { ok: false }>;
type Judgment = Extract<Verdict, { ok: true }> | (Refused & { readonly why: readonly string[] });

/** `tilefall verify`: plays a replay again and compares the result with the one that it claims. */
export const verify: Subcommand<VerifyOptions> = {
  name: "verify",
  define: (command) =>
    command
      .description("check that a replay is legal and scores what it claims")
      .argument("<replay>", "a replay file")
      .option("--level <level>", "the level file or preset that it must have been played on")
      .option("--seed <text>", "the seed that it must have been played with")
      .addOption(shared.stage())
      .addOption(shared.boosters())
      .option("--require-ended", "refuse a game that has not ended")
      .addOption(shared.mechanics())
      .addOption(shared.json()),

  async run([file], options) {
    if (options.stage !== undefined && options.level === undefined) throw new Failure("--stage needs --level");
    const { value } = readJson(file);
    const mechanics = await userMechanics(options.mechanics);
    const game = options.level === undefined ? undefined : loadLevel(options.level, mechanics, options.stage).game;
    const judgment = judge(value, game, mechanics, options);

    if (judgment.ok) {
      if (options.json) printJson({ ok: true, ...outcomeFields(judgment.state) });
      else print([`${file}: verified. ${describeOutcome(judgment.state)}`]);
      return EXIT.fine;
    }
    const { reason, index, why } = judgment;
    if (options.json) printJson({ ok: false, reason, index, score: null, status: null, movesPlayed: null });
    warn(why.map((line) => `${file}: not verified (${reason}): ${line}`));
    return EXIT.notPassed;
  },
};

function judge(
  value: unknown,
  own: Game | undefined,
  mechanics: readonly Mechanic[],
  options: VerifyOptions,
): Judgment {
  const flaw = findFlaw(value, MAX_MOVES);
  if (flaw) return { ok: false, reason: flaw.reason, why: [flaw.message] };
  const replay = value as Replay;

  let game: Game;
  try {
    game = own ?? createGame(replay.level, mechanics);
  } catch (error) {
    const { problems } = toFailure(error, (problem) => `in its level, ${problem}`);
    const needs = options.mechanics === undefined && Boolean(replay.level.mechanics?.length);
    return { ok: false, reason: "bad-replay", why: needs ? [...problems, "load them with --mechanics"] : problems };
  }

  // Whoever names the level is the judge of the game, and the player does not get to hand out boosters.
  const start = { boosters: options.boosters ?? (own ? undefined : replay.boosters) };
  const seed = options.seed ?? replay.seed;
  const verdict = verifyReplay(game, seed, replay, { ...start, requireEnded: options.requireEnded });
  return verdict.ok ? verdict : { ...verdict, why: explain(verdict, replay, game, start) };
}

function explain({ reason, index = 0, error }: Refused, replay: Replay, game: Game, start: StartOptions): string[] {
  const after = (count: number): State => playLegal(game, replay.seed, start, replay.moves.slice(0, count));
  const advice = replay.boosters && !start.boosters ? ["it claims boosters. Grant them with --boosters"] : [];
  switch (reason) {
    case "wrong-level":
      return ["it was played on another level"];
    case "wrong-seed":
      return [`it was played with the seed ${quote(replay.seed)}`];
    case "illegal-move": {
      const turn = game.play(after(index), replay.moves[index] as Move);
      const cause = turn.ok ? "" : ` (${turn.reason})`;
      return [`moves[${index}] is rejected${cause} in the game of seed ${quote(replay.seed)}`, ...advice];
    }
    case "wrong-result": {
      const { score, status } = after(replay.moves.length);
      const claim = `it claims ${figure(replay.score)} and ${quote(replay.status)}`;
      return [`${claim}, but its moves give ${figure(score)} and ${quote(status)}`, ...advice];
    }
    case "unfinished":
      return ["the game has not ended"];
    default:
      return error instanceof Error ? error.message.split("\n") : ["it cannot be played"];
  }
}
