// Everything that works on a bare board and knows no game.
export { applyEvents, concatEvents } from "../core/apply-events.js";
export { isHole, listTiles, tileAt } from "../core/board.js";
export { TilefallError } from "../core/errors.js";
export { formatBoard, parseBoard } from "../notation/board.js";
export { clear } from "./clear.js";
export { compressColumns } from "./compress-columns.js";
export { findMatches } from "./find-matches.js";
export { floodSelect } from "./flood-select.js";
export { gravity } from "./gravity.js";
export { place } from "./place.js";
export { rotateQuad } from "./rotate-quad.js";
export { shiftColumnWrap, shiftRowWrap } from "./shift.js";
export { swap } from "./swap.js";
