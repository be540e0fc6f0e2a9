// A user's veto, which stands between the kernel and the level's input.
import type { Mechanic } from "../../api/mechanic.js";
import type { Move, Rejection } from "../../api/moves.js";
import { copyJson } from "../../core/json.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Live } from "../../kernel/live/live.js";
import { ownerOf } from "../mechanics/lease.js";
import { alternativesTo } from "./alternative-moves.js";
import { ask, checkReason } from "./view.js";

/** Why an input refuses a move, with none of the events that show it. */
function refuseQuietly(live: Live, input: Input, move: Move): Rejection | undefined {
  const { log } = live.grid;
  live.grid.log = null;
  const reason = input.refuse(live, move);
  live.grid.log = log;
  return reason;
}

export function withVetoes(input: Input, mechanics: readonly Mechanic[]): Input {
  const vetoes = mechanics.map((mechanic) => ({ owner: ownerOf(mechanic), veto: mechanic.veto! }));

  function objection(live: Live, move: Move): Rejection | undefined {
    // So that writing a move another way evades no veto.
    const listed = input.spellOut?.(live, move) ?? move;
    for (const { owner, veto } of vetoes) {
      const reason = ask(live, owner, (view) => checkReason("veto", veto(view, copyJson(listed) as unknown as Move)));
      if (reason !== undefined) return reason;
    }
    return undefined;
  }

  function allowedAt(live: Live, slot: number): Move | undefined {
    const move = input.moveAt(live, slot);
    if (objection(live, move) === undefined) return move;
    return alternativesTo(live, move).find(
      (other) => (refuseQuietly(live, input, other) ?? objection(live, other)) === undefined,
    );
  }

  return {
    ...input,
    listsGroups: undefined,
    isListed: (live, slot) => input.isListed(live, slot) && allowedAt(live, slot) !== undefined,
    moveAt: (live, slot) => allowedAt(live, slot)!,

    refuse(live, move) {
      const reason = refuseQuietly(live, input, move);
      if (reason === undefined) return objection(live, move);
      // A move that is forbidden is not shown going there and back.
      return reason === "no-match" ? (objection(live, move) ?? input.refuse(live, move)) : reason;
    },
  };
}
