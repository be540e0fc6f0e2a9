// The fields `tiling`, `gravity` and `walls`. Each is a part that a lean game can import by the field's name.
import { MAX_SIDE } from "../../board/board.js";
import { canPass, type Geometry } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { fromToSchema } from "../../board/schemas.js";
import { streamsOf, type Streams } from "../../board/streams.js";
import { geometryOf, storedTerrain, terrainProblems } from "../../board/terrain.js";
import { freezeJson } from "../../core/json.js";
import type { Problem } from "../../core/problems.js";
import { either, list, oneOf, text } from "../../core/schema.js";
import type { Terrain } from "../../core/types.js";
import type { FedFlow } from "../../kernel/contracts/board-rules.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { GravityOptions } from "../../reducers/flow.js";
import { terrainFlow } from "../../reducers/terrain-flow.js";
import { terrainConflicts } from "./conflicts.js";
import { hexesWithin } from "./hex-areas.js";
import { withHexSwaps } from "./hex-swaps.js";
import { longFalls } from "./long-falls.js";
import { windingLimit } from "./winding.js";

/** The level's terrain without the fields that are wrong, so that the other checks can go on. */
function soundTerrain({ level, layout }: Assembly, problems: Problem[]): Required<Terrain> | undefined {
  const found = Array.from(terrainProblems(layout, level));
  for (const problem of found) problems.push(problem);
  const unlessWrong = <Field extends keyof Terrain>(field: Field): Terrain[Field] =>
    found.some(({ path }) => path[0] === field) ? undefined : level[field];
  return storedTerrain({ tiling: level.tiling, gravity: unlessWrong("gravity"), walls: unlessWrong("walls") });
}

/** `cellAbove`, from the streams without `throughHoles` and with it. */
function aboveIn(direct: Streams, acrossHoles: Streams): Geometry["above"] {
  return (grid, cell, throughHoles) =>
    (throughHoles ? acrossHoles : direct).feeders[cell]!.find((other) => canPass(grid, other, cell));
}

/** How pieces fall on a board with terrain, and where refills enter it. */
export function fallOnTerrain(layout: Grid, options: GravityOptions): FedFlow {
  const { feeders } = streamsOf(layout, options.throughHoles);
  return { ...terrainFlow(layout, options), inlets: feeders.map(({ length }) => length === 0) };
}

function install(rules: Assembly, problems: Problem[]): void {
  const { level, layout } = rules;
  const stored = soundTerrain(rules, problems);
  if (!stored) return;
  // Every board of the game shares it.
  const geometry = (layout.geometry = geometryOf(layout, freezeJson(stored)));
  const [direct, acrossHoles] = [streamsOf(layout), streamsOf(layout, true)];
  const { loop } = level.throughHoles ? acrossHoles : direct;
  layout.geometry = rules.beforePicks.layout.geometry = {
    ...geometry,
    above: aboveIn(direct, acrossHoles),
    within: geometry.zigzag ? hexesWithin : undefined,
  };
  if (loop) problems.push(loop);
  else rules.flow = fallOnTerrain(layout, level);
  if (geometry.zigzag && level.input === "swap") rules.input = withHexSwaps(rules.input);
}

/** What the three fields share. It installs first, because other parts build on its geometry, flow and input. */
const terrain: Part = {
  name: "terrain",
  isPart: true,
  needs: [longFalls],
  order: -100,
  install,
  check: terrainConflicts,
};

/** The field `tiling`, for boards of hexes. */
export const tiling: Part = {
  name: "tiling",
  isPart: true,
  needs: [terrain],
  fields: () => ({ tiling: oneOf("square", "hex", "hexRows") }),
};

/** The field `gravity`: the way that pieces fall, for the whole board or cell by cell. */
export const gravity: Part = {
  name: "gravity",
  isPart: true,
  needs: [terrain, windingLimit],
  fields: () => ({ gravity: either(text(), list(text(MAX_SIDE), MAX_SIDE)) }),
};

/** The field `walls`: edges that no piece crosses. */
export const walls: Part = {
  name: "walls",
  isPart: true,
  needs: [terrain],
  fields: () => ({ walls: list(fromToSchema(), 3 * MAX_SIDE * MAX_SIDE) }),
};
