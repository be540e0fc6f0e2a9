// Tiles and fields that can never do what they are there for.
import type { Scene } from "../../api/level.js";
import { formatCell } from "../../board/board.js";
import { cellAbove } from "../../board/geometry.js";
import { tileOn } from "../../board/tiles.js";
import type { PlacedTile, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { generator } from "../../parts/kinds/generator.js";
import { isInScene } from "../../parts/scenes/areas.js";
import { isWalledIn, type IsDead } from "./reach.js";
import type { Warning } from "./warning.js";

export function feederWarning(rules: Rules, unfillable: readonly number[]): Warning | undefined {
  const { level, layout, catalog } = rules;
  const feederAt = (cell: number): Tile | undefined => {
    const fixture = tileOn(layout, cell, "fixture");
    return fixture && kindOf(catalog, fixture).feed ? fixture : undefined;
  };
  const isBypassed = (cell: number): boolean => {
    const above = cellAbove(layout, cell);
    if (above === undefined || rules.flow.inlets[cell]) return false;
    const isEdge = (scene: Scene): boolean => isInScene(scene, layout.at(cell)) && !isInScene(scene, layout.at(above));
    return !level.scenes?.some(isEdge) && layout.canMove(above) && !unfillable.includes(above);
  };
  const cell = rules.cells.find((each) => feederAt(each) !== undefined && (!level.refill || isBypassed(each)));
  if (cell === undefined) return undefined;
  const { kind } = feederAt(cell)!;
  const at = layout.at(cell);
  const message = level.refill
    ? `layers: pieces from above will feed the ${kind} at ${formatCell(at)} before it adds any. Put it at the top, or under a blocker`
    : `layers: a ${kind} does nothing while refill is false`;
  return { path: ["layers"], code: level.refill ? "spawner-bypassed" : "needs-refill", message, at, kind };
}

export function* idleWarnings(rules: Rules, tiles: readonly PlacedTile[], isDead: IsDead): Generator<Warning> {
  const { level, catalog } = rules;
  if (level.inlets && !level.refill)
    yield { path: ["inlets"], code: "needs-refill", message: "inlets do nothing while refill is false" };
  if (level.finale?.length && level.moves === null) {
    const message = "finale does nothing without a move limit. Give the level moves";
    yield { path: ["finale"], code: "needs-moves", message };
  }
  // By its part, since a user's own kind may have the name.
  const generators = tiles.filter(({ tile }) => catalog.kinds.get(tile.kind)?.owner === generator);
  const idle = generators.find((placed) => isWalledIn(rules, placed, isDead));
  if (idle) {
    const message = `layers: the ${idle.tile.kind} at ${formatCell(idle.at)} has no cell beside it to work on`;
    yield { path: ["layers"], code: "generator-walled-in", message, at: idle.at, kind: idle.tile.kind };
  }
}
