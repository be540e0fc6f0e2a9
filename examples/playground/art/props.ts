// Tiles that do something of their own: boxes and machines, what lies under the pieces, and the wild piece.
import { badge } from "./badge.js";
import { GOLD, INK, STEEL, tones, tonesOf } from "./palette.js";
import {
  box,
  circle,
  DEGREES,
  fill,
  posed,
  SLAB,
  solid,
  sparkle,
  stroke,
  within,
  type Look,
  type Painter,
} from "./pen.js";
import { outlineOf } from "./plain.js";

/** The color that a color box breaks for. */
export function boxColorOf({ data }: Look): number | undefined {
  const color = (data as { color?: unknown } | null | undefined)?.color;
  return typeof color === "number" ? color : undefined;
}

export const props: Record<string, Painter> = {
  colorBox(pen, look) {
    const color = boxColorOf(look);
    const paint = color === undefined ? STEEL : tonesOf(color);
    solid(pen, SLAB, paint, 0.1);
    stroke(pen, "M50 6V91M7 48H93", "#fff8e6", 11);
    fill(pen, circle(50, 48, 25), "#fff8e6");
    posed(pen, 0.46, 0, () => solid(pen, outlineOf(color ?? null, "gem"), paint));
    badge(pen, look);
  },

  mailbox(pen) {
    solid(pen, SLAB, tones(222, 60, 36), 0.1);
    fill(pen, box(17, 16, 66, 11, 5), INK);
    solid(pen, box(21, 38, 58, 41, 5), tones(45, 60, 88), 0);
    stroke(pen, "M23 41L50 62L77 41", "#b08a4a", 3.5);
    fill(pen, circle(50, 61, 6), tonesOf(0).base);
  },

  generator(pen) {
    solid(pen, SLAB, tones(165, 35, 30), 0.1);
    for (const turn of [0, 45, 90, 135]) posed(pen, 1, turn, () => fill(pen, box(42, 14, 16, 72, 4), GOLD.base));
    solid(pen, circle(50, 50, 26), GOLD);
    fill(pen, circle(50, 50, 15), INK);
    stroke(pen, "M50 42V58M42 50H58", "#7dffc4", 4.5);
  },

  // It is seen through a floor and between pieces, so it is bright, and has a rim all around.
  buried(pen, { size: { width, height } = { width: 1, height: 1 } }) {
    const [right, bottom] = [100 * width, 100 * height];
    const plate = box(4, 4, right - 8, bottom - 8, 22);
    fill(pen, plate, GOLD.base);
    within(pen, plate, () => {
      const reach = right + bottom;
      for (let ray = -3; ray <= 3; ray++)
        stroke(pen, `M${right / 2} ${bottom}l${(ray * reach) / 4} ${-reach}`, GOLD.dark, 4);
    });
    stroke(pen, plate, "#fff6c9", 6);
  },

  jam(pen) {
    fill(pen, box(0, 0, 100, 100, 8), "#a3123fe0");
    for (const [x, y] of [
      [11, 12],
      [88, 16],
      [14, 87],
      [87, 88],
    ] as const)
      fill(pen, circle(x, y, 4.5), "#ff8aa8");
  },

  belt(pen, { data }) {
    posed(pen, 1, DEGREES.get(data) ?? 0, () => {
      fill(pen, box(0, 1, 100, 98, 0), "#56607acc");
      // The piece on top hides the middle, so the arrows run along the edges.
      for (const y of [8, 92]) for (const x of [14, 47, 80]) stroke(pen, `M${x} ${y - 5}l7 5l-7 5`, "#ffe28a", 3.5);
    });
  },

  wild(pen) {
    const gem = "M30 12H70L92 40L50 90L8 40z";
    solid(pen, gem, tones(0, 0, 90));
    within(pen, gem, () => {
      [0, 5, 2, 3, 1, 4].forEach((color, band) => fill(pen, box(8 + 14 * band, 0, 14.5, 100, 0), tonesOf(color).base));
      stroke(pen, "M8 40H92M30 12L34 40L50 90L66 40L70 12", "#ffffff99", 2.5);
    });
    stroke(pen, gem, "#fff", 4);
    sparkle(pen, 80, 17, 13);
  },

  propeller(pen) {
    for (const turn of [20, 140, 260]) {
      posed(pen, 1, turn, () => solid(pen, "M50 50Q26 30 38 10Q50 0 62 10Q72 28 50 50z", tones(190, 85, 62)));
    }
    solid(pen, circle(50, 50, 13), GOLD);
  },
};
