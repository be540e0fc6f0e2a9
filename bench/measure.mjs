/** CPU seconds, which other programs disturb less than they do the clock. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Units a second of `run(work)`, which returns the units that it did: the best of three runs of 0.2 s or more. */
export function rate(run) {
  const rates = [];
  for (let work = 1; rates.length < 3;) {
    const began = cpuSeconds();
    const units = run(work);
    const took = cpuSeconds() - began;
    if (took < 0.2) work *= 2;
    else rates.push(units / took);
  }
  return Math.max(...rates);
}

/** Plays random legal moves through the public API, and calls `hear` with each turn. Returns `moves`. */
export function playAtRandom(game, moves, hear) {
  let state = game.start(0);
  for (let played = 0, seed = 0, dice = 1; played < moves; played++) {
    while (state.status !== "playing") state = game.start(++seed);
    const legal = game.legalMoves(state);
    dice = (dice * 16807) % 2147483647;
    const turn = game.play(state, legal[dice % legal.length]);
    hear?.(turn);
    ({ state } = turn);
  }
  return moves;
}

export const whole = (number) => Math.round(number).toLocaleString("en-US");
export const times = (ratio) => `${ratio.toFixed(2)}×`;
