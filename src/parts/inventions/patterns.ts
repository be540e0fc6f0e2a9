// A user's match rule. Its patterns are asked for once, so that matching, deals and shuffles read only the grid's keys.
import type { CustomMatch } from "../../api/inventions.js";
import { checkCell } from "../../board/board.js";
import type { Grid, Region } from "../../board/grid.js";
import { isWild } from "../../board/tiles.js";
import { copyGrid } from "../../board/transfer.js";
import { badArgument } from "../../core/errors.js";
import { isList } from "../../core/json.js";
import { NOWHERE } from "../../core/none.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { Live } from "../../kernel/live/live.js";
import { cellsOfAll } from "../../reducers/merge-lines.js";
import { isMatched, matchesIn, shapesWith, type GridMatch, type Shapes } from "../../reducers/shapes.js";
import { guard } from "../layers/guard.js";
import { ask } from "./view.js";

const MOST_PATTERNS = 200_000;

interface Pattern {
  readonly cells: readonly number[];
}

/** For each cell, the patterns through it. */
function patternsOf(rules: Rules, owner: Part, { patterns }: CustomMatch): Pattern[][] {
  const live = new Live(rules);
  const { grid } = live;
  const through = Array.from(grid.keys, (): Pattern[] => []);
  live.saved.movesLeft = rules.level.moves;
  live.random.seed(0);
  copyGrid(grid, rules.layout);
  for (const keeper of rules.keepers) keeper.start?.(live);
  ask(live, owner, (view) => {
    const sets = patterns(view);
    if (!isList(sets) || sets.length > MOST_PATTERNS)
      badArgument("the result of patterns", `a list of at most ${MOST_PATTERNS}`, sets);
    for (const [place, set] of sets.entries()) {
      const name = `patterns()[${place}]`;
      const cells = isList(set) ? Array.from(set, (at) => grid.find(checkCell(`a cell of ${name}`, at))) : [];
      if (!cells.every((cell) => grid.isOpen(cell))) continue;
      if (cells.length < 2 || new Set(cells).size < cells.length) badArgument(name, "two or more different cells", set);
      const pattern = { cells };
      for (const cell of cells) through[cell]!.push(pattern);
    }
  });
  return through;
}

/** The match rule with a mechanic's patterns added. Those of one color that share a tile are one match. */
export function withPatterns(rules: Rules, owner: Part, custom: CustomMatch): Shapes {
  const { shapes } = rules;
  const { fits } = custom;
  const through = patternsOf(rules, owner, custom);

  function askFits({ keys }: Grid, { cells }: Pattern): boolean {
    return guard(owner, () => {
      const answer: unknown = fits!(cells.map((cell) => (keys[cell]! < 0 ? null : keys[cell]!)));
      return typeof answer === "boolean" ? answer : badArgument("the result of fits", "true or false", answer);
    });
  }

  /** The color of a pattern's first colored tile, if it matches. */
  function matchedColorOf(grid: Grid, pattern: Pattern): number {
    let color = NOWHERE;
    for (const cell of pattern.cells) {
      const key = grid.keys[cell]!;
      if (key < 0 ? !isWild(grid, cell) : color !== NOWHERE && key !== color && !fits) return NOWHERE;
      if (color === NOWHERE && key >= 0) color = key;
    }
    return color !== NOWHERE && fits && !askFits(grid, pattern) ? NOWHERE : color;
  }

  function grow(grid: Grid, first: Pattern, color: number, taken: Set<Pattern>): GridMatch {
    const joined = [first];
    taken.add(first);
    for (const { cells } of joined) {
      for (const other of cells.flatMap((cell) => through[cell]!)) {
        if (taken.has(other) || matchedColorOf(grid, other) !== color) continue;
        taken.add(other);
        joined.push(other);
      }
    }
    return { shape: "group", color, cells: cellsOfAll(joined) };
  }

  function find(grid: Grid, region: Region): GridMatch[] {
    const taken = new Set<Pattern>();
    const found: GridMatch[] = [];
    for (let row = region.top; row <= region.bottom; row++) {
      for (let col = region.left; col <= region.right; col++) {
        for (const pattern of through[grid.index(col, row)]!) {
          const color = matchedColorOf(grid, pattern);
          if (color !== NOWHERE && !taken.has(pattern)) found.push(grow(grid, pattern, color, taken));
        }
      }
    }
    // The order must not depend on the region.
    found.sort((a, b) => a.cells[0]! - b.cells[0]! || a.color - b.color);
    return matchesIn(grid, shapes, region).concat(found);
  }

  const test = (grid: Grid, cell: number): boolean =>
    isMatched(grid, shapes, cell) || through[cell]!.some((pattern) => matchedColorOf(grid, pattern) !== NOWHERE);
  const patterns = [...(shapes.patterns ?? []), ...Array.from(new Set(through.flat()), ({ cells }) => cells)];
  return shapesWith(shapes, { find, test, patterns });
}
