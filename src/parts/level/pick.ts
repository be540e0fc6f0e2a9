import { formatCell } from "../../board/board.js";
import { cellsWithin } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { setTile, tileOn } from "../../board/tiles.js";
import { copyGrid } from "../../board/transfer.js";
import { TilefallError } from "../../core/errors.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { scramble } from "../../core/rng.js";
import type { Layer, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { isMatched } from "../../reducers/shapes.js";
import { layers } from "../layers/layers.js";

const ATTEMPTS = 50;

/** A marked cell of a map, and the tile that it gets if it is picked. */
interface Mark {
  readonly cell: number;
  readonly layer: Layer;
  readonly tile: Tile;
  /** Whether the tile gets its color in the deal. */
  readonly isDealt: boolean;
}

interface Choice {
  readonly marks: readonly Mark[];
  readonly count: number;
}

/** The maps of a level that have a `pick`, each with its place among the layers. */
export function choicesOf({ level, layout, catalog, toDeal }: Rules): (Choice & { readonly index: number })[] {
  const dealt = new Set(toDeal);
  return level.layers.flatMap(({ rows, legend, pick: count }, index) => {
    if (count === undefined) return [];
    const marks = [rows].flat().flatMap((text, row) =>
      Array.from(text).flatMap((char, col) => {
        const spec = legend[char];
        if (!spec) return [];
        const cell = layout.find({ col, row });
        const { layer } = kindOf(catalog, spec);
        // A mark with no tile is one that the layout has refused already.
        const tile = tileOn(layout, cell, layer);
        return tile ? [{ cell, layer, tile, isDealt: layer === "piece" && dealt.has(cell) }] : [];
      }),
    );
    return [{ marks, count, index }];
  });
}

/** Whether a piece that is yet to be dealt would be in a match whatever its color, as it is between two wilds. */
function cannotAvoidMatch({ grid, rules: { catalog, palette, shapes } }: Live, cell: number): boolean {
  if (grid.keys[cell] !== Key.Blank) return false;
  const { colored, inert } = kindOf(catalog, tileOn(grid, cell)!);
  if (!colored || inert) return false;
  const always = palette.colors.every((color) => {
    grid.keys[cell] = color;
    return isMatched(grid, shapes, cell);
  });
  grid.keys[cell] = Key.Blank;
  return always;
}

function spoilsDeal(live: Live, cell: number): boolean {
  const { grid } = live;
  const { shapes } = live.rules;
  if (isMatched(grid, shapes, cell)) return true;
  const reach = Math.max(shapes.line, shapes.group, shapes.square) - 1;
  return grid.hasWilds && cellsWithin(grid, grid.at(cell), reach, reach).some((other) => cannotAvoidMatch(live, other));
}

/** Puts a mark's tile on the board, unless that makes a match, or leaves the deal no way to avoid one. */
function tryMark(live: Live, { cell, layer, tile }: Mark): boolean {
  const { grid, rules } = live;
  const under = tileOn(grid, cell, layer);
  setTile(grid, cell, layer, tile);
  if (layer !== "piece" || tile.size || !rules.cascades || !spoilsDeal(live, cell)) return true;
  setTile(grid, cell, layer, under);
  return false;
}

/** Places the picks of every map, and returns their marks: none if too few of them could be placed. */
function tryChoices(live: Live, choices: readonly Choice[]): Mark[] | undefined {
  const placed: Mark[] = [];
  copyGrid(live.grid, live.rules.beforePicks.layout);
  live.grid.nextId = live.rules.layout.nextId;
  for (const { marks, count } of choices) {
    const wanted = placed.length + count;
    for (const mark of scramble([...marks], () => live.random.float())) {
      if (placed.length < wanted && tryMark(live, mark)) placed.push(mark);
    }
    if (placed.length < wanted) return undefined;
  }
  return placed;
}

function placePicks(live: Live, choices: readonly Choice[]): number[] {
  const { grid, rules } = live;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const pieces = tryChoices(live, choices)?.filter(({ layer }) => layer === "piece");
    if (!pieces) continue;
    const taken = new Set(pieces.map(({ tile }) => tile.id));
    const added = pieces.filter(({ isDealt }) => isDealt).map(({ cell }) => cell);
    return [...rules.beforePicks.toDeal.filter((cell) => !taken.has(grid.ids[cell]!)), ...added].sort((a, b) => a - b);
  }
  throw new TilefallError("unplayable", "the picked tiles always make a match. Pick fewer, or change their colors");
}

/** Finds a mark that lies on another map's mark of a plain piece. The layout lets any piece replace a plain one. */
function overlapIn({ layout }: Rules, choices: ReturnType<typeof choicesOf>): Problem | undefined {
  const mapOf = new Map<number, number>();
  for (const { marks, index } of choices) {
    for (const { cell, tile } of marks) {
      const other = mapOf.get(tile.id);
      mapOf.set(tile.id, index);
      if (other === undefined) continue;
      const at = layout.at(cell);
      const message = `layers[${index}]: ${tile.kind} at ${formatCell(at)} overlaps a plain piece of layers[${other}]`;
      return conflict(["layers", index], message, at);
    }
  }
  return undefined;
}

function install(rules: Assembly, problems: Problem[]): void {
  const choices = choicesOf(rules);
  if (choices.length === 0) return;
  const overlap = problems.length === 0 && overlapIn(rules, choices);
  if (overlap) problems.push(overlap);
  for (const { marks, count, index } of choices) {
    if (count <= marks.length) continue;
    const message = `layers[${index}].pick is ${count}, but the map marks ${marks.length} cells. Pick fewer, or mark more`;
    problems.push(wrongValue(["layers", index, "pick"], message));
  }
  rules.hooks.beforeDeal.push((live) => placePicks(live, choices));
}

/** A layer map's `pick`, by which the seed chooses some of its marked cells. */
export const pick: Part = { name: "pick", isPart: true, needs: [layers], install };
