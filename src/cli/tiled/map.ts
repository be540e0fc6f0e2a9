// Opens a map, and refuses those whose grid no board has.
import { MAX_SIDE } from "../../board/board.js";
import { quote } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import { anything, list, text, whole } from "../../core/schema.js";
import { Failure } from "../failure.js";
import { checkShape, having, pixels, readDocument, typeOf } from "./document.js";
import { propertiesSchema, type Properties } from "./properties.js";

export interface TiledMap {
  readonly width: number;
  readonly height: number;
  /** Of a cell, in pixels. */
  readonly tilewidth?: number;
  readonly tileheight?: number;
  readonly orientation?: string;
  readonly staggeraxis?: string;
  readonly staggerindex?: string;
  readonly properties?: Properties;
  readonly layers: readonly unknown[];
  readonly tilesets: readonly { readonly firstgid: number; readonly source?: string }[];
}

const MAP = having(
  {
    width: whole(1),
    height: whole(1),
    layers: list(anything, 1000),
    tilesets: list(having({ firstgid: whole(1) }, { source: text(4096) }), 1000),
  },
  { tilewidth: pixels(1), tileheight: pixels(1), orientation: text(), properties: propertiesSchema },
);

/** The last two only draw the same grid from an angle. */
const SQUARE = ["orthogonal", "isometric", "oblique"];

function gridProblem({
  width,
  height,
  orientation = "orthogonal",
  staggeraxis,
  staggerindex,
}: TiledMap): string | undefined {
  if (Math.max(width, height) > MAX_SIDE) {
    return `the map is too large: it is ${width}×${height}, and the limit is ${MAX_SIDE}×${MAX_SIDE}. In Tiled, choose Map > Resize Map`;
  }
  if (SQUARE.includes(orientation)) return undefined;
  if (orientation !== "hexagonal") {
    return `no board has the orientation ${quote(orientation)}. In Map > Map Properties, set Orientation to Orthogonal or Hexagonal`;
  }
  if ((staggeraxis === "x" || staggeraxis === "y") && staggerindex === "odd") return undefined;
  return "the odd columns of a hexagonal board sit lower, or its odd rows to the right. In Map > Map Properties, set Stagger Axis to X or Y and Stagger Index to Odd";
}

export function readMap(path: string): TiledMap {
  const document = readDocument(path, "map");
  const type = typeOf(document);
  if (!isRecord(document) || type !== "map") {
    throw new Failure(`${path}: this is ${type === "tileset" ? "a tileset, and " : ""}not a map of Tiled`);
  }
  if (document.infinite) {
    throw new Failure(
      `${path}: the map is infinite, and a board has edges. In Map > Map Properties, turn Infinite off`,
    );
  }
  checkShape(MAP, document, path);
  const map = document as unknown as TiledMap;
  const problem = gridProblem(map);
  if (problem !== undefined) throw new Failure(`${path}: ${problem}`);
  return map;
}
