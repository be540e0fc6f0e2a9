import type { Game } from "../../api/game.js";
import { NONE } from "../../core/none.js";
import { unwrapped } from "../../kernel/game.js";
import { nextWait } from "../../parts/pace/schedule.js";
import { scriptBoosters } from "../../parts/script/boosters.js";
import type { Warning } from "./warning.js";

/** A mechanic may keep a paced board moving for ever. */
const MOST_WAITS = 10_000;

/** Follows the script of a level that can be dealt, as a player who waits for rest and holds just the boosters in it. */
export function scriptWarning(wrapper: Game): Warning | undefined {
  const game = unwrapped(wrapper);
  const { script = NONE } = game.level;
  if (script.length === 0) return undefined;
  let state = game.start(0, { boosters: scriptBoosters(game.level) });
  for (const [index, move] of script.entries()) {
    for (let waits = 0; state.isMoving; waits++) {
      if (waits === MOST_WAITS) return undefined;
      state = game.play(state, nextWait(state)).state;
    }
    const turn = game.play(state, move);
    if (!turn.ok) {
      const message = `script[${index}] cannot be played with seed 0 (${turn.reason}), so the script is dropped there`;
      return { path: ["script", index], code: "script-dropped", message };
    }
    state = turn.state;
  }
  return undefined;
}
