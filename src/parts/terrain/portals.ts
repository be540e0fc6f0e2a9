import { formatCell } from "../../board/board.js";
import { cellAbove, cellBelow } from "../../board/geometry.js";
import { fromToSchema } from "../../board/schemas.js";
import { lastOf } from "../../core/built-ins.js";
import { conflict, type Problem } from "../../core/problems.js";
import { list } from "../../core/schema.js";
import type { Cell } from "../../core/types.js";
import type { FedFlow } from "../../kernel/contracts/board-rules.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import type { Donors, Lane } from "../../reducers/flow.js";
import { longFalls } from "./long-falls.js";
import { windingLimit } from "./winding.js";

type Links = ReadonlyMap<number, number>;

/** From each portal's entrance to its exit. A portal that cannot work is left out, and added to `problems`. */
function exitsOf({ level, layout }: Rules, problems: Problem[]): Links {
  const exits = new Map<number, number>();
  const taken = new Set<number>();
  level.portals.forEach((portal, index) => {
    const [from, to] = [layout.find(portal.from), layout.find(portal.to)];
    const refuse = (what: string, at: Cell): number =>
      problems.push(conflict(["portals", index], `portals[${index}] ${what}`, at));
    if (!layout.isOpen(from) || !layout.isOpen(to)) {
      refuse("has an end in a hole or off the board", layout.isOpen(from) ? portal.to : portal.from);
    } else if (exits.has(from) || taken.has(to)) {
      refuse("shares an end with another", exits.has(from) ? portal.from : portal.to);
    } else {
      exits.set(from, to);
      taken.add(to);
    }
  });
  return exits;
}

/** Each walk follows a falling tile until it lands or meets an earlier walk. One that meets itself is a loop. */
function findLoop({ level, layout }: Rules, exits: Links): Cell | undefined {
  const walkOf = new Map<number, number>();
  for (const start of exits.keys()) {
    let cell: number | undefined = start;
    while (cell !== undefined && !walkOf.has(cell)) {
      walkOf.set(cell, start);
      cell = exits.get(cell) ?? cellBelow(layout, cell, level.throughHoles);
    }
    if (cell !== undefined && walkOf.get(cell) === start) return layout.at(cell);
  }
  return undefined;
}

/** Cuts a lane under each entrance and over each exit. */
function cutAtPortals(lane: Lane, exits: Links, entrances: Links): Lane[] {
  const lanes: number[][] = [];
  lane.forEach((cell, place) => {
    if (place === 0 || exits.has(cell) || entrances.has(lane[place - 1]!)) lanes.push([]);
    lastOf(lanes)!.push(cell);
  });
  return lanes;
}

/** A flow for one fall, in which portals feed their exits and no piece leaves an entrance any other way. */
function withPortals({ grid, rules }: Live, flow: FedFlow, exits: Links, entrances: Links): FedFlow {
  // Slides can close a loop, which ends because no pair of a piece and a portal comes twice.
  const passed = new Set<number>();
  const byPortal: Donors = (cell, canGive) => {
    const from = entrances.get(cell);
    if (from === undefined || !canGive(from)) return undefined;
    const pass = grid.ids[from]! * grid.keys.length + from;
    if (passed.has(pass)) return undefined;
    passed.add(pass);
    return from;
  };
  const fromAbove: Donors = (cell, canGive) => {
    const above = entrances.has(cell) ? cellAbove(grid, cell, rules.level.throughHoles) : undefined;
    return above !== undefined && canGive(above) ? above : undefined;
  };
  const sparingEntrances =
    (donors: Donors): Donors =>
    (cell, canGive) =>
      donors(cell, (other) => canGive(other) && !exits.has(other));
  return { ...flow, donors: [byPortal, ...[fromAbove, ...flow.donors].map(sparingEntrances)] };
}

function install(rules: Assembly, problems: Problem[]): void {
  const exits = exitsOf(rules, problems);
  if (exits.size === 0) return;
  const loop = findLoop(rules, exits);
  if (loop) problems.push(conflict(["portals"], `portals form a loop through ${formatCell(loop)}`, loop));

  const entrances = new Map(Array.from(exits, ([from, to]) => [to, from]));
  const lanes = rules.flow.lanes.map((own) => own.flatMap((lane) => cutAtPortals(lane, exits, entrances)));
  const inlets = rules.flow.inlets.map((isInlet, cell) => isInlet && !entrances.has(cell));
  rules.flow = { ...rules.flow, lanes, inlets, portals: exits };
  rules.hooks.beforeFall.push((live, flow) => withPortals(live, flow, exits, entrances));
}

/** The field `portals`: pairs of cells that falling tiles jump between. */
export const portals: Part = {
  name: "portals",
  isPart: true,
  needs: [windingLimit, longFalls],
  fields: () => ({ portals: list(fromToSchema(), 1000) }),
  install,
};
