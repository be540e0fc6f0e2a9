import type { Live } from "../live/live.js";

/** Runs the hooks of one point in the turn. Most lists are empty, and `for…of` would bloat each hot caller. */
export function runHooks(live: Live, hooks: readonly ((live: Live) => void)[]): void {
  for (let place = 0; place < hooks.length; place++) hooks[place]!(live);
}
