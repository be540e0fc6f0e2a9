/** Runs the hooks of one point in the turn. Most lists are empty, and `for…of` would bloat each hot caller. */
export function runHooks<Game>(live: Game, hooks: readonly ((live: Game) => void)[]): void {
  for (let place = 0; place < hooks.length; place++) hooks[place]!(live);
}
