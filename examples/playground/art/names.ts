import { numberOn } from "./badge.js";
import { colorName } from "./palette.js";
import type { Look } from "./pen.js";
import { boxColorOf } from "./props.js";

/** Turns a name such as `stripedRow` into words. */
export const words = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** What a tile is, for people who do not see it. */
export function describe(look: Look): string {
  const shown = look.color ?? boxColorOf(look);
  const color = shown === undefined ? "" : colorName(shown);
  const kind = look.kind === "plain" ? "" : words(look.kind);
  return [color, kind, numberOn(look)].filter(Boolean).join(" ") || "tile";
}
