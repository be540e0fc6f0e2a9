/**
 * Recording, verifying and sharing games, and undo.
 *
 * @module tilefall/replay
 */
export { createHistory, play, redo, seek, undo, type History, type HistoryOptions } from "./history.js";
export { decodeReplay, encodeReplay } from "./link.js";
export { record } from "./record.js";
export type { Replay } from "./replay.js";
export { verify, type Refusal, type Verdict, type VerifyOptions } from "./verify.js";
