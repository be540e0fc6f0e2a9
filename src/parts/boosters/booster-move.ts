// The move `booster`, for the built-in boosters and for those of mechanics.
import type { Context } from "../../api/context.js";
import type { StartOptions } from "../../api/game.js";
import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { hasOwn } from "../../core/built-ins.js";
import { TilefallError } from "../../core/errors.js";
import { copyJson, sameJson } from "../../core/json.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { Part, SideMove } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { withoutHeld, withoutHidden } from "../../kernel/live/masks.js";
import { boosterProblems } from "../../kernel/live/restore.js";
import { isName, readCell } from "../../kernel/moves/read-move.js";
import { playSideMove } from "../../kernel/turn/turn.js";
import { invoke } from "../context/invoke.js";
import { kindHooks } from "../hooks/hooks.js";
import { pauseForRescue, rescuesFrom } from "./rescue.js";
import { isWasted } from "./trial.js";

export function readBooster(value: Unread): Move<"booster"> | undefined {
  const { name } = value;
  const at = readCell(value.at);
  const to = readCell(value.to);
  if (!isName(name) || (!at && value.at !== undefined) || (!to && value.to !== undefined)) return undefined;
  return { type: "booster", name, ...(at && { at }), ...(to && { to }) };
}

/** Runs the `check` of a move that a hook plays. */
export function askCheck(
  live: Live,
  owner: Part,
  check: (context: Context) => Rejection | undefined,
): Rejection | undefined {
  return withoutHeld(live, () => invoke(live, owner, check));
}

const boosterMove: SideMove<Move<"booster">> = {
  read: readBooster,
  isAllowedInPause: ({ rules, saved }, { name }) => rescuesFrom(rules.catalog, name, saved.reason ?? "out-of-moves"),

  play(live, { name, at, to }) {
    const { saved } = live;
    const booster = live.rules.catalog.boosters.get(name);
    if (!booster) return "bad-move";
    const { item, owner } = booster;
    const cells = [at, to].slice(0, item.cells).filter((cell) => cell !== undefined);
    if (cells.length < item.cells || (item.rescues === true && saved.movesLeft === null)) return "bad-move";
    const held = hasOwn(saved.boosters, name) ? saved.boosters[name]! : 0;
    if (held < 1) return "none-left";
    if (!cells.every((cell) => isOnBoard(live.grid, cell))) return "off-board";
    const reason = withoutHidden(live, () => askCheck(live, owner, (context) => item.check?.(context, ...cells)));
    if (reason !== undefined) return reason;
    const use = (game: Live): void => invoke(game, owner, (context) => item.use(context, ...cells));
    if (live.rules.rulings.refusesWaste && isWasted(live, use)) return "blocked";

    saved.boosters = { ...saved.boosters, [name]: held - 1 };
    playSideMove(live, () => use(live));
    return undefined;
  },
};

function takeBoosters({ rules, saved }: Live, { boosters = {} }: StartOptions): void {
  if (sameJson(boosters, {})) return;
  const problems = boosterProblems(rules, boosters);
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
  saved.boosters = copyJson(boosters) as Record<string, number>;
}

export const boosterMoves: Part = {
  name: "boosterMoves",
  isPart: true,
  needs: [kindHooks],
  startOption: "boosters",
  install({ hooks, sideMoves }) {
    sideMoves.set("booster", boosterMove);
    hooks.afterDeal.push(takeBoosters);
    hooks.pauses.push(pauseForRescue);
  },
};
