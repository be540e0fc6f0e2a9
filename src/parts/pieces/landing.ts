import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { VisibleState } from "../../api/state.js";
import { tileOn } from "../../board/tiles.js";
import { EventLog, type GameEvent } from "../../core/events.js";
import type { Cell, Tile } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { borrowLoaded, giveBack } from "../../kernel/live/pool.js";
import { checkState } from "../../kernel/live/save.js";
import { readSafely } from "../../kernel/moves/read-move.js";
import { takeUp } from "../../kernel/turn/take-up.js";
import { rulesOf } from "../../kernel/wrappers.js";
import { pieceCells } from "../falling/piece.js";

/** One tile that a move adds to the board or lets go of, and the cell in which it would land. */
export interface Landing {
  /** The tile as it would lie on the board. */
  readonly tile: Tile;
  /**
   * Where the tile starts. That is a falling piece's present cell, the launcher below the board, or `to` for a placing.
   */
  readonly from: Cell;
  readonly to: Cell;
  /** For a shot, the points where it starts, bounces and stops, as in its `spawned` event. */
  readonly corners?: GameEvent<"spawned">["corners"];
}

function landingsOf(live: Live, move: Move): Landing[] {
  const { grid, rules } = live;
  const held = pieceCells(live).map((cell) => ({ id: grid.ids[cell]!, from: grid.at(cell) }));
  const { events } = (grid.log = new EventLog());
  live.resetTurn();
  takeUp(live, rules.input.make(live, move));
  const added = events.flatMap((event) => {
    if (event.type !== "spawned") return [];
    const { tile, at, from = at, corners } = event;
    return { id: tile.id, from, ...(corners && { corners }) };
  });
  return [...held, ...added].map(({ id, ...way }) => {
    const cell = grid.ids.indexOf(id);
    return { tile: tileOn(grid, cell)!, ...way, to: grid.at(cell) };
  });
}

/**
 * Where a drop, a placing or a shot would put each of its tiles, before anything clears. None if there is no piece, or
 * if `play` would reject the move. It does not read the generator.
 *
 * @param move - A drop straight down, unless given.
 * @example
 * ```ts
 * for (const { tile, to } of findLanding(game, state)) drawGhost(tile, to);
 * ```
 */
export function findLanding(
  game: Game,
  state: VisibleState,
  move: Move<"drop" | "place" | "shoot"> = { type: "drop" },
): Landing[] {
  const rules = rulesOf(game);
  const { input } = rules;
  checkState(rules, state);
  const read = readSafely(move, (value) => input.read(value));
  if (!read || !input.traits.fillsBoard || state.status !== "playing") return [];
  const live = borrowLoaded(rules, state);
  return giveBack(live, input.refuse(live, read) === undefined ? landingsOf(live, read) : []);
}
