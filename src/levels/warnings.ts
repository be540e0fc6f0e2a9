import { formatCell } from "../core/board.js";
import { TilefallError } from "../core/errors.js";
import { EMPTY } from "../core/keys.js";
import { setTile, tileOn } from "../core/tiles.js";
import { copyGrid } from "../core/transfer.js";
import type { Game } from "../engine/game.js";
import { rulesOf } from "../engine/kernel.js";
import { Live } from "../engine/live.js";
import { seedStream } from "../core/rng.js";
import { isFor, kindOf, type Rules } from "../engine/rules.js";
import { settle } from "../engine/settle.js";
import { supplyOf } from "./supply.js";

/** The cells that stay empty when everything that can be cleared has gone and the board has refilled. */
function unfillableCells(rules: Rules): number[] {
  const live = new Live(rules);
  const { grid } = live;
  copyGrid(grid, rules.layout);
  for (const cell of rules.cells) {
    for (const layer of ["piece", "cover"] as const) {
      const tile = tileOn(grid, cell, layer);
      if (tile && !kindOf(rules.catalog, tile).indestructible) setTile(grid, cell, layer, undefined);
    }
  }
  live.stream = seedStream(0);
  live.wave = 1;
  settle(live, true);
  return [...rules.cells].filter((cell) => grid.keys[cell] === EMPTY);
}

/** Whether what falls from a cell can ever be on one with a fixture of the needed kind: none is above it. */
function liesBelowAll({ layout, cells, flow }: Rules, cell: number, needed: string): boolean {
  const rows = [...cells]
    .filter((other) => tileOn(layout, other, "fixture")?.kind === needed)
    .map((other) => layout.row(other));
  return !flow.portals && rows.length > 0 && rows.every((row) => row < layout.row(cell) - 1);
}

function* goalWarnings(rules: Rules, unfillable: readonly number[]): Generator<string> {
  const { level, layout, catalog } = rules;
  const supply = supplyOf(rules);
  for (const [index, goal] of level.goals.entries()) {
    const what = goal.kind ?? `color ${goal.color ?? 0}`;
    const { atStart, renews } = supply(goal);
    const { needs } = kindOf(catalog, { kind: goal.kind ?? "plain" });
    const holds = (cell: number, layer: "floor" | "piece"): boolean => {
      const tile = tileOn(layout, cell, layer);
      return tile !== undefined && isFor(goal, tile);
    };
    const isBuried = (cell: number): boolean => {
      const piece = tileOn(layout, cell);
      return piece ? kindOf(catalog, piece).indestructible === true : !level.refill || unfillable.includes(cell);
    };
    const buried =
      level.specials.length > 0 ? undefined : rules.cells.find((cell) => holds(cell, "floor") && isBuried(cell));
    const stranded =
      needs === undefined
        ? undefined
        : rules.cells.find((cell) => holds(cell, "piece") && liesBelowAll(rules, cell, needs));
    const reach = `goals[${index}] is out of reach:`;
    if (!renews && (goal.count ?? 0) > atStart)
      yield `${reach} it asks for ${goal.count ?? 0} of ${what}, and the board has at most ${atStart}`;
    if (buried !== undefined) yield `${reach} no match can be made on the ${what} at ${formatCell(layout.at(buried))}`;
    if (stranded !== undefined)
      yield `${reach} the ${what} at ${formatCell(layout.at(stranded))} is below every ${needs ?? ""}`;
  }
}

function dealWarning(game: Game): string | undefined {
  try {
    const { status, reason = "" } = game.start(0);
    return status === "playing" ? undefined : `board: the game ends before the first move (${reason})`;
  } catch (error) {
    if (error instanceof TilefallError && error.code === "unplayable") return `board: ${error.message}`;
    throw error;
  }
}

/** What is legal in a level but surely not meant: cells that nothing can fill, goals out of reach, a deal that fails. */
export function levelWarnings(game: Game): string[] {
  const rules = rulesOf(game);
  const { level, layout, catalog } = rules;
  const warnings = [dealWarning(game)];
  const unfillable = level.refill ? unfillableCells(rules) : [];
  if (unfillable.length > 0) {
    const first = unfillable.slice(0, 3).map((cell) => formatCell(layout.at(cell)));
    const more = unfillable.length > first.length ? `; and ${unfillable.length - first.length} more` : "";
    warnings.push(`board: nothing can fill ${first.join("; ")}${more}. Turn on slide, or add a spawner or a portal`);
  }
  const idle = level.refill ? undefined : layout.layers.fixture.find((tile) => tile && kindOf(catalog, tile).feed);
  if (idle) warnings.push(`layers: a ${idle.kind} does nothing while refill is false`);
  const bypassed = rules.cells.find((cell) => {
    const fixture = layout.layers.fixture[cell];
    const above = cell - layout.stride;
    return (
      fixture !== undefined &&
      kindOf(catalog, fixture).feed !== undefined &&
      !rules.inlets[cell] &&
      layout.canMove(above) &&
      !unfillable.includes(above)
    );
  });
  if (level.refill && bypassed !== undefined) {
    warnings.push(
      `layers: pieces from above will feed the ${tileOn(layout, bypassed, "fixture")?.kind ?? ""} at ${formatCell(layout.at(bypassed))} before it adds any. Put it at the top, or under a blocker`,
    );
  }
  return [...warnings, ...goalWarnings(rules, unfillable)].filter((warning) => warning !== undefined);
}
