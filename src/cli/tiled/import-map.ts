// From a map of Tiled to a level that has been checked.
import { quote } from "../../core/errors.js";
import { problemsOf } from "../../core/schema.js";
import { createGame, warningDetails, type FullLevel, type Level, type Mechanic } from "../../index.js";
import { fullKit } from "../../levels/built-in.js";
import { fillLevel } from "../../levels/fill.js";
import { levelSchema } from "../../levels/level-schema.js";
import { toFailure } from "../failure.js";
import { kindsOf } from "./brushes.js";
import { drawingOf } from "./drawing.js";
import type { Findings } from "./findings.js";
import { readLayers } from "./layers.js";
import type { TiledMap } from "./map.js";
import { readMarks } from "./marks.js";
import { readProperties, type Values } from "./properties.js";
import { tracer } from "./trace.js";

/** Tiled sorts properties by the alphabet, and a reader looks for these first. */
const OPENING = ["$schema", "name", "preset", "stage", "colors", "moves", "time", "target"];

const hexTilingOf = ({ orientation, staggeraxis }: TiledMap): Level["tiling"] =>
  orientation !== "hexagonal" ? undefined : staggeraxis === "y" ? "hexRows" : "hex";

function readFields(map: TiledMap, findings: Findings): Values {
  const { problems } = findings;
  const schema = levelSchema(fullKit());
  const fields = readProperties(map.properties, schema, "", findings);
  if (fields.preset === undefined) {
    problems.add('the map has no property "preset". Add one in Map > Map Properties, with a value such as saga');
  }
  for (const drawn of ["board", "layers"].filter((field) => field in fields)) {
    problems.add(`property "${drawn}": the map's tiles are the level's ${drawn}. Remove the property`);
  }
  const drawn = hexTilingOf(map);
  if (drawn && (fields.tiling ?? drawn) !== drawn) {
    problems.add(
      `property "tiling": the map is hexagonal, with the tiling "${drawn}". Remove the property, or change the Orientation`,
    );
  }
  // A mechanic may bring an input, so that field waits for `createGame`.
  for (const { path, message } of problemsOf(schema, fields, "the map")) {
    if (path[0] !== "input" && Object.hasOwn(fields, path[0] ?? ""))
      problems.add(`property ${quote(path[0])}: ${message}`);
  }
  return fields;
}

/** The drawing replaces what the preset has, so an empty list of layers is written only where the preset's is not empty. */
function tidied({ board, layers = [], tiling, ...fields }: Level, written: Values): Level {
  const preset = fillLevel(fullKit(), { preset: fields.preset });
  const opening = OPENING.filter((field) => field in fields).map((field) => [field, undefined] as const);
  return {
    ...Object.fromEntries(opening),
    ...fields,
    ...(tiling !== undefined && (tiling !== preset.tiling || "tiling" in written) && { tiling }),
    board,
    ...(layers.length + preset.layers.length > 0 && { layers }),
  };
}

function gridWarning({ orientation = "orthogonal" }: TiledMap, level: FullLevel, written: Values): string | undefined {
  if (orientation === "hexagonal") return undefined;
  if ((level.tiling ?? "square") !== "square" && !("tiling" in written)) {
    return `the map is ${orientation}, but ${level.preset} is played on hexes, whose neighbors are not those that Tiled shows`;
  }
  return orientation === "orthogonal"
    ? undefined
    : `the map is ${orientation}, and the level is its grid seen from above`;
}

/** Gives no level if it adds problems to `findings`. For a file that Tiled itself could not open, it throws. */
export function importMap(
  map: TiledMap,
  path: string,
  mechanics: readonly Mechanic[],
  findings: Findings,
): Level | undefined {
  const { problems, warnings } = findings;
  const fields = readFields(map, findings);
  const layers = readLayers(map, path, findings);
  // With the map's own kinds in doubt, each of their tiles would be reported too.
  if (problems.size > 0) return undefined;
  const marks = readMarks(map, path, layers, kindsOf((fields as Partial<Level>).kinds, mechanics), findings);
  if (problems.size === 0 && marks.length === 0)
    problems.add('the map has no tiles. Paint its board with the class "cell"');
  const drawing = drawingOf(marks, layers, map, findings);
  if (problems.size > 0) return undefined;

  const tiling = hexTilingOf(map);
  const level = { ...fields, ...(tiling && { tiling }), board: drawing.board, layers: drawing.layers } as Level;
  const trace = tracer(fields, drawing, marks);
  try {
    const game = createGame(level, mechanics);
    // Only dealing shows that a level cannot be dealt.
    game.start("check");
    const warning = gridWarning(map, game.level, fields);
    if (warning !== undefined) warnings.add(warning);
    for (const found of warningDetails(game)) warnings.add(trace(found));
    return tidied(level, fields);
  } catch (error) {
    for (const found of toFailure(error).details) problems.add(trace(found));
    return undefined;
  }
}
