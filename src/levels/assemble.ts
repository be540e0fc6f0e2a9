// Makes a game from a level, the parts of a kit and the user's mechanics.
import type { Game } from "../api/game.js";
import type { FullLevel, Level } from "../api/level.js";
import type { Mechanic } from "../api/mechanic.js";
import { quote } from "../core/errors.js";
import { freezeJson } from "../core/json.js";
import { NONE } from "../core/none.js";
import { conflict, type Problem } from "../core/problems.js";
import { boardRulesOf } from "../kernel/plain-board-rules.js";
import type { Catalog } from "../kernel/contracts/catalog.js";
import type { Assembly, Part, UsersPart } from "../kernel/contracts/part.js";
import type { Hooks, Rules } from "../kernel/contracts/rules.js";
import { gameOf } from "../kernel/game.js";
import { resign } from "../kernel/moves/play.js";
import { PLAIN_TILES } from "../kernel/plain-tiles.js";
import { skipHookPhase } from "../kernel/turn/phases.js";
import { playAtOnce } from "../kernel/turn/turn.js";
import { partsFor } from "../rules-one/game.js";
import { catalogOf } from "./catalog.js";
import { fieldProblems, goalProblems, writtenMatchProblems } from "./check.js";
import { fillLevel, readLevel, refuseLevel } from "./fill.js";
import { essenceOf, fingerprintOf } from "./fingerprint.js";
import { inputsIn, type Kit } from "./kit.js";
import { layoutOf } from "./layout.js";
import { rulingsFrom } from "./rulings.js";

/** Written out whole, since an object that is given so many fields later is slow to read. */
function noHooks(): Hooks {
  return {
    beforeDeal: [],
    afterColors: [],
    afterDeal: [],
    atStart: [],
    beforeTurn: [],
    beforeClearing: [],
    afterMatch: [],
    detonate: [],
    afterClearing: [],
    scoreWave: [],
    afterScored: [],
    beforeFall: [],
    afterBlast: [],
    onRefill: [],
    afterMove: [],
    atRest: [],
    afterTurn: [],
    interludes: [],
    scoreTurn: [],
    beforeEndings: [],
    hasMoreBoard: [],
    pauses: [],
    beforeWin: [],
    beforeNextMove: [],
    afterEntry: [],
    whenStuck: [],
    fitsState: [],
    fitsSave: [],
  };
}

/** The rules as they are before any part has changed them. */
function baseRules(kit: Kit, parts: readonly Part[], catalog: Catalog, problems: Problem[]): Assembly {
  const { level } = catalog;
  const mechanics = catalog.usersParts.map(({ mechanic }) => mechanic);
  const input = kit.inputs.get(level.input)!;
  const { whole, beforePicks } = layoutOf(level, input.traits, parts, catalog, problems);
  const hooks = noHooks();
  const board = boardRulesOf(whole.grid, input, level, hooks);
  // A spread would give each level's rules a layout of their own, and slow the kernel down.
  return Object.assign(board, {
    level,
    rulings: rulingsFrom(board.rulings),
    factory: {
      fill: (other) => fillLevel(kit, other),
      make: (other, more = []) => assemble({ ...kit, parts: [...more, ...kit.parts] }, other, mechanics),
    },
    parts,
    catalog,
    mechanics,
    toDeal: Array.from(whole.toDeal),
    beforePicks: { layout: beforePicks.grid, toDeal: Array.from(beforePicks.toDeal) },
    tiles: PLAIN_TILES,
    tilesToCome: parts.flatMap(({ brings }) => brings?.(level) ?? NONE),
    cascades: board.cascades || (!input.traits.picksMatches && mechanics.some(({ match }) => match)),
    isEndless: level.refill,
    scoring: catalog.scoring.get(level.scoring)?.item ?? board.scoring,
    input,
    sideMoves: new Map([["resign", resign]]),
    timers: [],
    playTurn: playAtOnce,
    playHookPhase: skipHookPhase,
    hooks,
    keepers: [],
    keptFields: [],
    idle: [],
  } satisfies Partial<Rules>);
}

function compile(kit: Kit, level: FullLevel, usersParts: readonly UsersPart[], problems: Problem[]): Rules {
  const before = problems.length;
  const parts = partsFor(level, kit.parts);
  const rules = baseRules(kit, parts, catalogOf({ ...kit, parts }, usersParts, level, problems), problems);
  const hasLayout = problems.length === before;
  for (const part of [...parts, ...usersParts]) part.install?.(rules, problems);
  rules.keptFields = rules.keepers.flatMap(({ required, optional }) => Object.keys({ ...required, ...optional }));

  const checks = parts.map((part) => part.check?.(rules) ?? NONE);
  for (const found of [
    fieldProblems(kit, rules),
    writtenMatchProblems(rules),
    ...checks,
    goalProblems(rules, hasLayout),
  ]) {
    for (const problem of found) problems.push(problem);
  }
  return rules;
}

/** Throws `bad-level` with every problem that it finds, or `too-large`. */
export function assemble(kit: Kit, level: Level, mechanics: readonly Mechanic[]): Game {
  // Every kit has such a part: `mechanics`, or one that refuses them in its absence.
  const adopted = kit.parts.find((part) => part.adopt)!.adopt!(mechanics, kit.parts, kit.adviceFor);
  kit = { ...kit, inputs: inputsIn([...kit.parts, ...adopted]) };
  const problems: Problem[] = [];
  const names = adopted.map(({ name }) => name);
  const full = freezeJson(readLevel(kit, level, names, problems));
  const find = (name: string): UsersPart =>
    adopted[names.indexOf(name)] ??
    refuseLevel([
      ...problems,
      conflict(["mechanics"], `mechanics: the level needs ${quote(name)}. Pass it with the level, or to --mechanics`),
    ]);
  const rules = compile(kit, full, Array.from(new Set(full.mechanics), find), problems);
  if (problems.length > 0) refuseLevel(kit.explain?.(problems, level, full) ?? problems);
  return gameOf(rules, fingerprintOf(essenceOf(rules, full)));
}
