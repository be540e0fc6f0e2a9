import { sameJson } from "../core/json.js";
import type { Board } from "../core/types.js";
import type { Game, StartOptions } from "../engine/game.js";
import type { FullLevel } from "../engine/level.js";
import { fillLevel } from "../levels/fill.js";
import { formatBoard, listTiles } from "../reducers/index.js";

/** Code that plays a game again, ready to paste into a test, with a board as a comment below it. */
export function printGame(
  game: Game,
  played: StartOptions & { readonly seed: number; readonly moves: readonly unknown[] },
  title: string,
  board?: Board,
): string {
  const { seed, boosters = {}, moves } = played;
  const mechanics = game.mechanics.length > 0 ? ", mechanics" : "";
  const options = Object.keys(boosters).length > 0 ? `, ${JSON.stringify({ boosters })}` : "";
  return [
    `const game = createGame(${JSON.stringify(shorten(game.level))}${mechanics});`,
    `let state = game.start(${seed}${options});`,
    "const moves = [",
    ...moves.map((move) => `  ${JSON.stringify(move)},`),
    "];",
    "for (const move of moves) state = game.play(state, move).state;",
    ...(board ? [`${title}:`, ...printBoard(board)].map((line) => `// ${line}`) : []),
  ].join("\n");
}

/** The level as a person would write it, without the fields that would be filled in anyway. */
function shorten(level: FullLevel): object {
  const { preset, stage, input } = level;
  // The defaults of other fields depend on the stage and the input.
  const fitting: Record<string, unknown> = { ...fillLevel({ preset, stage, input }) };
  const defaults = { ...fitting, stage: 1, input: fillLevel({ preset }).input } as typeof fitting;
  return {
    preset,
    ...Object.fromEntries(Object.entries(level).filter(([name, value]) => !sameJson(value, defaults[name]))),
  };
}

/** The notation shows colors alone, so the other kinds are listed under it. */
function printBoard(board: Board): string[] {
  const places = new Map<string, string>();
  for (const { tile, at } of listTiles(board)) {
    if (tile.kind !== "plain") places.set(tile.kind, `${places.get(tile.kind) ?? ""} ${at.col},${at.row}`);
  }
  return [...formatBoard(board).split("\n"), ...[...places].map(([kind, cells]) => `${kind} at${cells}`)];
}
