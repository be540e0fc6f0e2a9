// The move `booster`, for the built-in boosters and for those of mechanics.
import type { StartOptions } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import { TilefallError } from "../../core/errors.js";
import { copyJson, sameJson } from "../../core/json.js";
import type { Problem } from "../../core/problems.js";
import { optionalEach, problemsOf, whole } from "../../core/schema.js";
import type { Catalog } from "../../kernel/contracts/catalog.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { Part, SideMove } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { isName, readCell } from "../../kernel/moves/read-move.js";
import { playEnding } from "../../kernel/turn/turn.js";
import { kindHooks } from "../hooks/kind-hooks.js";
import { endingsKeeper, reasonOfPause, rescuesFrom, resumeEndings } from "./endings.js";
import { pauseForRescue } from "./rescue.js";
import { useBooster } from "./use.js";

export function readBooster(value: Unread): Move<"booster"> | undefined {
  const { name } = value;
  const at = readCell(value.at);
  const to = readCell(value.to);
  if (!isName(name) || (!at && value.at !== undefined) || (!to && value.to !== undefined)) return undefined;
  return { type: "booster", name, ...(at && { at }), ...(to && { to }) };
}

const boosterMove: SideMove<Move<"booster">> = {
  read: readBooster,
  isAllowedInPause: (live, { name }) => rescuesFrom(live.rules.catalog, name, reasonOfPause(live)),
  play: useBooster,
};

/** Replaces the kernel's `resign`, which knows no pause. At a last chance, the game ends as it was about to. */
const resignMove: SideMove<Move<"resign">> = {
  read: () => ({ type: "resign" }),
  isAllowedInPause: () => true,
  play(live) {
    const { reason = "resigned", endings } = live.saved;
    live.saved.endings = undefined;
    playEnding(live, reason, endings?.losses.length ? "lost" : undefined);
    return undefined;
  },
};

/** What is wrong with the boosters that a player is to hold. */
function boosterProblems(catalog: Catalog, owned: unknown): Problem[] {
  const schema = optionalEach(catalog.boosters.keys(), whole(0, 1_000_000));
  return problemsOf(schema, owned, ["boosters"]).map((problem) =>
    problem.code === "unknown-field"
      ? { ...problem, message: problem.message + catalog.adviceFor("boosters") }
      : problem,
  );
}

function takeBoosters({ rules, saved }: Live, { boosters = {} }: StartOptions): void {
  if (sameJson(boosters, {})) return;
  const problems = boosterProblems(rules.catalog, boosters);
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
  saved.boosters = copyJson(boosters) as Record<string, number>;
}

export const boosterMoves: Part = {
  name: "boosterMoves",
  isPart: true,
  needs: [kindHooks],
  startOption: "boosters",
  install({ catalog, hooks, keepers, sideMoves }) {
    sideMoves.set("booster", boosterMove).set("resign", resignMove);
    keepers.push({ check: ({ boosters }) => boosterProblems(catalog, boosters) }, endingsKeeper());
    hooks.afterDeal.push(takeBoosters);
    hooks.beforeEndings.push(resumeEndings);
    hooks.pauses.push(pauseForRescue);
  },
};
