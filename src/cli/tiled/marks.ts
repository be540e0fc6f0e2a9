// Every tile that is painted in a map, with the cells that it covers.
import { formatCell, MAX_SIDE } from "../../board/board.js";
import type { Cell } from "../../index.js";
import { Failure } from "../failure.js";
import { figure } from "../output.js";
import { brushOf, type Brush, type Kinds } from "./brushes.js";
import type { Findings } from "./findings.js";
import type { TileLayer } from "./layers.js";
import type { TiledMap } from "./map.js";
import { tileFinder } from "./tilesets.js";

export interface Mark {
  readonly layer: TileLayer;
  readonly brush: Brush;
  /** Of a big tile, the top-left cell. */
  readonly at: Cell;
  /** The indexes of all its cells that are on the map, in reading order. */
  readonly cells: readonly number[];
}

/** Twice what the largest board holds with all its layers full. */
const MAX_COVERED = 12 * MAX_SIDE * MAX_SIDE;

const ONE_CELL = { width: 1, height: 1 };

export const placeOfMark = ({ layer, at }: Pick<Mark, "layer" | "at">): string => `${layer.title}, ${formatCell(at)}`;

/** A big tile goes where Tiled shows it, and a picture that only sticks out of its cell moves nothing. */
function markOf(layer: TileLayer, brush: Brush, painted: Cell, map: TiledMap): Mark {
  const { width, height } = (brush.spec && (brush.spec.size ?? brush.kind.size)) ?? ONE_CELL;
  const at = { col: painted.col, row: painted.row - (brush.spec ? Math.min(brush.rowsAbove, height - 1) : 0) };
  const cells: number[] = [];
  for (let row = at.row; row < Math.min(at.row + height, map.height); row++) {
    for (let col = at.col; col < Math.min(at.col + width, map.width); col++) cells.push(row * map.width + col);
  }
  return { layer, brush, at, cells };
}

/** From the bottom layer up. */
export function readMarks(
  map: TiledMap,
  path: string,
  layers: readonly TileLayer[],
  kinds: Kinds,
  findings: Findings,
): Mark[] {
  const findTile = tileFinder(map, path);
  const brushes = new Map<number, Brush | undefined>();
  const readBrush = (gid: number, place: string): Brush | undefined => {
    const tile = findTile(gid);
    if (!tile) findings.problems.add(`${place}: no tileset of the map has a tile with the global id ${gid}`);
    return tile && brushOf(tile, kinds, place, findings);
  };

  const marks: Mark[] = [];
  let covered = 0;
  for (const layer of layers) {
    for (const [index, gid] of layer.gids.entries()) {
      if (gid === 0) continue;
      const at = { col: index % map.width, row: Math.floor(index / map.width) };
      if (!brushes.has(gid)) brushes.set(gid, readBrush(gid, placeOfMark({ layer, at })));
      const brush = brushes.get(gid);
      const mark = brush && markOf(layer, brush, at, map);
      covered += mark?.cells.length ?? 1;
      if (covered > MAX_COVERED)
        throw new Failure(`${path}: the map is too large. The limit is ${figure(MAX_COVERED)} painted cells`);
      if (!mark) continue;
      if (mark.at.row >= 0) marks.push(mark);
      else findings.problems.add(`${placeOfMark({ layer, at })}: ${brush.title} reaches over the top of the map`);
    }
  }
  return marks;
}
