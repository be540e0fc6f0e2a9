// The table of endings in docs/rules.md. The oracle knows only goals with no count, and one for mailboxes.
import { LAYERS } from "./board.js";
import { enterPiece, removeStrayHalves } from "./drop.js";
import { piecesLeft, squaresWith } from "./game.js";
import { hasMove } from "./inputs.js";
import { WIN_BONUSES } from "./bonuses.js";
import { updateLock } from "./lock.js";
import { raise } from "./rise.js";

/** A big tile is one tile. */
const countOf = (tiles) => new Set(tiles.map(({ id }) => id)).size;

function meetsGoals(game) {
  for (const goal of game.goals.filter(({ kind }) => kind !== "mailbox")) {
    goal.left = countOf(LAYERS.flatMap((layer) => squaresWith(game, goal.kind, layer).map((square) => square[layer])));
  }
  return game.goals.every(({ left }) => left === 0);
}

function standing(game) {
  const { goals, target } = game.level;
  if (goals.length === 0 && target === null) return "over";
  return meetsGoals(game) && game.score >= (target ?? 0) ? "won" : "lost";
}

export const hasWon = (game) => game.goals.length > 0 && standing(game) === "won";

export function end(game, reason, status = standing(game)) {
  const facts = { pieces: countOf(piecesLeft(game)), moves: game.movesLeft ?? 0 };
  if (status === "won") game.score += WIN_BONUSES[game.level.scoring]?.(facts) ?? 0;
  Object.assign(game, { status, reason });
  game.seen.push(`ended by ${reason}`);
}

const isDrop = ({ level }) => level.input === "drop";
const isCleared = (game) => !game.level.refill && !game.level.rise && !isDrop(game) && piecesLeft(game).length === 0;

function goOn(game) {
  if (isDrop(game)) enterPiece(game);
  updateLock(game);
  if (hasMove(game)) return;
  if (game.level.rise && !isDrop(game)) {
    game.seen.push("row for want of a move");
    raise(game);
    testEndings(game);
  } else end(game, "stuck");
}

export function testEndings(game) {
  removeStrayHalves(game);
  const { movesLeft, turn } = game;
  const isSaved = turn.hasRunOut && movesLeft === 0 && standing(game) === "won";
  if (isSaved) game.seen.push("won as a countdown ran out");
  if (hasWon(game)) end(game, "goals");
  else if (isCleared(game)) end(game, "cleared", meetsGoals(game) ? "won" : "lost");
  else if (turn.hasRunOut && !isSaved) end(game, "countdown", "lost");
  else if (turn.isToppedOut) end(game, "topped-out");
  else if (movesLeft === 0) end(game, "out-of-moves");
  else goOn(game);
}
