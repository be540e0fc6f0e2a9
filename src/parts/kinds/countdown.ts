import type { Context } from "../../api/context.js";
import type { Booster } from "../../api/mechanic.js";
import { fields, flawOf, whole } from "../../core/schema.js";
import type { Cell, CountdownTile, Json, Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";

const MOST_MOVES = 1e9;

const movesOf = (data: Json | undefined): number => (data as { moves: number }).moves;

/** Whether there is a tile and its kind is `countdown`, so that its `data.moves` needs no cast. */
export const isCountdown = (tile: Tile | undefined): tile is CountdownTile => tile?.kind === "countdown";

/** A colored piece that counts the moves down, and loses the game if it reaches 0. */
export const countdown: Part = {
  name: "countdown",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    countdown: {
      layer: "piece",
      colored: true,
      data: { moves: 10 },
      checkData: (data) => flawOf(fields({ moves: whole(0, MOST_MOVES) }), data, "data"),
      deadline: movesOf,
      afterMove(context, tiles) {
        for (const { tile, at } of tiles) {
          const moves = Math.max(movesOf(tile.data) - 1, 0);
          context.change(at, { data: { moves } });
          if (moves === 0) context.lose("countdown");
        }
      },
    },
  },
};

const countdownCells = (context: Context): Cell[] =>
  context.cells().filter((at) => context.isLike(context.tileAt(at), "countdown"));

/** The booster that adds 5 to every countdown. */
export const defuse: Booster = {
  cells: 0,
  rescues: ["countdown"],
  check: (context) => (countdownCells(context).length > 0 ? undefined : "blocked"),
  use(context) {
    for (const at of countdownCells(context)) {
      context.change(at, { data: { moves: Math.min(movesOf(context.tileAt(at)!.data) + 5, MOST_MOVES) } });
    }
  },
};
