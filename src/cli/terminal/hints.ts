// How a hinted move is put into words and pointed out. A type of move that is not listed is shown by its cells.
import { sceneOf } from "../../controller/scene.js";
import { draggedLine } from "../../gestures/drag.js";
import { findLanding, type Cell, type Move } from "../../index.js";
import type { Played } from "../outcome.js";
import { counted, printable } from "../output.js";
import { inWords } from "../tile-words.js";
import { arrowsOf } from "./trails.js";

export interface Hint {
  readonly move: Move;
  readonly words: string;
  /** Where the cursor goes. What is left out stays as it is. */
  readonly at?: Partial<Cell>;
  /** The cells to put in brackets, beside those of the cursor. */
  readonly marked?: readonly Cell[];
  /** The cells to go through, in order. */
  readonly trail?: readonly Cell[];
}

type Explain<Type extends Move["type"]> = (move: Move<Type>, played: Played) => Omit<Hint, "move">;

const WAYS = { row: ["left", "right"], column: ["up", "down"] };
const ORDINALS = ["first", "second", "third"];

const cellsLandedIn = (move: Move<"drop" | "place" | "shoot">, { game, state }: Played): Cell[] =>
  findLanding(game, state, move).map(({ to }) => to);

const HINTS: { readonly [Type in Move["type"]]?: Explain<Type> } = {
  swap: ({ from, to }) => ({ words: "swap the marked tiles", at: from, marked: [to] }),
  tap: (_, { game }) => ({ words: game.level.input === "tap" ? "clear the marked tiles" : "fire the marked piece" }),
  rotate: ({ direction }) => ({ words: `turn these four ${direction === "cw" ? "right" : "left"}` }),
  link: () => ({ words: "link the marked tiles" }),
  path: ({ cells }) => ({ words: `carry it ${arrowsOf(cells).slice(0, -1).join("")}` }),
  input: ({ cells, data = null }) => ({
    words: cells.length > 0 ? "pick the marked tiles" : printable(JSON.stringify(data)),
  }),
  shift: ({ axis, index, by }, played) => ({
    words: `drag the marked ${axis} ${WAYS[axis][Number(by > 0)]} by ${Math.abs(by)}`,
    at: axis === "row" ? { row: index } : { col: index },
    marked: draggedLine(played.state.board, { at: { col: index, row: index }, axis, offset: 0 }, sceneOf(played)),
  }),
  booster: ({ name, at, to }) => ({
    words: `use the ${inWords(name)}${at ? ` on the marked ${to ? "tiles" : "tile"}` : ""}`,
    marked: to && [to],
  }),
  custom: ({ name }) => ({ words: `play ${inWords(name)}` }),
  steer: ({ by }) => ({ words: `steer ${by < 0 ? "left" : "right"}` }),
  spin: ({ direction }) => ({ words: `spin it ${{ cw: "right", ccw: "left", half: "over" }[direction]}` }),
  lower: () => ({ words: "lower it" }),
  raise: () => ({ words: "raise the stack" }),
  drop: (move, played) => ({
    words: `${move.turns ? `spin ${counted(move.turns, "time")} and ` : ""}drop it where it is marked`,
    marked: cellsLandedIn(move, played),
  }),
  place: (move, played) => ({
    words: `place the ${ORDINALS[move.slot]} piece where it is marked`,
    marked: cellsLandedIn(move, played),
  }),
  shoot: (move, played) => ({ words: "shoot into the marked cell", marked: cellsLandedIn(move, played) }),
};

export function hintFor(move: Move, played: Played): Hint {
  const trail = "cells" in move ? move.cells : [];
  const at = "at" in move ? move.at : trail[0];
  const explain = HINTS[move.type] as Explain<Move["type"]> | undefined;
  return { move, words: "play where it is marked", at, trail, ...explain?.(move, played) };
}
