import type { State } from "../../api/state.js";
import { sameJson } from "../../core/json.js";
import type { Playfield } from "../playfield.js";

/**
 * Caches the last answer to a question that every frame asks, for as long as the state and the question stay the same.
 */
export function cacheLast<Asked, Answer>(
  playfield: Pick<Playfield, "state">,
  answer: (asked: Asked) => Answer,
): (asked: Asked) => Answer {
  let last: { state: State; asked: Asked; answer: Answer } | undefined;
  return (asked) => {
    const { state } = playfield;
    if (last?.state !== state || !sameJson(last.asked, asked)) last = { state, asked, answer: answer(asked) };
    return last.answer;
  };
}
