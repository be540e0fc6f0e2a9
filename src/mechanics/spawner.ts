import { isList, isRecord } from "../core/json.js";
import type { Json } from "../core/types.js";
import type { TileSpec } from "../engine/level.js";
import type { Mechanic } from "../engine/mechanic.js";

interface SpawnerData {
  readonly kinds?: readonly (string | TileSpec)[];
  readonly chance?: number;
}

const FINE = 1_000_000;

function isValid(data: Json | undefined): boolean {
  if (!isRecord(data)) return data === undefined;
  const { kinds = [], chance = 1, ...others } = data;
  const isSpec = (entry: unknown): boolean => typeof (isRecord(entry) ? entry.kind : entry) === "string";
  return (
    isList(kinds) &&
    kinds.every(isSpec) &&
    typeof chance === "number" &&
    chance >= 0 &&
    chance <= 1 &&
    Object.keys(others).length === 0
  );
}

function specsOf(data: Json | undefined): TileSpec[] {
  return ((data as SpawnerData | undefined)?.kinds ?? []).map((entry) =>
    typeof entry === "string" ? { kind: entry } : entry,
  );
}

/** A place where refills enter. With the given `chance`, each is one of its `kinds` instead of a plain piece. */
export const spawner: Mechanic = {
  name: "spawner",
  kinds: {
    spawner: {
      layer: "fixture",
      checkData: (data) => (isValid(data) ? undefined : 'data must be like { "kinds": ["crate"], "chance": 0.2 }'),
      supplies: specsOf,
      feed(context, { tile }) {
        const specs = specsOf(tile.data);
        const chance = (tile.data as SpawnerData | undefined)?.chance ?? 1;
        return specs.length > 0 && context.draw(FINE) < chance * FINE ? specs[context.draw(specs.length)] : undefined;
      },
    },
  },
};
