// What each tile of a tileset puts into a level.
import { fields } from "../../core/schema.js";
import { unknownName } from "../../core/suggest.js";
import type { Kind, Level, Mechanic, TileSpec } from "../../index.js";
import { PLAIN } from "../../kernel/contracts/catalog.js";
import { fullKit } from "../../levels/built-in.js";
import { tileSchema } from "../../parts/layers/maps.js";
import type { Findings } from "./findings.js";
import { knownProperties } from "./properties.js";
import type { TiledTile } from "./tilesets.js";

/** A brush with no `spec` only gives the board's sign for its cell, which applies when no other tile is there. */
export type Brush = { readonly title: string } & (
  | { readonly spec?: undefined; readonly sign: string }
  | { readonly spec: TileSpec; readonly kind: Kind; readonly rowsAbove: number }
);

export type Kinds = ReadonlyMap<string, Kind>;

/** The classes that are no kind, with their signs in a level's board. */
const SIGNS = new Map([
  ["cell", "?"],
  ["empty", "."],
]);

const { kind, ...SETTINGS } = tileSchema().properties ?? {};

/** The kinds that a level may use. `createGame` judges them later, but the drawing needs their layers and sizes first. */
export function kindsOf(own: Level["kinds"] = {}, mechanics: readonly Mechanic[]): Kinds {
  const given = new Map([...fullKit().parts, ...mechanics].flatMap(({ kinds = {} }) => Object.entries<Kind>(kinds)));
  const derived = Object.entries(own).flatMap(([name, kind]) =>
    kind ? [[name, { ...PLAIN, ...given.get(kind.like), ...kind }] as const] : [],
  );
  return new Map([["plain", PLAIN], ...given, ...derived]);
}

/** `undefined` for a tile that has a problem. `place` is where the tile is first used. */
export function brushOf(tile: TiledTile, kinds: Kinds, place: string, findings: Findings): Brush | undefined {
  const { className, rowsAbove } = tile;
  const { problems } = findings;
  const before = problems.size;
  const owner = `${place}: ${tile.title}`;
  if (className === "") {
    const decoration = 'If the layer is only decoration, give it the bool property "ignore"';
    problems.add(`${owner} has no class. In the tileset, set its Class (or Type) to "cell" or a kind. ${decoration}`);
    return undefined;
  }
  const sign = kinds.has(className) ? undefined : SIGNS.get(className);
  const kind = sign === undefined ? kinds.get(className) : PLAIN;
  if (!kind) {
    const unknown = unknownName("class", className, [...SIGNS.keys(), ...kinds.keys()]);
    problems.add(`${owner}: ${unknown} (A kind of your own needs the map's property "kinds", or --mechanics.)`);
    return undefined;
  }
  const settings: Partial<TileSpec> = knownProperties(tile.properties, fields({}, SETTINGS), `${owner}: `, findings);
  const { color, ...others } = settings;
  if (kind === PLAIN) {
    const idle = Object.keys(sign === "." ? settings : others);
    for (const name of idle) problems.add(`${owner}: the class ${className} has no "${name}". Remove that property`);
  }
  if (problems.size > before) return undefined;

  const title = `${tile.title} (${className}${color === undefined ? "" : `, color ${color}`})`;
  if (kind !== PLAIN && rowsAbove > 0 && !(settings.size ?? kind.size)) {
    findings.warnings.add(`${owner} is drawn over several cells, but has no property "size", and so takes one`);
  }
  if (kind !== PLAIN) return { title, spec: { kind: className, ...settings }, kind, rowsAbove };
  return color === undefined
    ? { title, sign: sign ?? "?" }
    : { title, spec: { kind: "plain", color }, kind, rowsAbove };
}
