/** The three tones that a thing is shaded with. */
export interface Tones {
  readonly light: string;
  readonly base: string;
  readonly dark: string;
}

const COLORS = [
  { name: "red", hue: 350, saturation: 92, lightness: 59 },
  { name: "blue", hue: 212, saturation: 96, lightness: 57 },
  { name: "yellow", hue: 46, saturation: 100, lightness: 54 },
  { name: "green", hue: 138, saturation: 66, lightness: 47 },
  { name: "purple", hue: 276, saturation: 88, lightness: 65 },
  { name: "orange", hue: 22, saturation: 100, lightness: 56 },
  { name: "aqua", hue: 178, saturation: 72, lightness: 68 },
];

export function tones(hue: number, saturation: number, lightness: number): Tones {
  const tone = (change: number): string => `hsl(${hue} ${saturation}% ${lightness + change}%)`;
  return { light: tone(18), base: tone(0), dark: tone(-22) };
}

/** A level may have 26 colors. Those past the named ones are spread around the color wheel. */
export function tonesOf(color: number): Tones {
  const { hue, saturation, lightness } = COLORS[color] ?? { hue: (color * 137) % 360, saturation: 55, lightness: 52 };
  return tones(hue, saturation, lightness);
}

/** A color as the board notation writes it. */
export const letterOf = (color: number): string => String.fromCharCode(65 + color);

export const colorName = (color: number): string => COLORS[color]?.name ?? `color ${letterOf(color)}`;

export const STEEL = tones(232, 16, 62);
export const GOLD = tones(42, 95, 56);
export const lightOf = (color: number | null): string => (color === null ? GOLD : tonesOf(color)).light;
export const INK = "#1b1140";
