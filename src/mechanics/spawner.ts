import type { Json } from "../core/types.js";
import type { TileSpec } from "../engine/level.js";
import type { Mechanic } from "../engine/mechanic.js";
import { anything, either, fields, list, problemsOf, text } from "../engine/schema.js";

interface SpawnerData {
  readonly kinds?: readonly (string | TileSpec)[];
  readonly chance?: number;
}

const FINE = 1_000_000;

function checkData(data: Json = {}): string | undefined {
  const kinds = list(either(text(), fields({ kind: text() }, { hits: anything, data: anything })));
  return problemsOf(fields({}, { kinds, chance: { type: ["number"], minimum: 0, maximum: 1 } }), data, "", "data")[0];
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
      checkData,
      supplies: specsOf,
      feed(context, { tile }) {
        const specs = specsOf(tile.data);
        const chance = (tile.data as SpawnerData | undefined)?.chance ?? 1;
        return specs.length > 0 && context.draw(FINE) < chance * FINE ? specs[context.draw(specs.length)] : undefined;
      },
    },
  },
};
