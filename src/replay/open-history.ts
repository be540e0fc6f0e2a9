// A history may have been stored, so one that these functions have not just made is checked before it is believed.
import type { Game } from "../api/game.js";
import { FORMAT, isFormat } from "../api/state.js";
import { TilefallError } from "../core/errors.js";
import { isRecord, sameJson } from "../core/json.js";
import { wrongValue } from "../core/problems.js";
import { anything, fields, problemsOf, whole } from "../core/schema.js";
import { RULES_VERSION } from "../levels/defaults.js";
import { replayedTo, withSoundCheckpoints } from "./checkpoints.js";
import type { History } from "./history.js";
import { tooNewMessage } from "./replay.js";
import { storedGame } from "./stored-game.js";

/** The histories that are known to be sound, each with the level of the game that was passed with it. */
const soundHistories = /* @__PURE__ */ new WeakMap<History, Game["level"]>();

/** Notes that a history is sound, so that the next call with it skips the checks. */
export function markSound(game: Game, history: History): History {
  soundHistories.set(history, game.level);
  return history;
}

function checkOutline(history: unknown): asserts history is History {
  if (!isRecord(history) || (history.position ?? history.state) === undefined) {
    throw new TilefallError("bad-argument", "history must come from createHistory, play, undo, redo or seek");
  }
  const { format, rules, seed, moves, position, state } = history;
  if (typeof format === "number" && format > FORMAT)
    throw new TilefallError("bad-argument", tooNewMessage("history", format));
  const outline = fields(
    {
      format: whole(1, FORMAT),
      seed: anything,
      moves: { type: ["array"] },
      position: whole(0, Array.isArray(moves) ? moves.length : undefined),
      state: { type: ["object"] },
    },
    { rules: whole(1) },
  );
  const problems = problemsOf(outline, { format, rules, seed, moves, position, state }, ["history"]);
  if (isFormat(format) && format >= 3 && rules === undefined)
    problems.push(wrongValue(["history", "rules"], "history.rules is missing"));
  if (typeof rules === "number" && rules > RULES_VERSION) {
    problems.push(
      wrongValue(["history", "rules"], "the history has newer rules than this release. Update tilefall to open it"),
    );
  }
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
}

/** Runs a function that plays a history's moves, and reports any error but a mechanic's as a damaged history. */
export function playStored(play: () => History): History {
  try {
    return play();
  } catch (cause) {
    const { code, message } = cause as TilefallError;
    if (code === "bad-mechanic") throw cause;
    throw new TilefallError("bad-state", `the history is damaged, or from another level: ${message}`, { cause });
  }
}

/** A history in the present format, with the game that it is played in. Throws `bad-state` if it is damaged. */
export function openHistory(given: Game, stored: History): { game: Game; history: History } {
  if (soundHistories.get(stored) === given.level) return { game: storedGame(given, stored).game, history: stored };
  checkOutline(stored);
  const { game, format } = storedGame(given, stored);
  const history = playStored(() => {
    const replayed = replayedTo(
      game,
      withSoundCheckpoints(game, { ...stored, format, rules: game.level.rules }),
      stored.position,
    );
    if (sameJson(replayed.state, game.restore(stored.state))) return replayed;
    throw new Error(
      "its moves do not lead to its state. To play them again, use createHistory(game, history.seed, history)",
    );
  });
  return { game, history };
}
