// The editor's words for warnings. Their codes and fields decide, since a message may be reworded.
import { createGame, type Cell, type Goal, type Level, type Warning, type WarningCode } from "tilefall";
import { words } from "../art/names.js";
import { cellName } from "../board/field.js";
import { cellsOf } from "./culprits.js";
import type { Finding } from "./explain.js";
import { filled } from "./model/draft.js";
import { valueAt } from "./model/schema.js";
import { capital, goalInWords, nameOf } from "./words.js";

/** A warning with none of its fields left out. Its kind is in words. */
type Facts = Required<Pick<Warning, "path" | "cells" | "kind" | "limit">>;

type Wording = (facts: Facts, draft: Level) => string;

const MOST_NAMED = 3;

function listOf(cells: readonly Cell[]): string {
  const more = cells.length > MOST_NAMED ? [`and ${cells.length - MOST_NAMED} more`] : [];
  return [...cells.slice(0, MOST_NAMED).map(cellName), ...more].join("; ");
}

const tileOf = ({ kind, cells }: Facts): string => `the ${kind} at ${listOf(cells)}`;

const sourcesFor = (draft: Level): string => `${draft.inlets ? "an inlet, " : ""}a spawner or a portal`;

const WORDINGS: Partial<Record<WarningCode, Wording>> = {
  "no-deal": () => "some seeds cannot be dealt. Change the board, the colors or the tiles picked by chance",
  "ends-at-start": (_, draft) => `the game ends before the first move (${createGame(draft).start(0).reason ?? ""})`,
  "script-dropped": () => "with seed 0 it cannot be played, so the script is dropped there. Record it again",
  "scene-unplayed": () => "it is never played, since every goal ends a scene before it. Add a goal for it",
  unfillable: ({ cells }, draft) => `no refill can reach ${listOf(cells)}. Add ${sourcesFor(draft)}`,
  "needs-slide": ({ cells }, draft) =>
    `no refill can reach ${listOf(cells)}. Turn on ${nameOf(["slide"])}, or add ${sourcesFor(draft)}`,
  "sweep-cuts-match": ({ cells }) => `the sweep line's first pass cuts the match at ${listOf(cells)}. Move it right`,
  "long-cascades": ({ limit }) => `with hexes or diagonals and so few colors, cascades run long. Use ${limit} or more`,
  "target-too-high": ({ limit }) => `with no refills, the board pays at most ${limit}`,
  "time-in-seconds": ({ path }, draft) => {
    const ticks = Number(valueAt(filled(draft), path));
    return `this is in ticks, 60 a second. For ${ticks} seconds, write ${60 * ticks}`;
  },
  "needs-refill": (facts) => `${facts.kind ? `${tileOf(facts)} does` : "they do"} nothing while refill is off`,
  "needs-moves": () => "they do nothing without a move limit. Give the level moves",
  "spawner-bypassed": (facts) =>
    `pieces from above will feed ${tileOf(facts)} before it adds any. Put it at the top, or under a blocker`,
  "generator-walled-in": (facts) => `${tileOf(facts)} has no cell beside it to work on`,
  "goal-too-high": ({ path, limit }, draft) =>
    `it asks for ${goalInWords(valueAt(filled(draft), path) as Goal)}, and there can be at most ${limit}`,
  "goal-outside-scene": ({ cells }) => `it needs ${listOf(cells)}, outside the scenes in which it must be met`,
  "goal-unmatchable": (facts) => `no match can be made on ${tileOf(facts)}`,
  "goal-walled-in": (facts) => `no match can be made beside ${tileOf(facts)}`,
  "goal-under-floor": (facts) => `${tileOf(facts)} lies under a floor that no match can reach`,
  "goal-below-exits": (facts) => `${tileOf(facts)} is below every exit`,
  "goal-color-not-dealt": (facts) => `${tileOf(facts)} breaks only for a color that the level never deals`,
  "goal-cannot-spread": ({ kind, cells }) => `${kind} can never spread to ${listOf(cells)}. Give the goal a count`,
};

/** A warning whose code has no wording here is shown in the library's words. */
export function explainWarning(draft: Level, warning: Warning): Finding {
  const { path, code, message, at, kind = "", limit = 0 } = warning;
  const cells = warning.cells ?? (at ? [at] : path[0] === "script" ? cellsOf(draft, path) : []);
  const wording = WORDINGS[code]?.({ path, cells, kind: words(kind), limit }, draft);
  return { grade: "warning", text: `${wording ? `${nameOf(path)}: ${wording}` : capital(message)}.`, path, cells };
}
