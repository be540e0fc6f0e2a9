// The use of a booster: in the game itself, or on a copy to see whether it would rescue the game.
import type { Context } from "../../api/context.js";
import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { hasOwn } from "../../core/built-ins.js";
import { emitInLastStep } from "../../core/events.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { withoutHeldPiece, withoutHidden } from "../../kernel/live/masks.js";
import { beginSideMove, playAtOnce } from "../../kernel/turn/turn.js";
import { invoke } from "../context/invoke.js";
import { isPausedByHook, needsMoveLimit } from "./endings.js";
import { isWasted } from "./waste.js";

/** Runs the `check` of a move that a hook plays. */
export function askCheck(
  live: Live,
  owner: Part,
  check: (context: Context) => Rejection | undefined,
): Rejection | undefined {
  return withoutHeldPiece(live, () => invoke(live, owner, check));
}

/** Plays a booster, or leaves the game as it was and says why not. */
export function useBooster(
  live: Live,
  { name, at, to }: Move<"booster">,
  playTurn = live.rules.playTurn,
): Rejection | undefined {
  const { saved } = live;
  const booster = live.rules.catalog.boosters.get(name);
  if (!booster) return "bad-move";
  const { item, owner } = booster;
  const cells = [at, to].slice(0, item.cells).filter((cell) => cell !== undefined);
  if (cells.length < item.cells || (saved.movesLeft === null && needsMoveLimit(item))) return "bad-move";
  const owned = hasOwn(saved.boosters, name) ? saved.boosters[name]! : 0;
  if (owned < 1) return "none-left";
  if (!cells.every((cell) => isOnBoard(live.grid, cell))) return "off-board";
  const reason = withoutHidden(live, () => askCheck(live, owner, (context) => item.check?.(context, ...cells)));
  if (reason !== undefined) return reason;
  const use = (game: Live): void => invoke(game, owner, (context) => item.use(context, ...cells));
  if (!live.rules.rulings.allowsWaste && !isPausedByHook(live) && isWasted(live, use)) return "blocked";

  saved.boosters = { ...saved.boosters, [name]: owned - 1 };
  saved.endings &&= { ...saved.endings, rescuer: name };
  emitInLastStep(live.grid.log, "booster", { name });
  playTurn(live, () => beginSideMove(live, () => use(live)));
  return undefined;
}

/** As `useBooster`, to the end of its turn, whatever time that would take. */
export const foreseeBooster = (live: Live, move: Move<"booster">): Rejection | undefined =>
  useBooster(live, move, playAtOnce);
