// How far pieces may have to fall. Every piece on a way moves when one below it clears, and each move is an event that
// lists its corners, so the events of a winding board grow with the square of its length.
import { formatCell } from "../../board/board.js";
import { cellDownstream, downFrom } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import type { Problem } from "../../core/problems.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Flow, GravityOptions } from "../../reducers/flow.js";

const LONGEST_WAY = 1024;
const MOST_WINDING = 100_000;

/** The way from a cell to its floor, walls aside. */
interface Way {
  readonly cells: number;
  readonly corners: number;
  /** The cells that lie beyond its first portal. A portal passes one piece in a step, so each is a move of its own. */
  readonly pastPortal: number;
}

const NO_WAY: Way = { cells: 0, corners: 0, pastPortal: 0 };

function waysOf(layout: Grid, { throughHoles }: GravityOptions, portals: Flow["portals"]): Map<number, Way> {
  const ways = new Map<number, Way>();
  const nextOf = (cell: number): number | undefined => portals?.get(cell) ?? cellDownstream(layout, cell, throughHoles);
  for (const start of layout.cells()) {
    // A set, so that a loop ends. Another check refuses it, unless a wall breaks it.
    const unknown = new Set<number>();
    let below: number | undefined = start;
    for (; below !== undefined && !ways.has(below) && !unknown.has(below); below = nextOf(below)) unknown.add(below);
    for (const cell of Array.from(unknown).reverse()) {
      const rest = (below === undefined ? undefined : ways.get(below)) ?? NO_WAY;
      const turns = below !== undefined && downFrom(layout, below) !== downFrom(layout, cell);
      ways.set(cell, {
        cells: rest.cells + 1,
        corners: rest.corners + Number(turns),
        pastPortal: portals?.has(cell) ? rest.cells : rest.pastPortal,
      });
      below = cell;
    }
  }
  return ways;
}

/** Refuses a gravity map or portals that lead pieces so far that one move could take all the memory there is. */
export function* windingProblems(layout: Grid, options: GravityOptions, portals?: Flow["portals"]): Generator<Problem> {
  const field = layout.geometry.bentPath ? "gravity" : portals && "portals";
  if (!field) return;
  const tooLarge = (what: string, most: number): Problem => ({
    path: [field],
    code: "too-large",
    message: `${field}: ${what}, but the most is ${most}. Split the flow into shorter streams, or use a smaller board`,
  });
  let winding = 0;
  let farthest = { cell: 0, cells: 0 };
  for (const [cell, { cells, corners, pastPortal }] of waysOf(layout, options, portals)) {
    winding += corners + pastPortal;
    if (cells > farthest.cells) farthest = { cell, cells };
  }
  if (farthest.cells > LONGEST_WAY) {
    const at = layout.at(farthest.cell);
    yield { ...tooLarge(`the way from ${formatCell(at)} to its floor has ${farthest.cells} cells`, LONGEST_WAY), at };
  } else if (winding > MOST_WINDING) {
    yield tooLarge(`the ways from all cells add up to ${winding} corners and cells past a portal`, MOST_WINDING);
  }
}

export const windingLimit: Part = {
  name: "windingLimit",
  isPart: true,
  check: ({ layout, level, flow }) => windingProblems(layout, level, flow.portals),
};
