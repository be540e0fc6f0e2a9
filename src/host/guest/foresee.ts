import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { VisibleState } from "../../api/state.js";
import { EventLog, type GameEvent } from "../../core/events.js";
import { ALEA, type GeneratorKind } from "../../core/rng.js";
import { Live } from "../../kernel/live/live.js";
import { loadState } from "../../kernel/live/save.js";
import { playMove } from "../../kernel/moves/play.js";
import { readMove } from "../../kernel/moves/read-move.js";
import { REHEARSAL_RNG } from "../../kernel/turn/foresight.js";
import { rulesOf } from "../../kernel/wrappers.js";
import { isDeal } from "../../timeline/steps.js";

/**
 * The events of the steps that come before a move's first draw, and so are the same whatever the generator. Returns
 * `undefined` for a move that makes no draw.
 */
export function stepsBeforeChance(game: Game, state: VisibleState, move: Move): GameEvent[] | undefined {
  const log = new EventLog();
  let firstDraw: number | undefined;
  // A live game loads its generator only at its first draw, so `load` marks that moment.
  const load: GeneratorKind["load"] = (rng) => ((firstDraw ??= log.events.length), ALEA.load(rng));
  const live = new Live({ ...rulesOf(game), generator: { ...ALEA, load }, idle: [] });
  loadState(live, state);
  live.random.load(REHEARSAL_RNG);
  live.grid.log = log;
  playMove(live, readMove(live.rules, move));
  if (firstDraw === undefined) return undefined;
  const drawn = log.events[firstDraw];
  if (drawn && isDeal(drawn)) return log.events.slice(0, firstDraw);
  const stepOfDraw = drawn?.step ?? Infinity;
  return log.events.filter(({ step }) => step < stepOfDraw);
}
