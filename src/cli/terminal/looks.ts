import { isRecord } from "../../core/json.js";
import type { FullLevel, Layer } from "../../index.js";
import { INK, kindLookOf, NEUTRAL, type Tint } from "../kind-looks.js";
import { charOf } from "../../board/rows.js";
import { boxColorOf, COLOR_NAMES, movesOf, type Appearance, type ColorName } from "../tile-words.js";
import type { Style } from "./canvas.js";

/** How a tile is drawn: three characters for a piece, and one or two on the other layers. */
export interface Look {
  readonly text: string;
  readonly style: Style;
  /** The color of a piece's lower edge. */
  readonly shade?: number;
}

// Filled and hollow shapes alternate, which tells them apart at a glance where there is no color.
const NAMED_COLORS: Readonly<Record<ColorName, readonly [shape: string, ...Tint]>> = {
  red: ["●", 203, 124],
  green: ["△", 77, 28],
  blue: ["■", 75, 25],
  yellow: ["◇", 220, 136],
  purple: ["★", 177, 91],
  orange: ["○", 208, 130],
  white: ["▼", 255, 246],
  cyan: ["□", 51, 30],
};
const COLORS = COLOR_NAMES.map((name) => NAMED_COLORS[name]);
const FURTHER_FACES = [218, 154, 111, 180, 43, 213, 229, 147, 108];

/** The halves of a capsule, by the side on which the other is. `o` stands for the shape. */
const BONDS = new Map<unknown, string>(Object.entries({ right: "(o=", left: "=o)", down: "╭o╮", up: "╰o╯" }));

const SIGN_STYLES: Readonly<Record<Exclude<Layer, "piece">, Style>> = {
  ground: { fg: 16, bg: 220, bold: true },
  fixture: { fg: 231, bg: 29, bold: true },
  floor: { fg: 231, bg: 169, bold: true },
  cover: { fg: 231, bg: 240, bold: true },
};

/** The two ends of a portal. */
export const PORTAL_LOOKS = {
  from: { text: "∩", style: { fg: 231, bg: 57, bold: true } },
  to: { text: "∪", style: { fg: 231, bg: 57, bold: true } },
} satisfies Record<string, Look>;

export const INLET_LOOK: Look = { text: "▽", style: { fg: 16, bg: 220, bold: true } };

/** The character that stands for a color: a shape, or past the eighth its letter in the notation. */
function shapeOf(color: number): string {
  return COLORS[color]?.[0] ?? charOf(color);
}

/** How to draw any tile. A kind that is not known here is drawn with its first letters. */
export function lookOf(tile: Appearance, layer: Layer): Look {
  const boxed = tile.kind === "colorBox" ? boxColorOf(tile) : undefined;
  if (boxed !== undefined) return tinted(boxed, `[${shapeOf(boxed)}${extraHits(tile) || "]"}`);
  if (layer !== "piece") return signLook(tile, layer);
  return tile.color === null ? colorlessLook(tile) : tinted(tile.color, coloredFace(tile, tile.color));
}

function signLook(tile: Appearance, layer: Exclude<Layer, "piece">): Look {
  const { sign = lettersOf(tile).charAt(0), signs = {} } = kindLookOf(tile.kind);
  const own = Object.entries(signs).find(([data]) => data === tile.data)?.[1];
  return { text: (own ?? sign) + extraHits(tile), style: SIGN_STYLES[layer] };
}

function colorlessLook(tile: Appearance): Look {
  const known = kindLookOf(tile.kind).face;
  const [face, fg, bg, shade] = known ?? [makeshiftFace(tile), INK, ...NEUTRAL];
  return { text: known ? face.replace("n", digit(tile.hits ?? 1)) : face, style: { fg, bg, bold: true }, shade };
}

function makeshiftFace(tile: Appearance): string {
  // A goal may ask for a special piece of any color.
  const { mark } = kindLookOf(tile.kind);
  if (mark !== undefined) return `${mark}?${mark}`;
  const hits = extraHits(tile);
  return (lettersOf(tile).slice(0, 3 - hits.length) + hits).padEnd(3);
}

function coloredFace(tile: Appearance, color: number): string {
  const shape = shapeOf(color);
  const bond = tile.kind === "plain" && isRecord(tile.data) ? BONDS.get(tile.data.bond) : undefined;
  if (bond) return bond.replace("o", shape);
  const moves = movesOf(tile);
  if (moves !== undefined && moves > 9 && moves < 100) return shape + String(moves);
  const { mark } = kindLookOf(tile.kind);
  const left = extraHits(tile) || (mark ?? " ");
  const right = mark ?? (moves === undefined ? lettersOf(tile).charAt(0) : digit(moves));
  return left + shape + right;
}

function tinted(color: number, text: string): Look {
  const [, bg = FURTHER_FACES[color % FURTHER_FACES.length], shade = NEUTRAL[1]] = COLORS[color] ?? [];
  return { text, style: { fg: INK, bg, bold: false }, shade };
}

/** The built-in kind that a level's own kind is `like`. Any other kind is returned as it is. */
function likeOf({ kinds = {} }: Pick<FullLevel, "kinds">, kind: string): string {
  return (Object.hasOwn(kinds, kind) ? kinds[kind]?.like : undefined) ?? kind;
}

/** As `lookOf`, in a level. Where several of its own kinds share a look, each begins with its own initial. */
export function lookIn(level: Pick<FullLevel, "kinds">, tile: Appearance, layer: Layer): Look {
  const kind = likeOf(level, tile.kind);
  const look = lookOf({ ...tile, kind }, layer);
  if (kind === tile.kind || Object.values(level.kinds ?? {}).filter((own) => own?.like === kind).length < 2)
    return look;
  return { ...look, text: (/[a-z\d]/i.exec(tile.kind)?.[0] ?? "?") + look.text.slice(1) };
}

function lettersOf({ kind }: Appearance): string {
  return kind.replace(/[^a-z\d]/gi, "").toLowerCase() || "?";
}

function extraHits({ hits = 1 }: Appearance): string {
  return hits > 1 ? digit(hits) : "";
}

function digit(count: number): string {
  return count > 9 ? "+" : String(Math.max(0, count));
}
