import { startOf } from "../../api/game.js";
import { quote } from "../../core/errors.js";
import type { Game, Move, StartOptions, State } from "../../index.js";
import { scriptBoosters } from "../../parts/script/boosters.js";
import { verify, type Replay } from "../../replay/index.js";
import { playLegal } from "../../replay/play-silently.js";
import { findFlaw } from "../../replay/replay.js";
import { describeOutcome, outcomeFields } from "../outcome.js";
import { figure } from "../output.js";
import { explainBriefly, gameFor, refuse, type Judgment, type Refused, type Terms } from "./judgment.js";

/** Judges the replay of one player's game. */
export function judgeGame(value: unknown, terms: Terms): Judgment {
  const { requireEnded, maxMoves } = terms;
  const flaw = findFlaw(value, maxMoves);
  if (flaw) return refuse(flaw.reason, flaw.message);
  const replay = value as Replay;
  const game = gameFor(replay.level, terms);
  if ("why" in game) return game;

  // With --level, the start options come from the command line, or a player could grant themselves boosters.
  const claimed = terms.game ? {} : startOf(replay);
  const start = {
    ...claimed,
    boosters: terms.boosters ?? claimed.boosters ?? heldForScript(game, replay),
    specials: terms.specials ?? claimed.specials,
    luck: terms.luck ?? claimed.luck,
  };
  const verdict = verify(game, terms.seed ?? replay.seed, replay, { ...start, requireEnded, maxMoves });
  if (!verdict.ok) return { ...verdict, why: explain(verdict, replay, game, start) };
  return { ok: true, summary: describeOutcome(verdict.state), fields: outcomeFields(verdict.state) };
}

/** The boosters of the level's script, as far as the player had them. */
function heldForScript(game: Game, { boosters = {} }: Replay): StartOptions["boosters"] {
  const spent = Object.entries(scriptBoosters(game.level));
  return Object.fromEntries(spent.map(([name, count]) => [name, Math.min(count, boosters[name] ?? 0)]));
}

function explain(verdict: Refused, replay: Replay, game: Game, start: StartOptions): string[] {
  const after = (count: number): State => playLegal(game, replay.seed, start, replay.moves.slice(0, count));
  const advice = [
    Object.entries(replay.boosters ?? {}).some(([name, count]) => count > (start.boosters?.[name] ?? 0)) &&
      "it claims boosters. Grant them with --boosters",
    replay.specials && !start.specials && "it claims special pieces at the start. Grant them with --specials",
    (replay.luck ?? 0) !== (start.luck ?? 0) && `it claims a luck of ${replay.luck ?? 0}. Grant that with --luck`,
    replay.mechanics && !start.mechanics && "it claims a first state for its mechanics, which only verify() can grant",
  ].filter((line) => typeof line === "string");
  switch (verdict.reason) {
    case "illegal-move": {
      const { index = 0 } = verdict;
      const turn = game.play(after(index), replay.moves[index] as Move);
      const cause = turn.ok ? "" : ` (${turn.reason})`;
      return [`moves[${index}] is rejected${cause} in the game of seed ${quote(replay.seed)}`, ...advice];
    }
    case "wrong-result": {
      const { score, status } = after(replay.moves.length);
      const claim = `it claims ${figure(replay.score)} and ${quote(replay.status)}`;
      return [`${claim}, but its moves give ${figure(score)} and ${quote(status)}`, ...advice];
    }
    default:
      return explainBriefly(verdict, replay);
  }
}
