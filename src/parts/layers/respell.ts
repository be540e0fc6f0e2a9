// A level's layer maps as its fingerprint has them: without the letters of their legends, and without written defaults.
import type { FullLevel, LayerMap } from "../../api/level.js";
import type { Kind } from "../../api/mechanic.js";
import { sortedJson } from "../../core/hash-json.js";
import { withoutDefaults } from "../../core/json.js";
import { kindOf, type Catalog } from "../../kernel/contracts/catalog.js";

/** What a tile or a level's own kind says, less what its kind would give it anyway. */
export function beyondKind(spec: object, { hits = 1, size = { width: 1, height: 1 }, data }: Kind): object {
  return withoutDefaults(spec, { hits, size, data });
}

/** The tiles are numbered as they first appear, so an unused entry is left out, and two for one tile become one. */
function respellMap(catalog: Catalog, { rows, legend, pick }: LayerMap): { tiles: string[] } & Record<string, unknown> {
  const texts = new Map(
    Object.entries(legend).map(([sign, spec]) => [sign, sortedJson(beyondKind(spec!, kindOf(catalog, spec!)))]),
  );
  const numbers = new Map<string, number>();
  function markOf(sign: string): string | number {
    const text = texts.get(sign);
    if (text === undefined) return sign === "#" ? "." : sign;
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text)!;
  }
  const marks = [rows].flat().map((row) => Array.from(row, markOf).join());
  return { marks, tiles: Array.from(numbers.keys()), pick };
}

export function respellMaps({ layers }: FullLevel, catalog: Catalog): object {
  const maps = layers.map((map) => respellMap(catalog, map));
  return { layers: maps.filter(({ tiles, pick }) => tiles.length > 0 || pick !== undefined) };
}
