// The moves that are played by a hook: boosters and custom moves.
import type { Context } from "../../api/context.js";
import type { Move, Rejection } from "../../api/moves.js";
import { contains } from "../../board/board.js";
import { hasOwn } from "../../core/built-ins.js";
import { copyJson } from "../../core/json.js";
import { rescuesFrom } from "../../kernel/contracts/catalog.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { Part, SideMove } from "../../kernel/contracts/part.js";
import { invoke } from "../../kernel/kinds/invoke.js";
import { unlockGenerator } from "../../kernel/live/chance.js";
import { withoutHeld, withoutHidden } from "../../kernel/live/held.js";
import type { Live } from "../../kernel/live/live.js";
import { isName, readCell } from "../../kernel/moves/read-move.js";
import { playSideMove } from "../../kernel/turn/turn.js";

export function readBooster(value: Unread): Move<"booster"> | undefined {
  const { name } = value;
  const at = readCell(value.at);
  const to = readCell(value.to);
  if (!isName(name) || (!at && value.at !== undefined) || (!to && value.to !== undefined)) return undefined;
  return { type: "booster", name, ...(at && { at }), ...(to && { to }) };
}

export function readCustom({ name, data }: Unread): Move<"custom"> | undefined {
  if (!isName(name)) return undefined;
  if (data === undefined) return { type: "custom", name };
  const copy = copyJson(data);
  return copy === undefined ? undefined : { type: "custom", name, data: copy };
}

function ask(live: Live, owner: Part, check: (context: Context) => Rejection | undefined): Rejection | undefined {
  return withoutHeld(live, () => invoke(live, owner, check));
}

export const boosterMove: SideMove<Move<"booster">> = {
  read: readBooster,
  isAllowedInPause: ({ catalog }, { name }, reason) => rescuesFrom(catalog, name, reason),

  play(live, { name, at, to }) {
    const { saved } = live;
    const booster = live.rules.catalog.boosters.get(name);
    if (!booster) return "bad-move";
    const { item, owner } = booster;
    const cells = [at, to].slice(0, item.cells).filter((cell) => cell !== undefined);
    if (cells.length < item.cells || (item.rescues === true && saved.movesLeft === null)) return "bad-move";
    const held = hasOwn(saved.boosters, name) ? saved.boosters[name]! : 0;
    if (held < 1) return "none-left";
    if (!cells.every((cell) => contains(live.grid, cell))) return "off-board";
    const reason = withoutHidden(live, () => ask(live, owner, (context) => item.check?.(context, ...cells)));
    if (reason !== undefined) return reason;
    const use = (game: Live): void => invoke(game, owner, (context) => item.use(context, ...cells));
    if (live.rules.rulings.isWasted(live, use)) return "blocked";

    saved.boosters = { ...saved.boosters, [name]: held - 1 };
    playSideMove(live, () => use(live));
    return undefined;
  },
};

export const customMove: SideMove<Move<"custom">> = {
  read: readCustom,

  play(live, { name, data }) {
    const custom = live.rules.catalog.moves.get(name);
    if (!custom) return "bad-move";
    const { item, owner } = custom;
    const reason = ask(live, owner, (context) => item.check?.(context, data));
    if (reason !== undefined) return reason;
    playSideMove(live, () => {
      unlockGenerator(live);
      invoke(live, owner, (context) => item.make(context, data));
    });
    return undefined;
  },
};
