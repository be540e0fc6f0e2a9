// Every state that a game returns must open again, so a move that would take one past the limits of a save does not stand.
import type { Rejection } from "../../api/moves.js";
import { MAX_SIZE, sizeOfJson } from "../../core/json.js";
import type { Live } from "./live.js";

/** Ids are 32-bit integers, and this leaves room for any one move. */
export const MAX_ID = 0x40000000;
export const MAX_REASON = 1_000_000;

/** More than a state's generator and the names of its board's fields take. */
const OVERHEAD = 1000;
/** What a cell takes, and the key of a tile. */
const SLOT = 8;

/** At least what `restore` will count, without making the state. */
function sizeOfSave({ grid, rules, saved }: Live): number {
  let size = OVERHEAD + SLOT * grid.width * grid.height + sizeOfJson(saved) + sizeOfJson(grid.geometry.terrain);
  for (const layer of grid.usedLayers) {
    const tiles = grid.tilesOn(layer);
    // A tile lies in `state.board.tiles`.
    for (const cell of rules.cells) if (tiles[cell]) size += SLOT + sizeOfJson(tiles[cell], 3);
  }
  return size;
}

/** Why the game cannot be saved as it is. Throws `bad-mechanic` where that is no matter of size. */
export function refuseUnsavable(live: Live): Rejection | undefined {
  const { grid, rules, saved } = live;
  const { score, movesPlayed, movesLeft, ticks = 0 } = saved;
  const largest = Math.max(Math.abs(score), movesPlayed, movesLeft ?? 0, ticks);
  if (grid.nextId > MAX_ID || largest > Number.MAX_SAFE_INTEGER) return "too-large";
  if (!rules.mayOutgrowSave) return undefined;
  for (const keeper of rules.keepers) keeper.audit?.(live);
  const fits = saved.goals.every(({ left }) => left <= Number.MAX_SAFE_INTEGER) && sizeOfSave(live) <= MAX_SIZE;
  return fits ? undefined : "too-large";
}
