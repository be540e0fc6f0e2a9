/**
 * Pure functions from pointer input to moves. They read no game: `play` decides whether a move is legal.
 *
 * @module tilefall/gestures
 */
export type { Sprite } from "../board/sprites.js";
export { type Drag, dragSprites, endDrag, moveDrag, startDrag } from "./drag.js";
export { cellAt, quadAt } from "./pixels.js";
export { selectTile, swipeTile } from "./swap.js";
export { extendLink, extendPath } from "./trail.js";
