import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";
import { drawCell, plainBeside } from "./take-over.js";

/**
 * A fixed piece that breaks at one hit. After a move that broke none, chocolate takes over one plain piece beside it.
 */
export const chocolate: Part = {
  name: "chocolate",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    chocolate: {
      layer: "piece",
      fixed: true,
      brittle: true,
      maxHits: 1,
      supplies: () => [{ kind: "chocolate" }],
      afterMove(context, tiles) {
        const { kind } = tiles[0]!.tile;
        if (context.removed(kind) > 0) return;
        const candidates = tiles.flatMap((placed) => plainBeside(context, placed));
        const taken = drawCell(context, candidates);
        if (taken) context.change(taken, { kind });
      },
    },
  },
};
