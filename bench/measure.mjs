import { execFileSync } from "node:child_process";

/** CPU seconds, which other programs disturb less than they do the clock. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const WARM_UP_SECONDS = 0.4;
const ROUND_SECONDS = 0.1;
const ROUNDS = 5;

function time(run, work) {
  const began = cpuSeconds();
  const units = run(work);
  return { units, seconds: cpuSeconds() - began };
}

/** Runs until the compiler has had its chance, and returns how much work fills a round. */
function warmUp(run) {
  for (let work = 1, spent = 0; ;) {
    const { seconds } = time(run, work);
    spent += seconds;
    if (seconds < ROUND_SECONDS) work *= 2;
    else if (spent >= WARM_UP_SECONDS) return work;
  }
}

/**
 * Units a second of each `run(work)`, which returns the units that it did. All are warmed up before any is timed, and
 * then they take turns, so that neither their order nor a busy moment favors one. Each gets its best round.
 */
export function rates(runs) {
  const works = runs.map(warmUp);
  const best = runs.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    runs.forEach((run, place) => {
      const { units, seconds } = time(run, works[place]);
      best[place] = Math.max(best[place], units / seconds);
    });
  }
  return best;
}

/** Runs a module's text in a process of its own, and returns the JSON that it prints. */
export function runApart(script) {
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }));
}

/** Plays random legal moves through the public API. Returns `moves`. */
export function playAtRandom(game, moves) {
  let state = game.start(0);
  for (let played = 0, seed = 0, dice = 1; played < moves; played++) {
    while (state.status !== "playing") state = game.start(++seed);
    const legal = game.legalMoves(state);
    dice = (dice * 16807) % 2147483647;
    ({ state } = game.play(state, legal[dice % legal.length]));
  }
  return moves;
}

/** A run for `rates` that makes the moves of random games again, so that only `play` is timed. */
export function playAlone(game) {
  const games = [];
  for (let played = 0, dice = 1; played < 300;) {
    const first = game.start(games.length);
    const moves = [];
    for (let state = first; state.status === "playing" && moves.length < 50; played++) {
      const legal = game.legalMoves(state);
      dice = (dice * 16807) % 2147483647;
      moves.push(legal[dice % legal.length]);
      ({ state } = game.play(state, moves.at(-1)));
    }
    games.push({ first, moves });
  }
  return (work) => {
    let played = 0;
    for (let round = 0; round < work; round++) {
      for (const { first, moves } of games)
        played += moves.reduce((state, move) => game.play(state, move).state, first).movesPlayed;
    }
    return played;
  };
}

export const whole = (number) => Math.round(number).toLocaleString("en-US");
export const times = (ratio) => `${ratio.toFixed(2)}×`;
