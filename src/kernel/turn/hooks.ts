/** Runs the hooks of one point in the turn. Most lists are empty, and `for…of` would bloat each hot caller. */
export function runHooks<Game, First = never, Second = never>(
  live: Game,
  hooks: readonly ((live: Game, first: First, second: Second) => void)[],
  first?: First,
  second?: Second,
): void {
  for (let place = 0; place < hooks.length; place++) hooks[place]!(live, first!, second!);
}
