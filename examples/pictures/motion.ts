// Four paced games side by side, for a film. Each plays its own hints, without waiting for the tiles to rest.
import { createGame, type Level } from "tilefall";
import { playGame } from "tilefall/bots";
import { createController } from "tilefall/controller";
import { createPainter } from "../playground/board/painter.js";
import { stillOf } from "../playground/board/still.js";
import { findEntry } from "../playground/catalog.js";
import { canvasFor } from "./canvas.js";
import { figure, showSheet } from "./sheet.js";

const HEIGHT = 260;

interface Take {
  readonly level: Level;
  /** How many moves a bot makes before the film begins. */
  readonly lead: number;
  readonly msBetweenMoves: number;
}

const TAKES: readonly Take[] = [
  { level: findEntry("rocket-rush").level, lead: 1, msBetweenMoves: 800 },
  { level: { preset: "pairs", pace: true }, lead: 18, msBetweenMoves: 700 },
  { level: { preset: "bubbles", pace: true }, lead: 2, msBetweenMoves: 900 },
  { level: { preset: "blocks", pace: true }, lead: 5, msBetweenMoves: 750 },
];

function roll({ level, lead, msBetweenMoves }: Take): { element: HTMLElement; advance: (ms: number) => void } {
  const game = createGame(level);
  const { state } = playGame(game, { bot: "casual", skill: 0.1, seed: "docs", maxMoves: lead });
  const { field } = stillOf(game, state);
  const canvas = canvasFor(field, HEIGHT);
  const painter = createPainter(canvas, field);
  const controller = createController(game, state, { tileSize: 1 });
  let waited = msBetweenMoves / 2;
  return {
    element: figure(canvas, game.level.preset),
    advance(ms) {
      waited += ms;
      const move = waited >= msBetweenMoves && game.hint(controller.state);
      if (move && controller.play(move).ok) waited = 0;
      painter.draw(controller.advance(ms));
    },
  };
}

const games = TAKES.map(roll);
showSheet("families", [games.map(({ element }) => element)]);

/** Draws the next frame. */
export function advance(ms: number): void {
  for (const game of games) game.advance(ms);
}
