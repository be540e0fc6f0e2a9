import type { Cell, Context, Mechanic } from "tilefall";

const hasHoney = (context: Context, at: Cell): boolean => context.tileAt(at, "floor")?.kind === "honey";

function spread(context: Context, cells: readonly Cell[]): void {
  // `place` replaces what is there, and other floors, such as jelly, have to be cleared first.
  for (const at of cells) if (!context.tileAt(at, "floor")) context.place(at, { kind: "honey" });
}

/**
 * A match with one tile on `honey` spreads it under all of them, and a special piece that fires from honey spreads it
 * wherever it hits. A goal counts the cells that it spreads to.
 */
export const honey: Mechanic = {
  name: "honey",
  kinds: { honey: { layer: "floor", indestructible: true, countsWhenPlaced: true } },
  onMatch(context, { cells }) {
    if (cells.some((at) => hasHoney(context, at))) spread(context, cells);
  },
  onBlast(context, { at, cells }) {
    if (hasHoney(context, at)) spread(context, cells);
  },
};
