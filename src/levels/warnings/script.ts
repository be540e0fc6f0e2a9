import type { Game } from "../../api/game.js";
import { NONE } from "../../core/none.js";
import { rulesOf, unwrapped } from "../../kernel/wrappers.js";
import { waitsForRest } from "../../parts/pace/waiting.js";
import { scriptBoosters } from "../../parts/script/boosters.js";
import type { Warning } from "./warning.js";

/** Follows the script of a level that can be dealt, as a player who waits for rest and holds just the boosters in it. */
export function scriptWarning(wrapper: Game): Warning | undefined {
  const game = unwrapped(wrapper);
  const { script = NONE } = game.level;
  if (script.length === 0) return undefined;
  let state = game.start(0, { boosters: scriptBoosters(game.level) });
  for (const [index, move] of script.entries()) {
    for (const wait of waitsForRest(rulesOf(game), () => state)) state = game.play(state, wait).state;
    // A mechanic may keep a paced board moving for ever.
    if (state.isMoving) return undefined;
    const turn = game.play(state, move);
    if (!turn.ok) {
      const message = `script[${index}] cannot be played with seed 0 (${turn.reason}), so the script is dropped there`;
      return { path: ["script", index], code: "script-dropped", message };
    }
    state = turn.state;
  }
  return undefined;
}
