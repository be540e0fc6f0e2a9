import * as fc from "fast-check";
import { createGame, listTiles, type Level, type State } from "tilefall";
import { arbPlaythrough } from "tilefall/testing";

/** This level would be no fun if the chocolate could swallow the board before the moves run out. */
export const level: Level = {
  preset: "saga",
  name: "Chocolate corner",
  board: { width: 6, height: 6 },
  colors: 5,
  moves: 10,
  goals: [{ kind: "chocolate" }],
  layers: [
    {
      rows: ["......", "......", "......", "......", "c.....", "cc...."],
      legend: { c: { kind: "chocolate" } },
    },
  ],
};

const chocolateOn = ({ board }: State): number =>
  listTiles(board).filter(({ tile }) => tile.kind === "chocolate").length;

/** Throws, with a short game that shows it, if chocolate can cover more than `most` cells. */
export function checkChocolate(most: number): void {
  const property = fc.property(arbPlaythrough(createGame(level)), ({ turns }) =>
    turns.every(({ state }) => chocolateOn(state) <= most),
  );
  fc.assert(property, { numRuns: 200, seed: 1 });
}
