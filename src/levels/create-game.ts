import { quote } from "../core/errors.js";
import { freezeJson } from "../core/json.js";
import type { Game } from "../engine/game.js";
import { inputNamed } from "../engine/inputs/index.js";
import { gameOf } from "../engine/kernel.js";
import type { FullLevel, Level } from "../engine/level.js";
import type { Mechanic } from "../engine/mechanic.js";
import { paletteOf } from "../engine/palette.js";
import type { Rules } from "../engine/rules.js";
import { flowOf, nextInColumn } from "../reducers/flow.js";
import { shapesOf } from "../reducers/shapes.js";
import { catalogOf, namesOf } from "./catalog.js";
import { levelProblems } from "./check.js";
import { readLevel, refuseLevel } from "./fill.js";
import { layoutOf } from "./layout.js";
import { portalsOf } from "./portals.js";

function compile(level: FullLevel, mechanics: readonly Mechanic[], problems: string[]): Rules {
  const catalog = catalogOf(mechanics);
  const before = problems.length;
  const { grid, toDeal } = layoutOf(level, catalog, problems);
  const hasLayout = problems.length === before;
  const portals = portalsOf(level, grid, problems);
  const entrances = new Map([...portals].map(([from, to]) => [to, from]));
  const rules: Rules = {
    level,
    catalog,
    input: inputNamed(level.input),
    shapes: shapesOf(level.match),
    scoring: catalog.scoring.get(level.scoring) ?? { points: () => 0 },
    palette: paletteOf(level.colors, level.weights),
    flow: {
      ...flowOf(grid, level, (above, below) => portals.has(above) || entrances.has(below)),
      portals: portals.size > 0 ? portals : undefined,
    },
    entrances,
    inlets: Array.from(
      grid.keys,
      (_, cell) => !entrances.has(cell) && nextInColumn(grid, cell, -grid.stride, level.throughHoles) === undefined,
    ),
    selfClears: level.input !== "tap" && !level.clock && Object.keys(level.match).length > 0,
    layout: grid,
    toDeal: [...toDeal],
    cells: Int32Array.from(grid.cells()),
    hooked: [...mechanics],
    idle: [],
  };
  problems.push(...levelProblems(rules, hasLayout));
  return rules;
}

/**
 * Makes the game that a level describes. Throws `bad-level` with every problem that it finds, or `too-large`.
 *
 * @param mechanics - Rules of your own. The level plays with those that it names, or with all if it has no such field.
 * @example
 * ```ts
 * const game = createGame({ preset: "saga", moves: 20, goals: [{ color: 0, count: 30 }] });
 * const state = game.start("daily-42");
 * ```
 */
export function createGame(level: Level, mechanics: readonly Mechanic[] = []): Game {
  const problems: string[] = [];
  const full = freezeJson(readLevel(level, namesOf(mechanics), problems));
  const find = (name: string): Mechanic =>
    mechanics.find((mechanic) => mechanic.name === name) ??
    refuseLevel([...problems, `mechanics: the level needs ${quote(name)}. Pass it to createGame, or to --mechanics`]);
  const used = Array.from(new Set(full.mechanics), find);
  const rules = compile(full, used, problems);
  return problems.length > 0 ? refuseLevel(problems) : gameOf(rules, used);
}
