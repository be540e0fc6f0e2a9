// Makes a game from a level, the parts of a kit and the user's mechanics.
import type { Game } from "../api/game.js";
import type { FullLevel, Level } from "../api/level.js";
import type { Mechanic } from "../api/mechanic.js";
import { cellAbove } from "../board/geometry.js";
import { paletteOf } from "../board/palette.js";
import { quote } from "../core/errors.js";
import { freezeJson } from "../core/json.js";
import { NONE } from "../core/none.js";
import { conflict, type Problem } from "../core/problems.js";
import type { Catalog } from "../kernel/contracts/catalog.js";
import type { Assembly } from "../kernel/contracts/part.js";
import type { Hooks, Rules } from "../kernel/contracts/rules.js";
import { gameOf } from "../kernel/game.js";
import { resign } from "../kernel/moves/play.js";
import { scoreTurnAsPass } from "../kernel/turn/score.js";
import { partOf } from "../parts/mechanics/adapter.js";
import { checkMechanics } from "../parts/mechanics/check.js";
import { withContext } from "../parts/mechanics/lease.js";
import { ignite } from "../parts/specials/fire.js";
import { flowOf } from "../reducers/flow.js";
import { withLongFalls } from "../reducers/long-falls.js";
import { shapesOf } from "../reducers/shapes.js";
import { partsFor } from "../rules-one/game.js";
import { blameBlanks } from "./blame-blanks.js";
import { catalogOf } from "./catalog.js";
import { blameBoard, fieldProblems, goalProblems, writtenMatchProblems } from "./check.js";
import { fillLevel, readLevel, refuseLevel } from "./fill.js";
import type { Kit } from "./kit.js";
import { layoutOf } from "./layout.js";
import { rulingsFor } from "./rulings.js";
import { canOutgrowSave } from "./save-size.js";

function noHooks(): Hooks {
  return {
    afterDeal: [],
    beforeTurn: [],
    beforeClearing: [],
    afterMatch: [],
    afterBlast: [],
    afterClearing: [],
    beforeFall: [],
    afterMove: [],
    atRest: [],
    afterTurn: [],
    beforeEndings: [],
    beforeWin: [],
    beforeNextMove: [],
    afterEntry: [],
    fitsState: [],
  };
}

/** The rules as they are before any part has changed them. */
function baseRules(
  kit: Kit,
  level: FullLevel,
  mechanics: readonly Mechanic[],
  catalog: Catalog,
  problems: Problem[],
): Assembly {
  const input = kit.inputs.get(level.input)!;
  const { whole, sure } = layoutOf(level, input.traits, catalog, problems);
  const { grid } = whole;
  const cells = Int32Array.from(grid.cells());
  return {
    level,
    rulings: rulingsFor(cells.length),
    origin: {
      fill: (other) => fillLevel(kit, other),
      make: (other, parts = []) => assemble({ ...kit, parts: [...parts, ...kit.parts] }, other, mechanics),
    },
    catalog,
    mechanics,
    layout: grid,
    toDeal: Array.from(whole.toDeal),
    sure: { layout: sure.grid, toDeal: Array.from(sure.toDeal) },
    cells,
    flow: withLongFalls(flowOf(grid, level)),
    inlets: Array.from(grid.keys, (_, cell) => cellAbove(grid, cell, level.throughHoles) === undefined),
    palette: paletteOf(level.colors, level.weights),
    shapes: shapesOf(level.match),
    cascades:
      !input.traits.picksMatches && (Object.keys(level.match).length > 0 || mechanics.some(({ match }) => match)),
    mustMatch: level.mustMatch,
    isEndless: level.refill || input.traits.addsPieces === true,
    scoring: catalog.scoring.get(level.scoring)?.item ?? { points: () => 0 },
    input,
    sideMoves: new Map([["resign", resign]]),
    hooks: noHooks(),
    keepers: [],
    mayOutgrowSave: false,
    keptFields: [],
    withContext,
    ignite,
    scoreTurn: scoreTurnAsPass,
    idle: [],
    // What a part may bring. Named here so that all rules have one shape, which keeps the kernel fast.
    addToLayout: undefined,
    firesOnAnySwap: undefined,
    unstick: undefined,
    heldCells: undefined,
    hiddenCells: undefined,
    isReserved: undefined,
    isChoked: undefined,
    sendsLines: undefined,
    shunned: undefined,
    spareTicks: undefined,
  };
}

function compile(kit: Kit, level: FullLevel, mechanics: readonly Mechanic[], problems: Problem[]): Rules {
  const usersParts = mechanics.map(partOf);
  const before = problems.length;
  const parts = partsFor(level, kit.parts);
  const rules = baseRules(kit, level, mechanics, catalogOf({ ...kit, parts }, usersParts, level, problems), problems);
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
  rules.mayOutgrowSave = mechanics.length > 0 || (problems.length === 0 && canOutgrowSave(rules));
  return rules;
}

/** Adds the inputs that mechanics bring. Those, and their match rules, goals and vetoes, take a part. */
function withInventions(kit: Kit, mechanics: readonly Mechanic[]): Kit {
  const inventor = mechanics.find(({ inputs, match, goals, veto }) =>
    [inputs, match, goals, veto].some((own) => own !== undefined),
  );
  if (!inventor) return kit;
  const inputsOf =
    kit.parts.find((part) => part.inputsOf)?.inputsOf ??
    refuseLevel([
      conflict(["mechanics"], `mechanics: ${quote(inventor.name)} needs a part${kit.adviceFor("inventions")}`),
    ]);
  return { ...kit, inputs: new Map(Array.from(kit.inputs).concat(Array.from(inputsOf(mechanics)))) };
}

/** Throws `bad-level` with every problem that it finds, or `too-large`. */
export function assemble(kit: Kit, level: Level, mechanics: readonly Mechanic[]): Game {
  checkMechanics(mechanics);
  kit = withInventions(kit, mechanics);
  const problems: Problem[] = [];
  const names = mechanics.map(({ name }) => name);
  const full = freezeJson(readLevel(kit, level, names, problems));
  const find = (name: string): Mechanic =>
    mechanics[names.indexOf(name)] ??
    refuseLevel([
      ...problems,
      conflict(["mechanics"], `mechanics: the level needs ${quote(name)}. Pass it to createGame, or to --mechanics`),
    ]);
  const rules = compile(kit, full, Array.from(new Set(full.mechanics), find), problems);
  if (problems.length === 0) return gameOf(rules);
  const traced = problems.map((problem) => blameBlanks(level, full, problem));
  return refuseLevel(level.layers === undefined ? blameBoard(full, traced) : traced);
}
