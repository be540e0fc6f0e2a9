import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/hooks.js";

/** Breaks at one hit. After a move that broke none, it takes over one plain piece beside it. */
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
        const prey = tiles
          .flatMap((placed) => context.cellsOf(placed))
          .flatMap((cell) => context.neighbors(cell))
          .filter((cell) => context.tileAt(cell)?.kind === "plain" && context.isMovable(cell));
        const taken = prey.length > 0 ? prey[context.draw(prey.length)] : undefined;
        if (taken) context.change(taken, { kind });
      },
    },
  },
};
