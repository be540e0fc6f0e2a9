import { letterOf, STEEL, tonesOf, type Tones } from "./palette.js";
import {
  box,
  circle,
  fill,
  label,
  posed,
  solid,
  sparkle,
  stroke,
  within,
  type Painter,
  type Pen,
  type Skin,
} from "./pen.js";

// Each color has a shape of its own, for players who cannot tell the colors apart.
const SHAPES = [
  "M50 86C30 72 11 57 11 37C11 14 40 8 50 29C60 8 89 14 89 37C89 57 70 72 50 86z",
  circle(50, 49, 36),
  "M46 12Q50 6 54 12L64 32L86 36Q93 38 88 44L73 59L76 81Q76 88 69 86L50 76L31 86Q24 88 24 81L27 59L12 44Q7 38 14 36L36 32z",
  box(16, 15, 68, 68, 15),
  "M43 16Q50 6 57 16L88 71Q93 83 80 83H20Q7 83 12 71z",
  "M46 10Q50 8 54 10L82 26Q85 28 85 32V66Q85 70 82 72L54 88Q50 90 46 88L18 72Q15 70 15 66V32Q15 28 18 26z",
  "M45 11Q50 5 55 11L83 44Q87 49 83 54L55 87Q50 93 45 87L17 54Q13 49 17 44z",
];
const OUTLINES = { block: box(5, 4, 90, 89, 18), brick: box(2, 2, 96, 96, 7), bubble: circle(50, 50, 47) };

export const shapeOf = (color: number | null): string => SHAPES[color ?? -1] ?? circle(50, 49, 34);

export const outlineOf = (color: number | null, skin: Skin): string =>
  skin === "gem" ? shapeOf(color) : OUTLINES[skin];

/** A flat face in a bevel that is lit from above. */
function brick(pen: Pen, { light, base, dark }: Tones): void {
  within(pen, OUTLINES.brick, () => {
    fill(pen, OUTLINES.brick, base);
    fill(pen, "M0 0H100L84 16H16z", light);
    fill(pen, "M0 0L16 16V84L0 100z", "#ffffff30");
    fill(pen, "M100 0V100L84 84V16z", "#00000024");
    fill(pen, "M0 100L16 84H84L100 100z", dark);
  });
}

function bubble(pen: Pen, { light, base, dark }: Tones): void {
  const shading = pen.createRadialGradient(38, 30, 2, 46, 44, 56);
  shading.addColorStop(0, light);
  shading.addColorStop(0.55, base);
  shading.addColorStop(1, dark);
  fill(pen, OUTLINES.bubble, shading);
  stroke(pen, OUTLINES.bubble, dark, 3);
  stroke(pen, "M17 36A36 36 0 0 1 36 17", "#ffffffd0", 7);
  stroke(pen, "M86 62A38 38 0 0 1 62 86", "#ffffff50", 4);
}

function gemFace(pen: Pen, color: number): void {
  posed(pen, 0.56, 0, () => {
    fill(pen, shapeOf(color), "#ffffff22");
    stroke(pen, shapeOf(color), "#ffffff55", 4);
  });
  sparkle(pen, 38, 36, 8);
}

/** How large the shape of its color is on a tile that has another outline. */
const EMBLEMS = { block: 0.62, brick: 0.44, bubble: 0.52 };

export const plain: Painter = (pen, { color }, skin) => {
  const tones = color === null ? STEEL : tonesOf(color);
  if (skin === "brick") brick(pen, tones);
  else if (skin === "bubble") bubble(pen, tones);
  else solid(pen, outlineOf(color, skin), tones, skin === "block" ? 0.14 : 0.24);
  if (color === null) return;
  if (color >= SHAPES.length) {
    label(pen, letterOf(color), 50, 52, 42);
  } else if (skin === "gem") {
    gemFace(pen, color);
  } else {
    posed(pen, EMBLEMS[skin], 0, () => {
      stroke(pen, shapeOf(color), tones.dark, 9);
      fill(pen, shapeOf(color), tones.light);
      fill(pen, shapeOf(color), "#ffffff55");
    });
  }
};
