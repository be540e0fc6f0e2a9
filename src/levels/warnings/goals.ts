// Goals that are out of reach.
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import { formatCell } from "../../board/board.js";
import { charOf } from "../../board/rows.js";
import { fallStepAt } from "../../board/terrain.js";
import { tileOn } from "../../board/tiles.js";
import type { PlacedTile } from "../../core/types.js";
import { isLike, kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { guard } from "../../parts/layers/guard.js";
import { kindsInPlay } from "../../parts/hooks/in-play.js";
import { choicesOf } from "../../parts/level/pick.js";
import { supplyOf } from "../supply.js";
import { cellsOf, isWalledIn, type IsDead } from "./reach.js";
import type { Warning, WarningCode } from "./warning.js";

function outOfReach(
  index: number,
  code: WarningCode,
  why: string,
  facts: Pick<Warning, "at" | "kind" | "limit">,
): Warning {
  return { path: ["goals", index], code, message: `goals[${index}] is out of reach: ${why}`, ...facts };
}

/** Whether what falls from a cell can never be on one with a fixture of the needed kind, since all are above it. */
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

/** Whether a color is neither on a board that hangs nor sure to come. Only those on it are drawn, until new rows bring more. */
function isNeverShot({ level, layout, input, toDeal, mechanics }: Rules, color: number): boolean {
  if (!input.traits.hangs) return false;
  const mayBringAny = level.rise || toDeal.length > 0 || mechanics.length > 0 || !layout.keys.some((key) => key >= 0);
  const isThere = layout.keys.includes(color) || level.pieces.includes(charOf(color));
  return !mayBringAny && !isThere;
}

/** Goals that ask for more than there is, or for floors and ingredients that cannot be got at. */
export function* supplyWarnings(rules: Rules, isDead: IsDead): Generator<Warning> {
  const { level, layout, catalog } = rules;
  const supply = supplyOf(rules);
  for (const [index, goal] of level.goals.entries()) {
    if (goal.loops) continue;
    const what = goal.kind ?? `color ${goal.color ?? 0}`;
    const { atStart, renews } = supply(goal);
    const { needs, countsWhenPlaced } = kindOf(catalog, { kind: goal.kind ?? "plain" });
    const holds = (cell: number, layer: "floor" | "piece"): boolean => {
      const tile = tileOn(layout, cell, layer);
      return tile !== undefined && isFor(goal, tile);
    };
    // A floor that is counted as it spreads need not be reached where it lies already.
    const isBuried = (cell: number): boolean => !countsWhenPlaced && isDead(cell);
    const buried =
      level.specials.length > 0 ? undefined : rules.cells.find((cell) => holds(cell, "floor") && isBuried(cell));
    const stranded =
      needs === undefined
        ? undefined
        : rules.cells.find((cell) => holds(cell, "piece") && liesBelowAll(rules, cell, needs));
    if (!renews && (goal.count ?? 0) > atStart) {
      const why = `it asks for ${goal.count ?? 0} of ${what}, and the board has at most ${atStart}`;
      yield outOfReach(index, "goal-too-high", why, { limit: atStart });
    }
    if (goal.color !== undefined && isNeverShot(rules, goal.color)) {
      yield outOfReach(index, "goal-too-high", `no bubble has color ${goal.color}, so none of it is dealt`, {
        limit: 0,
      });
    }
    if (buried !== undefined) {
      const at = layout.at(buried);
      const why = `no match can be made on the ${what} at ${formatCell(at)}`;
      yield outOfReach(index, "goal-unmatchable", why, { at, kind: tileOn(layout, buried, "floor")!.kind });
    }
    if (stranded !== undefined) {
      const at = layout.at(stranded);
      const why = `the ${what} at ${formatCell(at)} is below every ${needs ?? ""}`;
      yield outOfReach(index, "goal-below-exits", why, { at, kind: what });
    }
  }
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

/** The most tiles for a goal that the seed can leave out of the maps' marks. */
function leftOut(rules: Rules, goal: Goal): number {
  return choicesOf(rules).reduce((sum, { marks, count }) => {
    const fitting = marks.filter(({ tile }) => isFor(goal, tile)).length;
    return sum + Math.max(fitting - count, 0);
  }, 0);
}

/** Goals for tiles that no match can hit, spread or uncover, or that a `pick` leaves out. */
export function* reachWarnings(rules: Rules, tiles: readonly PlacedTile[], isDead: IsDead): Generator<Warning> {
  const { level, layout, catalog, cells } = rules;
  const blasts = kindsInPlay(rules).some((kind) => kindOf(catalog, { kind }).fire);
  const supply = supplyOf(rules);
  for (const [index, goal] of level.goals.entries()) {
    const { kind, count = 0 } = goal;
    if (kind === undefined) continue;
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

    const { atStart, renews } = supply(goal);
    const most = kindOf(catalog, { kind }).spreads
      ? cells.length - atStart
      : renews
        ? Infinity
        : atStart - leftOut(rules, goal);
    if (count > most && (renews || count <= atStart)) {
      const why = `it asks for ${count} of ${kind}, and there can be at most ${most}`;
      yield outOfReach(index, "goal-too-high", why, { limit: most });
    }
  }
}
