import { startOf, type StartOptions } from "../../api/game.js";
import { quote } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import {
  createDuel,
  recordDuel,
  verifyDuel,
  type Duel,
  type DuelMove,
  type DuelOptions,
  type DuelReplay,
} from "../../duel/index.js";
import { findDifferences, optionsOf } from "../../duel/options.js";
import { figure } from "../output.js";
import { flagOf } from "../duel-options.js";
import { isTilefallError } from "../failure.js";
import { duelFields } from "../outcome.js";
import { explainBriefly, gameFor, refuse, refuseLevel, type Judgment, type Refused, type Terms } from "./judgment.js";

export const DUEL_FORMS = ["shared", "own"] as const;

const OUTLINE =
  "a duel's replay must have the format, level, boards, seed, moves, scores, status and winner of recordDuel";

/** Judges the replay of a duel. */
export function judgeDuel(value: unknown, terms: Terms): Judgment {
  const { requireEnded, maxMoves } = terms;
  if (!isRecord(value) || !isRecord(value.level) || !DUEL_FORMS.some((form) => form === value.boards)) {
    return refuse("bad-replay", OUTLINE);
  }
  const replay = value as unknown as DuelReplay;
  // With --level, a duel passes only if --duel asks for one, or a player could hand in a duel in place of a game.
  const differing = findDifferences({ ...terms, boards: terms.duel ?? replay.boards }, replay);
  const whys = differing.map((option) => explainDifference(option, replay));
  if (terms.game && !terms.duel) {
    return refuse("wrong-level", `it is the replay of a duel. Accept one with --duel ${replay.boards}`, ...whys);
  }
  if (terms.duel && whys.length > 0) return refuse("wrong-level", ...whys);
  const game = gameFor(replay.level, terms);
  if ("why" in game) return game;

  let duel: Duel;
  try {
    duel = createDuel(game, optionsOf(replay));
  } catch (error) {
    return isTilefallError(error) && error.code === "bad-argument"
      ? refuse("bad-replay", error.message)
      : refuseLevel(error);
  }
  // With --level, the start options come from the command line, and not from the replay.
  const start = { ...(!terms.game && startOf(replay)), ...startOf({ luck: terms.luck }) };
  const verdict = verifyDuel(duel, terms.seed ?? replay.seed, replay, { ...start, requireEnded, maxMoves });
  if (!verdict.ok) return { ...verdict, why: explain(verdict, replay, duel, start, terms) };
  return { ok: true, summary: `The duel is ${standing(replay)}.`, fields: { duel: duelFields(verdict.state) } };
}

function explainDifference(option: keyof DuelOptions, replay: DuelReplay): string {
  const value = replay[option];
  if (value === undefined) return `it was played with no ${option}`;
  const played = `it was played with ${option} ${quote(value)}`;
  return option === "boards" ? played : `${played}. Accept that with ${flagOf(option)}`;
}

function standing({ status, winner, scores }: DuelReplay): string {
  const result = winner === null ? "drawn" : `won by the ${winner === 0 ? "first" : "second"} player`;
  return `${status === "over" ? result : "unfinished"}, at ${figure(scores[0])} to ${figure(scores[1])}`;
}

function explain(verdict: Refused, replay: DuelReplay, duel: Duel, start: StartOptions, { maxMoves }: Terms): string[] {
  switch (verdict.reason) {
    case "bad-replay":
      return [OUTLINE];
    case "too-large":
      return [`the replay has more than ${maxMoves} moves`];
    case "illegal-move": {
      const { index = 0 } = verdict;
      return [
        `moves[${index}] is rejected (${rejectionAt(index, replay, duel, start)}) in the duel of seed ${quote(replay.seed)}`,
      ];
    }
    case "wrong-result":
      return [
        `by its moves the duel is ${standing(recordDuel(duel, replay.seed, replay.moves, start))}, and not as it claims`,
      ];
    default:
      return explainBriefly(verdict, replay);
  }
}

function rejectionAt(index: number, { seed, moves }: DuelReplay, duel: Duel, start: StartOptions): string {
  const before = moves
    .slice(0, index)
    .reduce((state, { player, move }) => duel.play(state, player, move).state, duel.start(seed, start));
  const { player, move } = (moves[index] ?? {}) as Partial<DuelMove>;
  const turn = move && (player === 0 || player === 1) ? duel.play(before, player, move) : undefined;
  return turn && !turn.ok ? turn.reason : "bad-move";
}
