// The runs that give a level's figures.
import type { Report } from "../../bots/index.js";
import type { Game } from "../../index.js";
import type { RunOptions, Simulate } from "../report/play-levels.js";
import { measureFigures, MODEL_BOTS, type Figures, type ModelBot } from "./figures.js";

/** The games that each of a model's bots plays on a level. */
export type Sample = Pick<RunOptions, "games" | "seed">;

function isSameRun(run: RunOptions | undefined, bot: ModelBot, { games, seed }: Sample): boolean {
  return run?.bot === bot && run.games === games && run.seed === seed && run.maxMoves === undefined;
}

/** How many games the figures take, beside those of a run that is played anyway. */
export function gamesForFigures(sample: Sample, anyway?: RunOptions): number {
  return MODEL_BOTS.filter((bot) => !isSameRun(anyway, bot, sample)).length * sample.games;
}

/** A run that was `played` already is not played again, if it is one of those that the figures take. */
export function playForFigures(
  game: Game,
  { games, seed }: Sample,
  simulate: Simulate,
  played?: { readonly run: RunOptions; readonly report: Report },
): Promise<Figures | null> {
  return measureFigures(game, async (bot) =>
    played && isSameRun(played.run, bot, { games, seed }) ? played.report : simulate(game.level, { bot, games, seed }),
  );
}
