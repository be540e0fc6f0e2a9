import type { Context } from "../../api/context.js";
import type { TileSpec } from "../../api/level.js";
import type { DataContext, FedTile } from "../../api/mechanic.js";
import { anything, either, fields, flawOf, list, text, whole } from "../../core/schema.js";
import type { Json, PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";

// A type and not an interface, so that it counts as `Json`.
type SpawnerData = {
  readonly kinds?: readonly Json[];
  readonly chance?: number;
  readonly first?: number;
  readonly every?: number;
  readonly most?: number;
  readonly script?: string;
  readonly weights?: readonly number[];
  /** How many refills it has made, kept only while something depends on that. */
  readonly made?: number;
};

/** A hook draws only whole numbers, so a fraction is one of this many steps. */
const DRAW_STEPS = 1_000_000;

const colorOfLetter = (letter: string): number => letter.toUpperCase().charCodeAt(0) - "A".charCodeAt(0);

function checkData(data: Json = {}, { level: { colors } }: DataContext): string | undefined {
  const count = whole(1, 1e9);
  const tile = fields({ kind: text() }, { color: anything, hits: anything, data: anything });
  const optional = {
    kinds: list(either(text(), tile)),
    chance: { type: ["number"], minimum: 0, maximum: 1 },
    first: count,
    every: count,
    most: whole(0, 1e9),
    script: text(10_000),
    weights: list({ type: ["number"], minimum: 0, maximum: 1e9 }),
    made: whole(0),
  } as const;
  const flaw = flawOf(fields({}, optional), data, "data");
  if (flaw) return flaw;
  const { script = "", weights } = data as SpawnerData;
  const last = String.fromCharCode("A".charCodeAt(0) + colors - 1);
  if (!new RegExp(`^[A-${last}]*$`, "i").test(script)) return `data.script must be letters from A to ${last}`;
  const isSound = !weights || (weights.length === colors && weights.some((weight) => weight > 0));
  return isSound ? undefined : `data.weights must be ${colors} numbers, one for each color, and not all 0`;
}

function specsOf(data: Json | undefined): TileSpec[] {
  return ((data as SpawnerData | undefined)?.kinds ?? []).map((entry) =>
    typeof entry === "string" ? { kind: entry } : (entry as unknown as TileSpec),
  );
}

function supplies(data: Json | undefined): TileSpec[] {
  const { script = "", weights = [] } = (data ?? {}) as SpawnerData;
  const colors = new Set(Array.from(new Set(script), colorOfLetter));
  weights.forEach((weight, color) => weight > 0 && colors.add(color));
  return [...specsOf(data), ...Array.from(colors, (color) => ({ kind: "plain", color }))];
}

/** Whether its refill with this number, from 1, is to be one of its kinds. */
function isTurn(context: Context, { chance = 1, every, first = every }: SpawnerData, number: number): boolean {
  if (first === undefined) return context.draw(DRAW_STEPS) < chance * DRAW_STEPS;
  return number === first || (every !== undefined && number > first && (number - first) % every === 0);
}

function isFull(context: Context, specs: readonly TileSpec[], most: number): boolean {
  const kinds = context.cells().map((cell) => context.tileAt(cell)?.kind);
  return kinds.filter((kind) => specs.some((spec) => spec.kind === kind)).length >= most;
}

function feed(context: Context, { tile, at }: PlacedTile): FedTile | undefined {
  const data = (tile.data ?? {}) as SpawnerData;
  const { script = "", weights, most, first = 0, every, made = 0 } = data;
  if (every !== undefined || made < Math.max(script.length, first)) {
    context.change(at, { data: { ...data, made: made + 1 } }, "fixture");
  }
  const specs = specsOf(data);
  const brings =
    specs.length > 0 && isTurn(context, data, made + 1) && (most === undefined || !isFull(context, specs, most));
  const spec = brings ? specs[context.draw(specs.length)]! : undefined;
  const letter = script[made];
  if ((!letter && !weights) || (spec && !context.kindOf({ ...tile, kind: spec.kind }).colored)) return spec;
  return { kind: "plain", ...(letter ? { color: colorOfLetter(letter) } : { weights }), ...spec };
}

/** A fixture at which refills enter. Its data chooses their colors, and when one is of another kind than plain. */
export const spawner: Part = {
  name: "spawner",
  isPart: true,
  needs: [kindHooks],
  kinds: { spawner: { layer: "fixture", checkData, supplies, feed } },
};
