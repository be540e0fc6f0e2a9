// The editor learns about kinds by having the library deal small levels, so a new kind gets a brush with no code here.
import {
  createGame,
  listTiles,
  type LayerMap,
  type Level,
  type OwnKind,
  type PlacedTile,
  type TileSpec,
} from "tilefall";
import * as lean from "tilefall/lean";
import { likeOf } from "../../art/level-looks.js";
import { sizeOf, type Size } from "./draft.js";
import { dataSchemaOf } from "./kind-data.js";
import { isList, isRecord, valueAt } from "./schema.js";

type Specimen = Pick<PlacedTile, "tile" | "layer">;

const trials = new Map<string, readonly PlacedTile[] | string>();

/** The tiles that a small level with these fields is dealt, or why it is refused. */
function attempt(fields: Partial<Level>): readonly PlacedTile[] | string {
  const key = JSON.stringify(fields);
  try {
    const level = { preset: "saga", board: { width: 5, height: 5 }, ...fields };
    if (!trials.has(key)) trials.set(key, listTiles(createGame(level).start(0).board));
  } catch (error) {
    trials.set(key, String(error));
  }
  return trials.get(key) ?? "";
}

/** Tries one tile: alone, and then under jelly, as one on the ground must be. */
function attemptTile(spec: TileSpec): readonly PlacedTile[] | string {
  const map = (x: TileSpec): LayerMap => ({ rows: "x..../...../...../...../.....", legend: { x } });
  const alone = attempt({ layers: [map(spec)] });
  return typeof alone === "string" ? attempt({ layers: [map(spec), map({ kind: "jelly" })] }) : alone;
}

const ownKind = ({ kinds }: Level, name: string): OwnKind | undefined => valueAt(kinds, [name]) as OwnKind | undefined;

function builtInSpec(kind: string): TileSpec {
  const data = dataSchemaOf(kind)?.default as TileSpec["data"];
  return { kind, ...(data !== undefined && { data }) };
}

/** A tile of a kind, with the data that it cannot do without. */
export const newSpec = (draft: Level, kind: string): TileSpec =>
  ownKind(draft, kind)?.data === undefined ? { ...builtInSpec(likeOf(draft, kind)), kind } : { kind };

/** A tile of a kind with its usual settings, which shows its layer and whether it has a color, hits or data. */
export function specimenOf(draft: Level, kind: string): Specimen {
  const { like = kind, ...own } = ownKind(draft, kind) ?? {};
  const tiles = attemptTile(builtInSpec(like));
  const found = typeof tiles === "string" ? undefined : tiles.find(({ tile }) => tile.kind === like);
  return { layer: found?.layer ?? "piece", tile: { id: 0, color: null, ...found?.tile, ...own, kind } };
}

/** How many cells a tile covers. A size that is wrong is held to one that can be drawn. */
export function sizeOfTile(draft: Level, spec?: TileSpec): Size {
  const size = spec && (spec.size ?? specimenOf(draft, spec.kind).tile.size);
  if (!size) return { width: 1, height: 1 };
  const board = sizeOf(draft);
  const side = (name: keyof Size): number => Math.max(1, Math.min(Math.floor(size[name]), board[name]));
  return { width: side("width"), height: side("height") };
}

/** Whether a tile of a kind may have these settings. */
export const allows = (draft: Level, kind: string, settings: Partial<TileSpec>): boolean =>
  typeof attemptTile({ ...builtInSpec(likeOf(draft, kind)), ...settings }) !== "string";

export const isSpecial = (draft: Level, kind: string): boolean =>
  typeof attempt({ moves: 1, target: 1, finale: [likeOf(draft, kind)] }) !== "string";

export function falls(draft: Level, kind: string): boolean {
  const { layer, tile } = specimenOf(draft, kind);
  return layer === "piece" && !tile.fixed;
}

// `tilefall/lean` exports each kind under its own name, and each scoring rule as `xScoring`.
const exported = Object.keys(lean).sort();

export const SCORING = exported.flatMap((name) => /^(.+)Scoring$/.exec(name)?.[1] ?? []);

function isKind(name: string): boolean {
  const outcome = attemptTile(builtInSpec(name));
  return typeof outcome !== "string" || !outcome.includes("unknown kind");
}

let builtIn: string[] | undefined;

export const builtInKinds = (): string[] => (builtIn ??= exported.filter(isKind));

export const kindsOf = (draft: Level): string[] => [...new Set([...Object.keys(draft.kinds ?? {}), ...builtInKinds()])];

/** Gives one of a level's own kinds another name, wherever the level speaks of it. */
export function renameKind(draft: Level, from: string, to: string): Level {
  function renamed(value: unknown, field: string): unknown {
    if (isList(value)) return value.map((item) => renamed(item, field));
    if (!isRecord(value)) return value === from && ["kind", "kinds", "finale"].includes(field) ? to : value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renamed(item, key)]));
  }
  const level = renamed(draft, "") as Level;
  const kinds = Object.entries(level.kinds ?? {}).map(([name, kind]) => [name === from ? to : name, kind] as const);
  return { ...level, meta: draft.meta, kinds: Object.fromEntries(kinds) };
}
