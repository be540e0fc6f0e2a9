/**
 * Recording, verifying and sharing games, and undo.
 *
 * @module tilefall/replay
 */
export type { Refusal } from "./claim.js";
export { createHistory, play, redo, seek, undo, type History, type HistoryOptions } from "./history.js";
export { decodeReplay, encodeReplay } from "./link.js";
export { record, type RecordOptions } from "./record.js";
export type { Replay } from "./replay.js";
export { verify, type Verdict, type VerifyOptions } from "./verify.js";
