// A drop: the piece lands, what sticks out is lost, and the next piece enters.
import { range } from "../support/chance.js";
import { drop } from "../support/words.js";
import { inReadingOrder, isEmpty, isMovable, squareAt } from "./board.js";
import { freeLoneHalves, partnerOf } from "./capsules.js";
import { tileOf } from "./kinds.js";
import { fallTicksOf, hasEntered } from "./lock.js";
import { aimed, fits, movePiece, place } from "./piece.js";
import { cellsOf, entryOf, shapeOf } from "./shapes.js";
import { letFall } from "./waves.js";

const entrySquares = ({ rows, level }) => rows.slice(0, shapeOf(level).entryRows).flat();

export const everyDrop = ({ rows, level, piece }) =>
  piece ? range(rows[0].length).flatMap((col) => range(shapeOf(level).ways).map((turns) => drop(col, turns))) : [];

export const reasonIn = (stance) => (typeof stance === "string" ? stance : undefined);
export const dropRejection = (game, move) => reasonIn(aimed(game, move));

function overflow(game, squares) {
  for (const square of squares) {
    game.turn.removed.push(square.piece.kind);
    square.piece = undefined;
    game.seen.push("overflow");
  }
}

export function makeDrop(game, move) {
  movePiece(game, aimed(game, move));
  game.piece = game.spun = undefined;
  letFall(game);
  const lost = game.level.hiddenRows ? entrySquares(game).filter(isMovable) : [];
  overflow(game, lost);
  if (lost.length > 0) letFall(game);
  return {};
}

/** Once the waves are over, half a capsule that is left in the entry is removed. */
export function removeStrayHalves(game) {
  const { rows, level, piece } = game;
  if (level.piece !== "capsule" || level.hiddenRows || piece) return;
  const entry = entrySquares(game);
  const isHalf = (square) => isMovable(square) && square.piece.kind === "plain";
  overflow(
    game,
    entry.filter((square) => isHalf(square) && !entry.includes(partnerOf(rows, square))),
  );
  freeLoneHalves(game);
}

function hasRoom(game) {
  const { rows, level } = game;
  const cells = cellsOf(level, entryOf(game));
  const firstSeen = rows[shapeOf(level).entryRows + (level.hiddenRows ?? 0)];
  if (level.hiddenRows) return isEmpty(firstSeen[cells[0].col]) && fits(game, entryOf(game));
  const isChoked = level.piece === "capsule" && cells.some(({ col }) => firstSeen[col].piece);
  return !isChoked && entrySquares(game).every(isEmpty);
}

/** The first piece of the queue enters, if none is in play and it has room. */
export function enterPiece(game) {
  const { rows, level, luck, movesPlayed, queue } = game;
  if (game.piece || !hasRoom(game)) return;
  const squares = cellsOf(level, entryOf(game)).map((cell) => squareAt(rows, cell));
  const letters = queue[0].replaceAll("/", "");
  const hasSpecial = level.pieceSpecial && (movesPlayed + 1) % level.pieceSpecial.every === 0;
  const tiles = squares.map((square, index) => {
    const color = "ABCDEF".indexOf(letters[squares.toSorted(inReadingOrder).indexOf(square)]);
    const kind = hasSpecial && index === 0 ? level.pieceSpecial.kind : "plain";
    return tileOf({ kind }, { id: luck.entering(square).id, color });
  });
  place(game, entryOf(game), tiles);
  const last = luck.lastInQueue();
  game.queue = [...queue.slice(1), level.pieces[movesPlayed + 3] ?? last];
  if (game.clock) game.clock.fallIn = fallTicksOf(game);
  hasEntered(game);
}
