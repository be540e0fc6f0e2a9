// What judging a game's replay and judging a duel's have in common.
import { quote } from "../../core/errors.js";
import { createGame, type Game, type Level, type Mechanic, type StartOptions } from "../../index.js";
import type { DuelOptions } from "../../duel/index.js";
import type { GarbageOptions } from "../../duel/options.js";
import type { Replay, Verdict } from "../../replay/index.js";
import { toFailure } from "../failure.js";
import type { SharedOptions } from "../options.js";

/** The options of `tilefall verify`. */
export interface VerifyOptions extends SharedOptions, GarbageOptions {
  readonly level?: string;
  readonly seed?: string;
  readonly commitment?: string;
  readonly duel?: DuelOptions["boards"];
  readonly specials?: StartOptions["specials"];
  readonly requireEnded?: true;
}

/** What a replay is held to: the options, with the mechanics and the level that they name loaded. */
export interface Terms extends Omit<VerifyOptions, "mechanics" | "level"> {
  readonly mechanics: readonly Mechanic[];
  readonly game: Game | undefined;
  readonly maxMoves: number;
  /** Only for a hosted replay. */
  readonly asHosted?: (game: Game) => Game;
}

export type Refused = Extract<Verdict, { ok: false }>;

export interface Refusal extends Refused {
  readonly why: readonly string[];
}

/** An accepted replay has its result twice: in a sentence, and as the fields for `--json`. */
export type Judgment = Refusal | { readonly ok: true; readonly summary: string; readonly fields: object };

export type ReplayJudge = (value: unknown, terms: Terms) => Judgment;

export const refuse = (reason: Refused["reason"], ...why: string[]): Refusal => ({ ok: false, reason, why });

/** Refuses a replay whose own level is what `error` came from. */
export function refuseLevel(error: unknown, ...advice: string[]): Refusal {
  const { problems } = toFailure(error, (problem) => `in its level, ${problem}`);
  return refuse("bad-replay", ...problems, ...advice);
}

/** The game of `--level`, or else that of the level which the replay claims. */
export function gameFor(claimed: Level, { game, mechanics, asHosted }: Terms): Game | Refusal {
  try {
    const plain = game ?? createGame(claimed, mechanics);
    return asHosted ? asHosted(plain) : plain;
  } catch (error) {
    const needsMechanics = mechanics.length === 0 && Boolean(claimed.mechanics?.length);
    return needsMechanics ? refuseLevel(error, "load them with --mechanics") : refuseLevel(error);
  }
}

/** The refusals that can be put in words without playing the replay again. */
export function explainBriefly({ reason, message, error }: Refused, { seed }: Pick<Replay, "seed">): string[] {
  switch (reason) {
    case "wrong-level":
      return [message ?? "it was played on another level"];
    case "wrong-seed":
      return [`it was played with the seed ${quote(seed)}`];
    case "older-rules":
      return [
        "it was played under older rules, and does not hold under those of the level. To view it, leave out --level",
      ];
    case "unfinished":
      return ["the game has not ended"];
    default:
      return error instanceof Error ? error.message.split("\n") : ["it cannot be played"];
  }
}
