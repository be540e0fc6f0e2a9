// The `data` that built-in kinds take, which the level schema leaves open. A kind that is not here gets a JSON box.
import { LEVEL, valueAt, type Schema } from "./schema.js";

export const TILE: Schema = LEVEL.properties.layers.items.properties.legend.additionalProperties;

const whole = (minimum: number, maximum: number, more?: Schema): Schema => ({
  type: ["integer"],
  minimum,
  maximum,
  ...more,
});

const fields = (properties: Record<string, Schema>, start?: object): Schema => ({
  type: ["object"],
  properties,
  required: Object.keys(start ?? {}),
  default: start,
});

const { size, ...unsized } = TILE.properties ?? {};
const MADE: Schema = { ...TILE, properties: unsized, default: { kind: "crate" } };

const DATA: Readonly<Record<string, Schema>> = {
  belt: { title: "Direction", enum: ["left", "right", "up", "down"] },
  bomb: fields({ radius: whole(1, 8, { default: 1 }) }),
  colorBox: fields({ color: whole(0, 25) }, { color: 0 }),
  countdown: fields({ moves: whole(0, 1e9) }),
  generator: fields(
    { every: whole(1, 1e9, { title: "Every so many moves", default: 1 }), makes: MADE },
    { makes: MADE.default },
  ),
  spawner: fields({
    chance: { type: ["number"], minimum: 0, maximum: 1, default: 1, title: "Chance of a kind, 0 to 1" },
    most: whole(0, 1e9, { title: "Most on the board at once" }),
    first: whole(1, 1e9, { title: "Or a kind first at refill" }),
    every: whole(1, 1e9, { title: "And every so many refills" }),
    script: { type: ["string"], title: "First colors, as letters: A is red, B blue" },
    kinds: { type: ["array"], items: MADE },
    weights: { ...LEVEL.properties.weights, type: ["array"] },
  }),
};

export const dataSchemaOf = (kind: string): Schema | undefined => valueAt(DATA, [kind]) as Schema | undefined;
