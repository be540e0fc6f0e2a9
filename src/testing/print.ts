import { startOf, type Game, type StartOptions } from "../api/game.js";
import { sameJson } from "../core/json.js";
import type { Board, Cell } from "../core/types.js";
import { findRules } from "../kernel/wrappers.js";
import { formatBoard, listTiles } from "../reducers/index.js";

export const printCell = ({ col, row }: Cell): string => `${col},${row}`;

/** Code that plays a game again, ready to paste into a test, with a board as a comment below it. */
export function printGame(
  game: Game,
  played: StartOptions & { readonly seed: number; readonly moves: readonly unknown[] },
  title: string,
  board?: Board,
): string {
  const { seed, moves } = played;
  const start = Object.entries<object | number>({ ...startOf(played) }).filter(
    ([, given]) => typeof given === "number" || Object.keys(given).length > 0,
  );
  const mechanics = game.mechanics.length > 0 ? ", mechanics" : "";
  const options = start.length > 0 ? `, ${JSON.stringify(Object.fromEntries(start))}` : "";
  return [
    `const game = createGame(${JSON.stringify(shorten(game))}${mechanics});`,
    `let state = game.start(${seed}${options});`,
    "const moves = [",
    ...moves.map((move) => `  ${JSON.stringify(move)},`),
    "];",
    "for (const move of moves) state = game.play(state, move).state;",
    ...(board ? [`${title}:`, ...printBoard(board)].map((line) => `// ${line}`) : []),
  ].join("\n");
}

/** The level as a person would write it, without the fields that would be filled in anyway. */
function shorten(game: Game): object {
  const { level } = game;
  const factory = findRules(game)?.factory;
  if (!factory) return level;
  const { preset, stage, input } = level;
  // The defaults of other fields depend on the stage and the input.
  const fitting: Record<string, unknown> = { ...factory.fill({ preset, stage, input }) };
  const defaults = { ...fitting, stage: 1, input: factory.fill({ preset }).input } as typeof fitting;
  return {
    preset,
    ...Object.fromEntries(Object.entries(level).filter(([name, value]) => !sameJson(value, defaults[name]))),
  };
}

/** The notation shows colors alone, so the other kinds are listed under it. */
function printBoard(board: Board): string[] {
  const places = new Map<string, string>();
  for (const { tile, at } of listTiles(board)) {
    if (tile.kind !== "plain") places.set(tile.kind, `${places.get(tile.kind) ?? ""} ${printCell(at)}`);
  }
  return [...formatBoard(board).split("\n"), ...Array.from(places, ([kind, cells]) => `${kind} at${cells}`)];
}
