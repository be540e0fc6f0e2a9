// Writes the painted tiles as a level's board and layers.
import { charOf } from "../../board/rows.js";
import type { LayerMap, TileSpec } from "../../index.js";
import { kindLookOf } from "../kind-looks.js";
import type { Findings } from "./findings.js";
import type { TileLayer } from "./layers.js";
import type { TiledMap } from "./map.js";
import { placeOfMark, type Mark } from "./marks.js";

export interface Drawing {
  readonly board: readonly string[];
  readonly layers: readonly LayerMap[];
  /** For each of `layers`, the one of the map that it comes from. */
  readonly sources: readonly TileLayer[];
}

/** A plain piece goes into the level's `board`, as a person would write it, unless its layer has `pick`. */
const isOnBoard = ({ brush, layer }: Mark): boolean =>
  !brush.spec || (brush.spec.kind === "plain" && layer.pick === undefined);

const rowsOf = (signs: readonly string[], { width, height }: TiledMap): string[] =>
  Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width).join(""));

const clash = (mark: Mark, other: Mark): string =>
  `${placeOfMark(mark)}: ${mark.brush.title} shares a cell with ${other.brush.title} on ${other.layer.title}. Erase one`;

/**
 * Whether a mark leaves its cell's color in play. `createGame` cannot report a lost color, since a level lets a piece
 * of its layers replace that of its board.
 */
function keepsColor({ brush, layer }: Mark, color: number): boolean {
  if (!brush.spec) return brush.sign === "?";
  const { kind, spec } = brush;
  return (
    kind.layer !== "piece" || layer.pick !== undefined || (kind.colored === true && (spec.color ?? color) === color)
  );
}

/** The board's sign for a cell that has these marks, from the bottom up. */
function signOfCell(stack: readonly Mark[], { problems, warnings }: Findings): string {
  if (stack.length === 0) return "#";
  const piece = stack.find((mark) => mark.brush.spec && isOnBoard(mark));
  const color = piece?.brush.spec?.color;
  if (!piece || color === undefined) return stack.reduce((sign, { brush }) => (brush.spec ? sign : brush.sign), "?");
  const place = stack.indexOf(piece);
  // A color replaces the class cell or empty under it, but no blocker, which would be played and not seen.
  for (const under of stack.slice(0, place)) {
    if (under.brush.spec && !keepsColor(under, color)) problems.add(clash(under, piece));
  }
  for (const over of stack.slice(place + 1).filter((mark) => !keepsColor(mark, color))) {
    if (isOnBoard(over)) problems.add(clash(over, piece));
    else warnings.add(`${placeOfMark(over)}: ${over.brush.title} replaces ${piece.brush.title} under it`);
  }
  return charOf(color);
}

function boardOf(marks: readonly Mark[], map: TiledMap, findings: Findings): string[] {
  const stacks = Array.from({ length: map.width * map.height }, (): Mark[] => []);
  for (const mark of marks) for (const cell of mark.cells) stacks[cell]?.push(mark);
  const signs = stacks.map((stack) => signOfCell(stack, findings));
  return rowsOf(signs, map);
}

/** The signs that would remind a reader of a tile, best first, and then as many others as a layer could need. */
function* signsFor({ kind, hits = 1, data }: TileSpec): Generator<string, never> {
  const { signs, sign } = kindLookOf(kind);
  if (signs && sign) yield (typeof data === "string" ? signs[data] : undefined) ?? sign;
  if (hits > 1 && hits < 10) yield String(hits);
  for (const letter of `${kind}abcdefghijklmnopqrstuvwxyz`.replace(/[^a-z]/gi, "")) {
    yield* [letter.toLowerCase(), letter.toUpperCase()];
  }
  for (let ideograph = 0x4e00; ; ideograph++) yield String.fromCodePoint(ideograph);
}

/** Gives each different tile a sign of its own. */
function signer(legend: Map<string, TileSpec>): (spec: TileSpec) => string {
  const given = new Map<string, string>();
  return (spec) => {
    const key = JSON.stringify(spec);
    const candidates = signsFor(spec);
    let sign = given.get(key);
    if (sign !== undefined) return sign;
    do sign = candidates.next().value;
    while (legend.has(sign));
    legend.set(sign, spec);
    given.set(key, sign);
    return sign;
  };
}

function layerOf({ pick }: TileLayer, marks: readonly Mark[], map: TiledMap, { problems }: Findings): LayerMap {
  const legend = new Map<string, TileSpec>();
  const signOf = signer(legend);
  const signs = Array<string>(map.width * map.height).fill(".");
  // A big tile is marked above the cell in which it is painted, where another may be.
  const taken = new Map<number, Mark>();
  for (const mark of marks) {
    const corner = mark.at.row * map.width + mark.at.col;
    const other = taken.get(corner);
    if (other) problems.add(`${clash(mark, other)}, or move it to another layer`);
    taken.set(corner, mark);
    if (mark.brush.spec) signs[corner] = signOf(mark.brush.spec);
  }
  return { rows: rowsOf(signs, map), legend: Object.fromEntries(legend), ...(pick !== undefined && { pick }) };
}

export function drawingOf(
  marks: readonly Mark[],
  layers: readonly TileLayer[],
  map: TiledMap,
  findings: Findings,
): Drawing {
  const marksOn = new Map(layers.map((layer) => [layer, [] as Mark[]]));
  for (const mark of marks) if (!isOnBoard(mark)) marksOn.get(mark.layer)?.push(mark);
  const used = [...marksOn].filter(([{ pick = 0 }, own]) => own.length > 0 || pick > 0);
  return {
    board: boardOf(marks, map, findings),
    layers: used.map(([layer, own]) => layerOf(layer, own, map, findings)),
    sources: used.map(([layer]) => layer),
  };
}
