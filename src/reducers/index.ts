// Everything that works on a bare board and knows no game.
export { applyEvents, concatEvents } from "../board/apply-events.js";
export { isHole, listTiles, tileAt } from "../board/board.js";
export { TilefallError } from "../core/errors.js";
export { formatBoard, parseBoard } from "../board/notation.js";
export { terrainOf } from "../board/terrain.js";
export { clear } from "./clear.js";
export { compressColumns } from "./compress-columns.js";
export { findMatches } from "./find-matches.js";
export { floodSelect } from "./flood-select.js";
export { gravity } from "./gravity.js";
export { neighbors } from "./neighbors.js";
export { place } from "./place.js";
export { refill } from "./refill.js";
export { rotateQuad } from "./rotate-quad.js";
export { score } from "./score.js";
export { shiftColumnWrap, shiftRowWrap } from "./shift.js";
export { shuffle } from "./shuffle.js";
export { swap } from "./swap.js";
