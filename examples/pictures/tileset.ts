// The starter tileset for Tiled: its picture, which is the playground's art, and its description.
import type { TileSpec } from "tilefall";
import { penOf } from "../playground/art/pen.js";
import { DEALT, spriteOf } from "../playground/art/sprites.js";
import { newSpec, specimenOf } from "../playground/editor/model/kinds.js";

const PIXELS = 64;
const COLUMNS = 8;
const level = { preset: "saga" };

const withHits = (kind: string, most: number): TileSpec[] => [
  { kind },
  ...Array.from({ length: most - 1 }, (_, index) => ({ kind, hits: index + 2 })),
];
const COLORS = [0, 1, 2, 3, 4, 5, 6];

/** Maps know a tile by its place, so new ones go at the end. */
const tiles: readonly TileSpec[] = [
  { kind: "cell" },
  ...COLORS.map((color) => ({ kind: "plain", color })),
  { kind: "empty" },
  ...COLORS.map((color) => ({ kind: "colorBox", data: { color } })),
  ...withHits("icing", 5),
  ...withHits("jelly", 3),
  ...withHits("crate", 5),
  ...withHits("lock", 3),
  ...["left", "right", "up", "down"].map((data) => ({ kind: "belt", data })),
  { kind: "ingredient" },
  { kind: "exit" },
  { kind: "spawner", data: { kinds: ["ingredient"], every: 5, most: 1 } },
  { kind: "countdown", data: { moves: 10 } },
  ...`stripedRow stripedColumn wrapped fish colorBomb rocketRow rocketColumn bomb
      propeller disco wild chocolate stone garbage mailbox generator
      jam buried virus chainBlock`
    .split(/\s+/)
    .map((kind) => newSpec(level, kind)),
];

const canvas = document.createElement("canvas");
Object.assign(canvas, { width: COLUMNS * PIXELS, height: Math.ceil(tiles.length / COLUMNS) * PIXELS });
const pen = penOf(canvas);

function draw(spec: TileSpec, x: number, y: number): void {
  if (spec.kind === "cell" || spec.kind === "empty") {
    pen.fillStyle = spec.kind === "cell" ? "#3a2d73" : "#150d33";
    pen.fillRect(x + 1, y + 1, PIXELS - 2, PIXELS - 2);
    if (spec.kind === "cell") pen.drawImage(spriteOf(DEALT, "gem", PIXELS), x, y);
    return;
  }
  const { tile } = specimenOf(level, spec.kind);
  // A piece whose color is left to the deal is gray.
  const isDealt = tile.color !== null && spec.color === undefined;
  pen.filter = isDealt ? "grayscale(1) brightness(1.3)" : "none";
  pen.drawImage(spriteOf({ ...tile, ...(isDealt && { color: 1 }), ...spec }, "gem", PIXELS), x, y);
  pen.filter = "none";
}

tiles.forEach((spec, id) => draw(spec, (id % COLUMNS) * PIXELS, Math.floor(id / COLUMNS) * PIXELS));

const propertyOf = ([name, value]: [string, unknown]): object =>
  typeof value === "number"
    ? { name, type: "int", value }
    : { name, type: "string", value: typeof value === "string" ? value : JSON.stringify(value) };

export const picture = canvas.toDataURL();

export const tileset = {
  type: "tileset",
  version: "1.10",
  name: "tilefall",
  image: "tilefall.png",
  imagewidth: canvas.width,
  imageheight: canvas.height,
  tilewidth: PIXELS,
  tileheight: PIXELS,
  margin: 0,
  spacing: 0,
  columns: COLUMNS,
  tilecount: (canvas.width * canvas.height) / PIXELS ** 2,
  backgroundcolor: "#241a52",
  tiles: tiles.map(({ kind, ...settings }, id) => {
    const properties = Object.entries(settings).map(propertyOf);
    return { id, type: kind, ...(properties.length > 0 && { properties }) };
  }),
};
