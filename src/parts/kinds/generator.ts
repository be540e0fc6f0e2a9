import type { Context } from "../../api/context.js";
import type { TileSpec } from "../../api/level.js";
import type { DataContext } from "../../api/mechanic.js";
import { anything, fields, flawOf, text, whole } from "../../core/schema.js";
import type { Json, PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";
import { drawCell, plainBeside } from "./take-over.js";

interface GeneratorData {
  readonly makes: TileSpec;
  readonly every?: number;
}

const read = (data: Json | undefined): GeneratorData => data as unknown as GeneratorData;

function checkData(data: Json = {}, { checkTile }: DataContext): string | undefined {
  const makes = fields({ kind: text() }, { color: anything, hits: anything, data: anything });
  const flaw = flawOf(fields({ makes }, { every: whole(1, 1e9) }), data, "data");
  if (flaw) return flaw;
  const spec = read(data).makes;
  const isOverdone = spec.kind === "plain" && (spec.hits !== undefined || spec.data !== undefined);
  const tileFlaw = isOverdone ? "a plain piece has only a color. Leave out hits and data" : checkTile(spec);
  return tileFlaw && `data.makes: ${tileFlaw}`;
}

function generate(context: Context, placed: PlacedTile): void {
  const { tile } = placed;
  const { makes, every = 1 } = read(tile.data);
  if (context.movesPlayed % every !== 0) return;
  const { layer } = context.kindOf({ ...tile, kind: makes.kind });
  const free = plainBeside(context, placed).filter((cell) => layer === "piece" || !context.tileAt(cell, layer));
  const cell = drawCell(context, free);
  if (!cell) return;
  // A piece is changed and not replaced, so that no goal takes it for cleared.
  if (layer === "piece") context.change(cell, makes);
  else context.place(cell, makes);
}

/** A fixed piece that never breaks, and after every so many moves turns a plain piece beside it into another tile. */
export const generator: Part = {
  name: "generator",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    generator: {
      layer: "piece",
      fixed: true,
      indestructible: true,
      checkData,
      supplies: (data) => [read(data).makes],
      afterMove: (context, tiles) => tiles.forEach((placed) => generate(context, placed)),
    },
  },
};
