// Each input has its `candidates`, the `rejection` of one if it is not legal, and a way to `make` one. That returns the
// matches and shots that the move asks for, and the squares that the player's tiles landed on.
import { dropRejection, everyDrop, makeDrop } from "./drop.js";
import { linkRejection, makeLink, shortestLinks } from "./link.js";
import * as simple from "./moves.js";
import { makePath, pathRejection, shortestPaths } from "./path.js";
import { everySlide, makeSlide, slideRejection } from "./slide.js";

const SIMPLE = { candidates: simple.candidates, rejection: simple.rejection, make: simple.makeMove };

const INPUTS = {
  slide: { candidates: everySlide, rejection: slideRejection, make: makeSlide },
  drop: { candidates: everyDrop, rejection: dropRejection, make: makeDrop },
  link: { candidates: shortestLinks, rejection: linkRejection, make: makeLink },
  path: { candidates: shortestPaths, rejection: pathRejection, make: makePath },
};

const inputOf = ({ level }, move?) => (move?.type === "tap" ? SIMPLE : (INPUTS[level.input] ?? SIMPLE));

export const rejection = (game, move) => inputOf(game, move).rejection(game, move);
export const makeMove = (game, move) => inputOf(game, move).make(game, move);

export function candidates(game) {
  const { input, tapSpecials } = game.level;
  return [...inputOf(game).candidates(game), ...(tapSpecials && input !== "tap" ? simple.everyTap(game) : [])];
}

/** Of links and paths, only the shortest. */
export function legalMoves(game) {
  const legal = candidates(game).filter((move) => rejection(game, move) === undefined);
  return game.level.input === "tap" ? simple.distinctTaps(game, legal) : legal;
}

/** Whether some long path matches is more than the oracle can search, so there it takes the kernel's word. */
export function hasMove(game) {
  if (candidates(game).some((move) => rejection(game, move) === undefined)) return true;
  return game.level.input === "path" && game.level.mustMatch && !game.luck.isStuck;
}
