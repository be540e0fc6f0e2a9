// The option `specials` of `start`: pieces that the player brings to the board.
import type { StartOptions } from "../../api/game.js";
import type { FullLevel, TileSpec } from "../../api/level.js";
import { looseCells, setTile, tileOn } from "../../board/tiles.js";
import { TilefallError } from "../../core/errors.js";
import { scramble } from "../../core/rng.js";
import { anything, either, fields, flawOf, list, text } from "../../core/schema.js";
import type { Json } from "../../core/types.js";
import { isPlayable } from "../../kernel/deal/playable.js";
import { changeTile, pieceProblem } from "./make-tile.js";
import { startGoals } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { isMatched } from "../../reducers/shapes.js";

type StartingPiece = Pick<TileSpec, "kind" | "data">;

/** A piece that is given is as strong as one that is earned. */
function earnedDataOf({ specials }: FullLevel, kind: string): Json | undefined {
  return specials.find((rule) => [rule.kind].flat().includes(kind))?.data;
}

function refuse(message: string): never {
  throw new TilefallError("bad-argument", message);
}

/** Turns a piece into one of this kind, unless that would make a match or, with `keepsMove`, leave no move. */
function tryCell(live: Live, cell: number, piece: StartingPiece, keepsMove: boolean): boolean {
  const { grid, rules } = live;
  const plain = tileOn(grid, cell)!;
  setTile(grid, cell, "piece", changeTile(rules.catalog, plain, piece));
  const matches = rules.cascades && isMatched(grid, rules.shapes, cell);
  if (!matches && (!keepsMove || isPlayable(live))) return true;
  setTile(grid, cell, "piece", plain);
  return false;
}

/**
 * Puts a special piece in the first of `cells` that will do, and returns its place in that list, or -1. It takes the
 * board's last legal move away only if no other cell will do.
 */
function placeOne(live: Live, cells: readonly number[], piece: StartingPiece): number {
  const find = (keepsMove: boolean): number => cells.findIndex((cell) => tryCell(live, cell, piece, keepsMove));
  const place = isPlayable(live) ? find(true) : -1;
  return place < 0 ? find(false) : place;
}

export function placeSpecials(live: Live, { specials }: StartOptions): void {
  if (specials === undefined) return;
  const { grid, rules, saved } = live;
  const flaw = flawOf(list(either(text(), fields({ kind: text() }, { data: anything }))), specials, "specials");
  if (flaw) refuse(flaw);
  if (specials.length === 0) return;
  const cells = scramble(
    looseCells(grid).filter((cell) => grid.keys[cell]! >= 0),
    () => live.random.float(),
  );
  for (const [index, special] of specials.entries()) {
    const { kind, data }: StartingPiece = typeof special === "object" ? special : { kind: special };
    const piece = { kind, data: data ?? (rules.rulings.omitsData ? undefined : earnedDataOf(rules.level, kind)) };
    const problem = pieceProblem(rules.catalog, piece);
    const place = problem ? -1 : placeOne(live, cells, piece);
    if (place < 0) refuse(`specials[${index}]: ${problem ?? `the board has no plain piece left for ${kind}`}`);
    cells.splice(place, 1);
  }
  saved.goals = startGoals(live);
}
