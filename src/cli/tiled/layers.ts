// Takes the tile layers of a map out of their groups, and accounts for the layers of other types.
import { MAX_SIDE } from "../../board/board.js";
import { quote } from "../../core/errors.js";
import { anything, either, fields, flag, list, oneOf, text, whole } from "../../core/schema.js";
import { Failure } from "../failure.js";
import { counted } from "../output.js";
import { checkShape, having, pixels } from "./document.js";
import type { Findings } from "./findings.js";
import { readGids, type LayerData } from "./layer-data.js";
import type { TiledMap } from "./map.js";
import { knownProperties, propertiesSchema, type Properties } from "./properties.js";

export interface TileLayer {
  /** As messages call it: `layer "blockers/ice"`. */
  readonly title: string;
  readonly gids: readonly number[];
  readonly pick?: number;
}

interface TiledLayer {
  readonly type: "tilelayer" | "group" | "objectgroup" | "imagelayer";
  readonly name?: string;
  readonly visible?: boolean;
  readonly width?: number;
  readonly height?: number;
  /** In cells. Only old releases of Tiled set them. */
  readonly x?: number;
  readonly y?: number;
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly properties?: Properties;
  readonly layers?: readonly unknown[];
  readonly objects?: readonly { readonly gid?: unknown }[];
}

/** A layer's name, visibility and offset, combined with those of the groups around it. */
interface Placement {
  readonly names: readonly string[];
  readonly isHidden: boolean;
  /** How far from the grid it is drawn, in cells. */
  readonly across: number;
  readonly down: number;
}

const MAX_LAYERS = 256;

const LAYER = having(
  { type: oneOf("tilelayer", "group", "objectgroup", "imagelayer") },
  {
    name: text(1000),
    x: pixels(),
    y: pixels(),
    offsetx: pixels(),
    offsety: pixels(),
    properties: propertiesSchema,
    layers: list(anything, 1000),
    objects: list(having({}), 1e6),
  },
);
/** A script that sets the top flip bit with `|` writes a negative number, with the same 32 bits. */
const GID = whole(-(2 ** 31), 2 ** 32 - 1);
const DATA = having(
  { data: either(text(1e6), list(GID, MAX_SIDE * MAX_SIDE)) },
  { compression: text(), width: whole(0), height: whole(0) },
);
const PROPERTIES = fields({}, { ignore: flag });
const TILE_LAYER_PROPERTIES = fields({}, { ignore: flag, pick: whole(0, 1e9) });

const TO_IGNORE = 'To leave it out, give it the bool property "ignore"';

function placementOf(
  layer: TiledLayer,
  outer: Placement,
  { tilewidth = Infinity, tileheight = Infinity }: TiledMap,
): Placement {
  const { name = "", visible, x = 0, y = 0, offsetx = 0, offsety = 0 } = layer;
  return {
    names: [...outer.names, name],
    isHidden: outer.isHidden || visible === false,
    across: outer.across + x + offsetx / tilewidth,
    down: outer.down + y + offsety / tileheight,
  };
}

function gidsOf(layer: TiledLayer, map: TiledMap, where: string): number[] {
  checkShape(DATA, layer, where);
  const { width = map.width, height = map.height } = layer;
  if (width !== map.width || height !== map.height) {
    throw new Failure(`${where} is ${width}×${height}, but the map is ${map.width}×${map.height}`);
  }
  return readGids(layer as TiledLayer & LayerData, width * height, where);
}

function noteLooks(title: string, { isHidden, across, down }: Placement, { problems, warnings }: Findings): void {
  // People hide a layer to work on the one under it.
  if (isHidden) warnings.add(`${title} is hidden, and is imported all the same. ${TO_IGNORE}`);
  // A smaller offset only gives the picture depth.
  if (Math.max(Math.abs(across), Math.abs(down)) >= 0.5) {
    problems.add(`${title} is drawn over other cells than its own. Set its Offset to 0, and that of its groups`);
  }
}

function noteLeftOut(title: string, { type, objects = [] }: TiledLayer, { problems, warnings }: Findings): void {
  if (type === "imagelayer") warnings.add(`${title} is left out: a level has no images`);
  else if (objects.some(({ gid }) => gid !== undefined)) {
    problems.add(`${title} has tiles that are placed as objects. Paint them on a tile layer. ${TO_IGNORE}`);
  } else if (objects.length > 0) {
    warnings.add(`${title} is left out, with its ${counted(objects.length, "object")}: only tile layers are read`);
  }
}

/** The tile layers, from the bottom up. */
export function readLayers(map: TiledMap, path: string, findings: Findings): TileLayer[] {
  const found: TileLayer[] = [];
  const add = (layer: TiledLayer, title: string, placement: Placement, pick: number | undefined): void => {
    if (found.length === MAX_LAYERS)
      throw new Failure(`${path}: the map is too large. The limit is ${MAX_LAYERS} tile layers`);
    const gids = gidsOf(layer, map, `${path}: ${title}`);
    if (gids.some(Boolean)) noteLooks(title, placement, findings);
    found.push({ title, gids, pick });
  };
  const visit = (value: unknown, index: number, outer: Placement): void => {
    const group = outer.names.length > 0 ? ` of ${quote(outer.names.join("/"))}` : "";
    checkShape(LAYER, value, `${path}: layers[${index}]${group}`);
    const layer = value as TiledLayer;
    const placement = placementOf(layer, outer, map);
    const title = `layer ${JSON.stringify(placement.names.join("/"))}`;
    const known = layer.type === "tilelayer" ? TILE_LAYER_PROPERTIES : PROPERTIES;
    const { ignore, pick } = knownProperties(layer.properties, known, `${title}: `, findings);
    if (ignore) return;
    if (layer.type === "group") layer.layers?.forEach((inner, place) => visit(inner, place, placement));
    else if (layer.type === "tilelayer") add(layer, title, placement, pick as number | undefined);
    else noteLeftOut(title, layer, findings);
  };
  map.layers.forEach((layer, index) => visit(layer, index, { names: [], isHidden: false, across: 0, down: 0 }));
  return found;
}
