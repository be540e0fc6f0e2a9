/**
 * Joins a controller to an element of a page: its pointers, its keys, its frames and a screen reader. It draws nothing.
 *
 * @module tilefall/dom
 */
export { attach } from "./attach.js";
export type { AttachOptions, Words } from "./types.js";
