// All that a model knows of a level: two figures from the games of each of two quick bots.
import type { Report } from "../../bots/index.js";
import type { Game } from "../../index.js";
import { hasAim } from "../report/result.js";
import { mean } from "./statistics.js";

export const MODEL_BOTS = ["random", "greedy"] as const;
export const FIGURE_NAMES = ["randomOdds", "randomMargin", "greedyOdds", "greedyMargin"] as const;

export type ModelBot = (typeof MODEL_BOTS)[number];
type FigureName = (typeof FIGURE_NAMES)[number];

/** Each is higher for an easier level. */
export type Figures = Readonly<Record<FigureName, number>>;

/** Added to the shares won and lost. Near 0% and 100% a bot's luck would otherwise outweigh all else. */
const CUSHION = 0.05;
/** Makes a margin about as large as the odds, so that the fit can hold all weights back alike. */
const MARGIN_SCALE = 2;

export function eachFigure<Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueOf(name)])) as Record<FigureName, Value>;
}

/** Has each bot play a level. `null` if the level has nothing to win. */
export async function measureFigures(game: Game, play: (bot: ModelBot) => Promise<Report>): Promise<Figures | null> {
  // With no aim, only an emptied board or a mechanic wins a game. Endless games would take long to show that.
  if (!hasAim(game) && game.level.refill && game.mechanics.length === 0) return null;
  const [random, greedy] = [await play("random"), await play("greedy")];
  if (!hasAim(game) && random.wins + greedy.wins === 0) return null;
  const figures = {
    randomOdds: odds(random),
    randomMargin: MARGIN_SCALE * margin(game, random),
    greedyOdds: odds(greedy),
    greedyMargin: MARGIN_SCALE * margin(game, greedy),
  };
  // Short enough to read in a baseline.
  return eachFigure((name) => Number(figures[name].toFixed(3)));
}

function odds({ winRate }: Report): number {
  return Math.log((winRate + CUSHION) / (1 - winRate + CUSHION));
}

/**
 * The share of the level that a bot had to spare, up to 1, or fell short by, down to -1. It still tells levels apart
 * where the bot wins every game or none.
 */
function margin(game: Game, report: Report): number {
  const { target, goals } = game.level;
  const ofScore = target === null ? 0 : scoreMargin(target, report);
  // Goals end a game as soon as the target is met too, so the score can then only fall short.
  return goals.length === 0 ? ofScore : Math.max(-1, goalMargin(game, report) + Math.min(0, ofScore));
}

function scoreMargin(target: number, { scorePercentiles }: Report): number {
  const median = Math.max(0, scorePercentiles[50] ?? 0);
  return (median - target) / Math.max(median, target, 1);
}

function goalMargin(game: Game, { games, winRate, totalMoves, goalsLeft, samples }: Report): number {
  // A goal such as "all jelly" has its count only once a board is dealt.
  const { goals } = game.start(samples[0]?.seed ?? 1);
  const undone = mean(goalsLeft.map(({ meanLeft }, goal) => meanLeft / Math.max(goals[goal]?.count ?? 0, meanLeft, 1)));
  const { moves } = game.level;
  const spare = moves ? Math.max(0, 1 - totalMoves / games / moves) : 0;
  return winRate * spare - (1 - winRate) * undone;
}
