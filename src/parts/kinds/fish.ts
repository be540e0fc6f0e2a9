import type { Blast, Shot } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { BasicContext } from "../context/basic.js";
import { firing } from "../specials/firing.js";
import { chooseTargets } from "../specials/target.js";

/** A fish's blast: one cell, to which a special partner is carried, or three cells with another of its family. */
export function swim(context: BasicContext, { partner }: Shot): Blast {
  const isSchool = partner !== undefined && context.kindOf(partner).family === "fish";
  const cells = chooseTargets(context, isSchool ? 3 : 1);
  return isSchool ? { cells, absorbs: true } : { cells, carriesTo: cells[0] };
}

/** A colored piece that hits one cell elsewhere. It carries a special partner there, and two fish hit three cells. */
export const fish: Part = {
  name: "fish",
  isPart: true,
  needs: [firing],
  kinds: { fish: { layer: "piece", colored: true, family: "fish", rank: 2, fire: swim } },
};
