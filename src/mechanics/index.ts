import type { Mechanic } from "../engine/mechanic.js";
import { bomb } from "./bomb.js";
import { boosters } from "./boosters.js";
import { chocolate } from "./chocolate.js";
import { colorBomb } from "./color-bomb.js";
import { countdown } from "./countdown.js";
import { crate } from "./crate.js";
import { disco } from "./disco.js";
import { fish } from "./fish.js";
import { icing } from "./icing.js";
import { ingredient } from "./ingredient.js";
import { jelly } from "./jelly.js";
import { lock } from "./lock.js";
import { rocket } from "./rocket.js";
import { spawner } from "./spawner.js";
import { stone } from "./stone.js";
import { striped } from "./striped.js";
import { wrapped } from "./wrapped.js";

/** End-of-move hooks run in this order, and the order is part of the rules: add to the end. */
export const builtInMechanics: readonly Mechanic[] = [
  striped,
  wrapped,
  colorBomb,
  fish,
  rocket,
  bomb,
  disco,
  jelly,
  lock,
  icing,
  crate,
  chocolate,
  stone,
  countdown,
  ingredient,
  spawner,
  boosters,
];
