/**
 * Turns events into positions over time, so that a front-end only samples and draws. No timer, DOM or renderer.
 *
 * @module tilefall/timeline
 */
export type { Sprite } from "../board/sprites.js";
export { buildTimeline } from "./build.js";
export { type Burst, type BurstOptions, pointBurst } from "./burst.js";
export type { Easing } from "./easings.js";
export type { Motion, TimelineOptions } from "./options.js";
export { sample } from "./sample.js";
export type { ActiveBlast, BlastHead, Cue, Frame, Timeline, ViewBox } from "./types.js";
