// What is hosted. The server and the page both import this file, so they have the same rules.
import { createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import firstHarvest from "../levels/01-first-harvest.json" with { type: "json" };
import fallingPairs from "../paced/falling-pairs.json" with { type: "json" };

export const GAMES = {
  level: createGame(firstHarvest),
  duel: createDuel(createGame(fallingPairs), { boards: "own", delayTicks: 60 }),
};

export type Kind = keyof typeof GAMES;

/** A room's id begins with its kind. */
export const kindOf = (id: string): Kind => (id.startsWith("duel-") ? "duel" : "level");
