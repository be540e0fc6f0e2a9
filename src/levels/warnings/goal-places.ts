// Goals whose tiles lie where no match can hit, uncover or deliver them.
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import { formatCell } from "../../board/board.js";
import { fallStepAt } from "../../board/terrain.js";
import { tileOn } from "../../board/tiles.js";
import type { PlacedTile } from "../../core/types.js";
import { isLike, kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { kindsInPlay } from "../../parts/hooks/in-play.js";
import { guard } from "../../parts/layers/guard.js";
import { cellsOf, isWalledIn, type IsDead } from "./reach.js";
import { outOfReach, type Warning } from "./warning.js";

function holds({ layout }: Rules, goal: Goal, cell: number, layer: "floor" | "piece"): boolean {
  const tile = tileOn(layout, cell, layer);
  return tile !== undefined && isFor(goal, tile);
}

/** A cell with one of a goal's floors, on which no match can be made. */
function unmatchableFloor(rules: Rules, goal: Goal, isDead: IsDead): number | undefined {
  // A floor that is counted as it spreads need not be reached where it lies already.
  const { countsWhenPlaced } = kindOf(rules.catalog, { kind: goal.kind ?? "plain" });
  if (countsWhenPlaced || rules.level.specials.length > 0) return undefined;
  return rules.cells.find((cell) => holds(rules, goal, cell, "floor") && isDead(cell));
}

/** Whether every fixture of the `needed` kind, such as an exit, is so far above a cell that its piece can reach none. */
function liesBelowAll(
  { level: { gravity = "down" }, layout, cells, flow, catalog }: Rules,
  cell: number,
  needed: string,
): boolean {
  // On a map a swap into another stream may lead anywhere, and with no gravity any swap may.
  if (typeof gravity !== "string" || gravity === "none") return false;
  const down = fallStepAt(gravity, layout.at(cell));
  const depthOf = (other: number): number => layout.col(other) * down.col + layout.row(other) * down.row;
  const depths = cells.filter((other) => isLike(catalog, tileOn(layout, other, "fixture"), needed)).map(depthOf);
  return !flow.portals && depths.length > 0 && depths.every((depth) => depth < depthOf(cell) - 1);
}

const FLAWS = {
  "goal-walled-in": "has no cell beside it on which a match can be made",
  "goal-under-floor": "lies under a floor that no match can reach",
  "goal-color-not-dealt": "breaks only for a color that the level never deals",
};

/** Why no match can ever take a tile toward its goal. */
function beyondMatches(rules: Rules, placed: PlacedTile, isDead: IsDead): keyof typeof FLAWS | undefined {
  const { catalog, level, layout } = rules;
  const { tile, layer } = placed;
  const { breaksFor, countsWhenHit } = kindOf(catalog, tile);
  if (countsWhenHit && isWalledIn(rules, placed, isDead)) return "goal-walled-in";
  const staysCovered = (cell: number): boolean => {
    const floor = tileOn(layout, cell, "floor");
    return floor !== undefined && !kindOf(catalog, floor).indestructible && isDead(cell);
  };
  if (layer === "ground" && cellsOf(rules, placed).some(staysCovered)) return "goal-under-floor";
  // A full line hits what is in it, and what hangs can be dropped, whatever the colors.
  if (!breaksFor || level.match.full || level.match.box || rules.input.traits.hangs) return undefined;
  const isInUse = (color: number): boolean =>
    rules.palette.colors.includes(color) || layout.keys.includes(color) || layout.layers.fixture.some(Boolean);
  const colors = Array.from({ length: level.colors }, (_, color) => color).filter(isInUse);
  const breaks = guard(catalog.kinds.get(tile.kind)!.owner, () => colors.some((color) => breaksFor(tile, color)));
  return breaks ? undefined : "goal-color-not-dealt";
}

/** A cell that a goal to cover the board can never reach. */
function neverCovered(rules: Rules, goal: Goal, isDead: IsDead): number | undefined {
  const { spreads, layer } = kindOf(rules.catalog, { kind: goal.kind ?? "plain" });
  if (!spreads || goal.count !== undefined) return undefined;
  return rules.cells.find((cell) => {
    const there = tileOn(rules.layout, cell, layer);
    if (there && isFor(goal, there)) return false;
    return (there && kindOf(rules.catalog, there).indestructible) || isDead(cell);
  });
}

export function* goalPlaceWarnings(rules: Rules, tiles: readonly PlacedTile[], isDead: IsDead): Generator<Warning> {
  const { level, layout, catalog, cells } = rules;
  const blasts = kindsInPlay(rules).some((kind) => kindOf(catalog, { kind }).fire);
  for (const [index, goal] of level.goals.entries()) {
    const { kind } = goal;
    const floor = unmatchableFloor(rules, goal, isDead);
    if (floor !== undefined) {
      const at = layout.at(floor);
      const why = `no match can be made on the ${kind ?? `color ${goal.color ?? 0}`} at ${formatCell(at)}`;
      yield outOfReach(index, "goal-unmatchable", why, { at, kind: tileOn(layout, floor, "floor")!.kind });
    }
    if (kind === undefined) continue;

    const { needs } = kindOf(catalog, { kind });
    const stranded =
      needs && cells.find((cell) => holds(rules, goal, cell, "piece") && liesBelowAll(rules, cell, needs));
    if (stranded) {
      const at = layout.at(stranded);
      const why = `the ${kind} at ${formatCell(at)} is below every ${needs}`;
      yield outOfReach(index, "goal-below-exits", why, { at, kind });
    }
    const own = tiles.filter(({ tile }) => isFor(goal, tile));
    const flaws = own.map((placed) => (blasts ? undefined : beyondMatches(rules, placed, isDead)));
    const first = flaws.findIndex(Boolean);
    // With a count, the others may be enough.
    if (first >= 0 && (goal.count === undefined || flaws.every(Boolean))) {
      const [{ at }, flaw] = [own[first]!, flaws[first]!];
      yield outOfReach(index, flaw, `the ${kind} at ${formatCell(at)} ${FLAWS[flaw]}`, { at, kind });
    }
    const bare = neverCovered(rules, goal, (cell) => !blasts && isDead(cell));
    if (bare !== undefined) {
      const at = layout.at(bare);
      const why = `${kind} can never spread to ${formatCell(at)}. Give the goal a count`;
      yield outOfReach(index, "goal-cannot-spread", why, { at, kind });
    }
  }
}
