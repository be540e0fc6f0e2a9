// The move `custom`, which a mechanic plays.
import type { Move } from "../../api/moves.js";
import { copyJson } from "../../core/json.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import { isName } from "../../kernel/moves/read-move.js";
import { unlockGenerator } from "../../kernel/turn/foresight.js";
import { playSideMove } from "../../kernel/turn/turn.js";
import { askCheck } from "../boosters/use.js";
import { invoke } from "../context/invoke.js";

export function readCustom({ name, data }: Unread): Move<"custom"> | undefined {
  if (!isName(name)) return undefined;
  if (data === undefined) return { type: "custom", name };
  const copy = copyJson(data);
  return copy === undefined ? undefined : { type: "custom", name, data: copy };
}

export const customMove: SideMove<Move<"custom">> = {
  read: readCustom,

  play(live, { name, data }) {
    const custom = live.rules.catalog.moves.get(name);
    if (!custom) return "bad-move";
    const { item, owner } = custom;
    const reason = askCheck(live, owner, (context) => item.check?.(context, data));
    if (reason !== undefined) return reason;
    playSideMove(live, () => {
      unlockGenerator(live);
      invoke(live, owner, (context) => item.make(context, data));
    });
    return undefined;
  },
};
