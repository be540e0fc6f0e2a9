// The moves that mechanics bring: boosters and custom moves.
import { contains } from "../core/board.js";
import { invoke } from "./hooks.js";
import type { Live } from "./live.js";
import type { Context, Mechanic } from "./mechanic.js";
import type { Move, Rejection } from "./moves.js";
import { withoutPiece } from "./piece.js";
import { playSideMove } from "./turn.js";

function ask(live: Live, owner: Mechanic, check: (context: Context) => Rejection | undefined): Rejection | undefined {
  return withoutPiece(live, () => invoke(live, owner, check));
}

export function useBooster(live: Live, { name, at, to }: Move<"booster">): Rejection | undefined {
  const booster = live.rules.catalog.boosters.get(name);
  if (!booster) return "bad-move";
  const { part, owner } = booster;
  const cells = [at, to].slice(0, part.cells).filter((cell) => cell !== undefined);
  if (cells.length < part.cells || (part.rescues && live.movesLeft === null)) return "bad-move";
  const held = Object.hasOwn(live.boosters, name) ? live.boosters[name]! : 0;
  if (held < 1) return "none-left";
  if (!cells.every((cell) => contains(live.grid, cell))) return "off-board";
  const reason = ask(live, owner, (context) => part.check?.(context, ...cells));
  if (reason !== undefined) return reason;

  live.boosters = { ...live.boosters, [name]: held - 1 };
  playSideMove(live, () => invoke(live, owner, (context) => part.use(context, ...cells)));
  return undefined;
}

export function makeCustomMove(live: Live, { name, data }: Move<"custom">): Rejection | undefined {
  const custom = live.rules.catalog.moves.get(name);
  if (!custom) return "bad-move";
  const { part, owner } = custom;
  const reason = ask(live, owner, (context) => part.check?.(context, data));
  if (reason === undefined) playSideMove(live, () => invoke(live, owner, (context) => part.make(context, data)));
  return reason;
}
