import { isRecord } from "../../core/json.js";
import type { Layer, Mechanic, Tile } from "../../index.js";
import { letterOf, shorten } from "../output.js";
import type { Style } from "./canvas.js";

/** How a tile is drawn: three characters for a piece, and one or two on the other layers. */
export interface Look {
  readonly text: string;
  readonly style: Style;
  /** The color of a piece's lower edge. */
  readonly shade?: number;
}

/** The parts of a tile that show. A goal has them too. */
export type Appearance = Pick<Tile, "kind" | "color" | "hits" | "data">;

type Tint = readonly [face: number, shade: number];

// Filled and hollow shapes alternate, which tells them apart at a glance where there is no color.
const COLORS: readonly (readonly [shape: string, name: string, ...Tint])[] = [
  ["●", "red", 203, 124],
  ["△", "green", 77, 28],
  ["■", "blue", 75, 25],
  ["◇", "yellow", 220, 136],
  ["★", "purple", 177, 91],
  ["○", "orange", 208, 130],
  ["▼", "white", 255, 246],
  ["□", "cyan", 51, 30],
];
const FURTHER_FACES = [218, 154, 111, 180, 43, 213, 229, 147, 108];
const INK = 16;
const NEUTRAL: Tint = [250, 242];

/** The mark on both sides of the shape of a colored special piece. */
const MARKS = new Map(
  Object.entries({ plain: " ", stripedRow: "═", stripedColumn: "║", wrapped: "*", fish: "»", disco: "@" }),
);

/** The faces of pieces with no color, and their ink and tint. `n` stands for the hits left. */
const FACES = new Map(
  Object.entries<readonly [string, ink: number, ...Tint]>({
    plain: [" * ", INK, ...NEUTRAL],
    colorBomb: ["*@*", 227, 90, 53],
    rocketRow: ["←═→", 231, 161, 89],
    rocketColumn: ["↑║↓", 231, 161, 89],
    bomb: ["-¤-", 214, 239, 237],
    icing: ["░n░", 24, 195, 110],
    crate: ["╞n╡", 52, 179, 94],
    chocolate: ["▚▚▚", 137, 94, 52],
    stone: ["▓▓▓", 245, 240, 238],
    ingredient: [" ♣ ", 160, 230, 144],
  }),
);

const SIGNS = new Map(
  Object.entries<readonly [string, Layer]>({
    jelly: ["~", "floor"],
    lock: ["#", "cover"],
    exit: ["↓", "fixture"],
    spawner: ["+", "fixture"],
  }),
);

const SIGN_STYLES: Readonly<Record<Exclude<Layer, "piece">, Style>> = {
  fixture: { fg: 231, bg: 29, bold: true },
  floor: { fg: 231, bg: 169, bold: true },
  cover: { fg: 231, bg: 240, bold: true },
};

/** The two ends of a portal. */
export const PORTAL_LOOKS = {
  from: { text: "∩", style: { fg: 231, bg: 57, bold: true } },
  to: { text: "∪", style: { fg: 231, bg: 57, bold: true } },
} satisfies Record<string, Look>;

/** The character that stands for a color: a shape, or past the eighth its letter in the notation. */
function shapeOf(color: number): string {
  return COLORS[color]?.[0] ?? letterOf(color);
}

/** How to draw any tile. A kind that is not known here is drawn with its first letters. */
export function lookOf(tile: Appearance, layer: Layer): Look {
  const { kind, color, hits } = tile;
  const letters = kind.replace(/[^a-z\d]/gi, "").toLowerCase() || "?";
  const extraHits = hits !== undefined && hits > 1 ? digit(hits) : "";
  if (layer !== "piece")
    return { text: (SIGNS.get(kind)?.[0] ?? letters.charAt(0)) + extraHits, style: SIGN_STYLES[layer] };

  if (color === null) {
    const named = extraHits ? letters.slice(0, 2) + extraHits : letters.slice(0, 3);
    // A goal may ask for a special piece of any color.
    const unknown = MARKS.has(kind) ? "?".padStart(2, MARKS.get(kind)).padEnd(3, MARKS.get(kind)) : named.padEnd(3);
    const [face, fg, bg, shade] = FACES.get(kind) ?? [unknown, INK, ...NEUTRAL];
    const text = FACES.has(kind) ? face.replace("n", digit(hits ?? 1)) : face;
    return { text, style: { fg, bg, bold: true }, shade };
  }

  const [, , bg = FURTHER_FACES[color % FURTHER_FACES.length], shade = NEUTRAL[1]] = COLORS[color] ?? [];
  const moves = movesOf(tile);
  const mark = MARKS.get(kind) ?? (moves === undefined ? letters.charAt(0) : digit(moves));
  const twoDigits = moves !== undefined && moves > 9 && moves < 100;
  const left = extraHits || (MARKS.get(kind) ?? " ");
  const text = twoDigits ? shapeOf(color) + String(moves) : left + shapeOf(color) + mark;
  return { text, style: { fg: INK, bg, bold: false }, shade };
}

/** The layer to draw a kind on, where there is no tile of it to ask. */
export function layerOf(kind: string, mechanics: readonly Mechanic[]): Layer {
  return mechanics.map(({ kinds }) => kinds?.[kind]?.layer).find(Boolean) ?? SIGNS.get(kind)?.[1] ?? "piece";
}

/** A tile in words, such as "red striped row" or "icing (2 hits)". */
export function describeTile(tile: Appearance): string {
  const { kind, color, hits = 1 } = tile;
  const moves = movesOf(tile);
  const words = [
    color !== null && (COLORS[color]?.[1] ?? `color ${letterOf(color)}`),
    (kind !== "plain" || color === null) && inWords(kind),
    hits > 1 && `(${hits} hits)`,
    moves !== undefined && `(${moves} left)`,
  ];
  return words.filter(Boolean).join(" ");
}

/** A name from a level or a mechanic, fit to show: "freeSwap" becomes "free swap". */
export function inWords(name: string): string {
  return shorten(
    name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    24,
  );
}

function movesOf({ data }: Appearance): number | undefined {
  return isRecord(data) && Number.isInteger(data.moves) ? (data.moves as number) : undefined;
}

function digit(count: number): string {
  return count > 9 ? "+" : String(Math.max(0, count));
}
