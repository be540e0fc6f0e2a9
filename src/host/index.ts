/**
 * A server holds the game, and clients play it. Both ends take and give JSON, and have no socket and no timer.
 *
 * @module tilefall/host
 */
export { asHosted } from "./as-hosted.js";
export { createGuest } from "./guest/create-guest.js";
export { createHost } from "./server/create-host.js";
export type * from "./types.js";
export { verifyHosted } from "./verify-hosted.js";
