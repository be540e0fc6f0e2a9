// How a lean game refuses what it lacks a part for, and names the import. `createGame` has every part, and none of this.
import { START_OPTIONS, type StartOptions } from "../api/game.js";
import type { Mechanic } from "../api/mechanic.js";
import type { VisibleState } from "../api/state.js";
import { hasOwn } from "../core/built-ins.js";
import { TilefallError } from "../core/errors.js";
import { isList, isRecord, sameJson } from "../core/json.js";
import { NONE } from "../core/none.js";
import { conflict, type Problem } from "../core/problems.js";
import type { Part } from "../kernel/contracts/part.js";
import type { Live } from "../kernel/live/live.js";
import { isPartsField } from "../levels/defaults.js";
import { refuseLevel } from "../levels/fill.js";

export function adviceFor(part: string): string {
  if (!/^\w{1,40}$/.test(part)) return "";
  return ` (If it is built in, import { ${part} } from "tilefall/lean" and pass it to defineGame.)`;
}

/** The exports that would bring a part's field. Most have its name. `layers` comes with any kind, so those of its maps are named. */
function exportsFor(field: string, value: unknown): Iterable<string> {
  if (/^(piece|hiddenRows)/.test(field)) return ["dropInput"];
  const kinds = field === "layers" ? Array.from(JSON.stringify(value).matchAll(/"kind":"(?!plain")(\w+)"/g)) : [];
  return kinds.length > 0 ? new Set(kinds.map(([, kind = field]) => kind)) : [field];
}

export function blameMissingPart(problem: Problem, { layers }: Readonly<Record<string, unknown>>): Problem {
  const field = String(problem.path[0]);
  if (problem.code !== "unknown-field" || !isPartsField(field)) return problem;
  return { ...problem, message: `${field} needs a part${Array.from(exportsFor(field, layers), adviceFor).join("")}` };
}

/** A kind is an import of its own name, which brings `layers` along. */
function importFor(special: unknown): string {
  const kind = isRecord(special) ? special.kind : special;
  return typeof kind === "string" && kind !== "plain" ? kind : "layers";
}

/** An option that no part takes would be lost unseen, unless it asks for nothing. */
function refuseUntaken({ rules: { parts } }: Live, options: StartOptions): void {
  for (const [name, value] of Object.entries(options)) {
    const isIdle =
      !hasOwn(START_OPTIONS, name) || value === undefined || sameJson(value, { specials: [], luck: 0 }[name] ?? {});
    if (isIdle || parts.some(({ startOption }) => startOption === name)) continue;
    const part = name === "specials" ? importFor(isList(value) && value[0]) : name;
    throw new TilefallError("bad-argument", `${name} needs a part${adviceFor(part)}`);
  }
}

/** A game that knows no boosters would end where they could still rescue it. */
function boosterProblems({ boosters }: Partial<VisibleState>): readonly Problem[] {
  if (Object.keys(boosters ?? {}).length === 0) return NONE;
  return [conflict(["boosters"], `boosters needs a part${adviceFor("boosters")}`)];
}

function refuseBoosters(state: VisibleState): true {
  const problems = boosterProblems(state);
  if (problems.length === 0) return true;
  throw new TilefallError("bad-state", problems);
}

function refuseMechanics(mechanics: readonly Mechanic[]): [] {
  if (mechanics.length === 0) return [];
  return refuseLevel([conflict(["mechanics"], `mechanics: a mechanic needs a part${adviceFor("mechanics")}`)]);
}

/** Every lean game has this part. */
export const missingParts: Part = {
  name: "missingParts",
  isPart: true,
  // Last, so that it is given the mechanics only if no other part adopts them.
  order: 1000,
  adopt: refuseMechanics,
  install({ catalog, hooks, keepers }) {
    hooks.afterDeal.unshift(refuseUntaken);
    if (catalog.boosters.size > 0) return;
    hooks.fitsState.push(refuseBoosters);
    keepers.push({ check: boosterProblems });
  },
};
