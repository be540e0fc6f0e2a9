// A board of each preset, partway through a bot's game.
import { createGame, type Game, type Level, type State } from "tilefall";
import { playGame } from "tilefall/bots";
import type { Marks } from "../playground/board/marks.js";
import { createPainter } from "../playground/board/painter.js";
import { stillOf } from "../playground/board/still.js";
import { landingMarks } from "../playground/board/well.js";
import { findEntry } from "../playground/catalog.js";
import { hintOf } from "../playground/play/hint.js";
import { sweepMarks } from "../playground/play/sweep.js";
import { canvasFor } from "./canvas.js";
import { figure, showSheet } from "./sheet.js";

const SEED = "docs";
/** A longer route would hide the board. */
const LONGEST_ROUTE = 6;

/** Each row's height in pixels, and how many moves are made in each of its games. */
const ROWS: readonly (readonly [number, Record<string, number>])[] = [
  [246, { matchThree: 3, "04-layer-cake": 3, "13-pie-shop": 5, hexSwap: 6, shaped: 2, dragMatch: 4 }],
  [222, { twist: 3, link: 3, orbs: 2, "12-rocket-launch": 4, collapse: 6, sameGame: 14 }],
  [254, { panels: 9, pairs: 22, capsules: 7, columns: 16, quadDrop: 34, sweep: 34, blocks: 8, bubbles: 5 }],
];

/** The first bottle is nearly empty. */
const levelOf = (id: string): Level => (id === "capsules" ? { preset: id, stage: 6 } : findEntry(id).level);

/** The next move, which shows how the game is played. */
function marksOf(game: Game, state: State): Marks {
  if (state.piece) return { ...landingMarks(game, state), ...sweepMarks(game, state, 0) };
  const { hinted, arrow, route, hintedGuide, hintedSlot } = hintOf(game, state, game.hint(state)).marks;
  if (state.hand) return { glowing: hinted, guide: hintedGuide, hintedSlot };
  return (arrow ?? route) ? { arrow, route: route?.slice(0, LONGEST_ROUTE) } : { preview: hinted };
}

function board(game: Game, maxMoves: number, height: number): HTMLElement {
  const { state } = playGame(game, { bot: "casual", skill: 0.3, seed: SEED, maxMoves });
  const { field, frame } = stillOf(game, state);
  const canvas = canvasFor(field, height);
  createPainter(canvas, field).draw(frame, marksOf(game, state));
  return figure(canvas, game.level.preset);
}

showSheet(
  "families",
  ROWS.map(([height, games]) =>
    Object.entries(games).map(([id, moves]) => board(createGame(levelOf(id)), moves, height)),
  ),
);
