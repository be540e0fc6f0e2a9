import type { FullLevel } from "../level.js";
import { drop } from "./drop.js";
import type { Input } from "./input.js";
import { rotate } from "./rotate.js";
import { shift } from "./shift.js";
import { swap } from "./swap.js";
import { tap } from "./tap.js";

export function inputNamed(name: FullLevel["input"]): Input {
  return { swap, tap, shift, rotate, drop }[name];
}
