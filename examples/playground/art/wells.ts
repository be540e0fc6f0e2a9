// The tiles that only drop games have.
import { INK, tones, tonesOf } from "./palette.js";
import { box, circle, DEGREES, fill, posed, solid, stroke, type Look, type Painter } from "./pen.js";
import { plain, shapeOf } from "./plain.js";

/** On which side the other half of a capsule is, if a tile is one half. */
export function bondOf({ kind, data }: Look): string | undefined {
  const bond = (data as { bond?: string } | null | undefined)?.bond;
  return kind === "plain" && DEGREES.has(bond) ? bond : undefined;
}

export const capsuleHalf: Painter = (pen, look) => {
  const { light, dark } = tonesOf(look.color ?? 0);
  posed(pen, 1, DEGREES.get(bondOf(look)) ?? 0, () => {
    solid(pen, "M104 8H48a42 42 0 0 0 0 84H104z", tonesOf(look.color ?? 0), 0.14);
    stroke(pen, "M100 9V91", INK, 3);
  });
  posed(pen, 0.5, 0, () => {
    stroke(pen, shapeOf(look.color), dark, 9);
    fill(pen, shapeOf(look.color), light);
  });
};

export const wellKinds: Record<string, Painter> = {
  garbage(pen) {
    solid(pen, circle(50, 51, 40), tones(232, 12, 60), 0.2);
    stroke(pen, "M30 44h12M58 44h12M40 66h20", INK, 6);
  },

  virus(pen, { color }) {
    // A goal's virus has no color.
    const tone = color === null ? tones(285, 45, 60) : tonesOf(color);
    for (const turn of [0, 45, 90, 135]) posed(pen, 1, turn, () => stroke(pen, "M50 7V93", tone.light, 9));
    solid(pen, circle(50, 50, 34), tone, 0.1);
    // Its mouth has the shape of its color, for players who cannot tell the colors apart.
    pen.translate(0, 14);
    posed(pen, 0.3, 0, () => fill(pen, shapeOf(color), INK));
    pen.translate(0, -14);
    fill(pen, circle(37, 41, 9) + circle(63, 41, 9), "#fff");
    fill(pen, circle(39, 43, 4.5) + circle(61, 43, 4.5), INK);
    stroke(pen, "M27 29L45 36M73 29L55 36", INK, 5);
  },

  chainBlock(pen, look, skin) {
    plain(pen, look, skin);
    posed(pen, 1, -45, () => {
      const links = box(10, 37, 46, 26, 13) + box(44, 37, 46, 26, 13);
      stroke(pen, links, INK, 13);
      stroke(pen, links, "#fff", 6);
    });
  },
};
