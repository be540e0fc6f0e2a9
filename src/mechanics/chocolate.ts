import type { Mechanic } from "../engine/mechanic.js";

/** Breaks at one hit. After a move that broke none, it takes over one plain piece beside it. */
export const chocolate: Mechanic = {
  name: "chocolate",
  kinds: {
    chocolate: {
      layer: "piece",
      fixed: true,
      brittle: true,
      maxHits: 1,
      supplies: () => [{ kind: "chocolate" }],
      afterMove(context, tiles) {
        if (context.removed("chocolate") > 0) return;
        const prey = tiles
          .flatMap(({ at }) => context.neighbors(at))
          .filter((cell) => context.tileAt(cell)?.kind === "plain" && context.isMovable(cell));
        const taken = prey.length > 0 ? prey[context.draw(prey.length)] : undefined;
        if (taken) context.change(taken, { kind: "chocolate" });
      },
    },
  },
};
