// A user's special piece combines as the built-in pieces of its family do.
import type { Kind } from "../../api/mechanic.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Catalog, Owned } from "../../kernel/contracts/catalog.js";

/** By rising rank: each family, and the kind that stands for it. */
const FAMILIES = ["line", "area", "fish", "color"];
const MODELS = ["rocketRow", "bomb", "fish", "colorBomb"];

function joinFamily(kind: Kind, rank: number, model: Kind): Kind {
  const own = kind.fire!;
  const fire: Kind["fire"] = (context, shot) => {
    const blast = own(context, shot);
    const other = shot.partner && context.kindOf(shot.partner);
    if (!other?.fire || blast.absorbs !== undefined || blast.carriesTo) return blast;
    // A line and an area combine only with the families up to their own, and the others with any special piece.
    const combines = rank >= FAMILIES.indexOf("fish") || FAMILIES.slice(0, rank + 1).includes(other.family ?? "");
    return combines ? model.fire!(context, shot) : blast;
  };
  return { ...kind, rank: kind.rank ?? rank, fire };
}

export function joinFamilies(kinds: Map<string, Owned<Kind>>, catalog: Catalog, problems: Problem[]): void {
  for (const [name, { item, owner, like }] of kinds) {
    const rank = FAMILIES.indexOf(item.family ?? "");
    if (rank < 0 || !item.fire || !catalog.level.mechanics.includes(owner.name)) continue;
    const model = kinds.get(MODELS[rank]!);
    if (model) kinds.set(name, { item: joinFamily(item, rank, model.item), owner, like });
    else {
      const message = `mechanics: ${name} combines as a ${MODELS[rank]!} does${catalog.adviceFor(MODELS[rank]!)}`;
      problems.push(conflict(["mechanics"], message));
    }
  }
}
