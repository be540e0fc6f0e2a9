// A turn: the move, and then waves until the board is at rest. The oracle leaves out drop games, boosters, endings,
// chocolate, countdowns, spawners, belts, generators, and cascades that are long enough to be starved of refills.
import { matches as matchesOf, openSquares } from "./board.js";
import { settle } from "./falling.js";
import { leaveSpecials } from "./figures.js";
import { fire } from "./firing.js";
import { clearMatch, digUp, isLeaving, nudge } from "./hits.js";
import { makeMove } from "./moves.js";

/** What the next wave has to do. `due` are the pieces that act by themselves. */
function workOn(rows, level, { matches = [], shots = [], landed = [] } = {}) {
  const due = openSquares(rows).filter((square) => square.piece?.secondRadius || isLeaving(square));
  const all = level.input === "tap" ? matches : matchesOf(rows, level.match);
  return { matches: all, shots, landed, due, isAny: all.length + shots.length + due.length > 0 };
}

function longestOf(matches) {
  const most = Math.max(...matches.map(({ cells }) => cells.length));
  return matches.filter(({ cells }) => cells.length === most);
}

/** Matches clear, special pieces fire in the order in which they were hit, and then the new ones appear. */
function clear(setting, { matches, shots, landed, due }) {
  const wave = {
    ...setting,
    // The player's special pieces fire as they were played, even if a match runs through them.
    hit: new Set(shots.flatMap(({ square, mate }) => (mate ? [square, mate] : [square]))),
    floorsHit: new Set(),
    queue: [...shots],
    points: 0,
    letters: 0,
    emptied: new Set(),
    fired: [],
    made: [],
  };
  const clearing = wave.level.clears === "one" && matches.length > 0 ? [wave.luck.tie(longestOf(matches))] : matches;
  for (const match of clearing) clearMatch(wave, match);
  wave.queue.push(...due.map((square) => ({ square, isDue: true })));
  for (const next of wave.queue) {
    if (next.isDue) nudge(wave, next.square);
    else fire(wave, next);
  }
  leaveSpecials(wave, clearing, landed);
  digUp(wave);
  return wave;
}

/**
 * Plays a legal move in place, and asks `luck` for what is left to chance. Returns the waves that cleared something, each
 * with its `number`, its `points`, the squares that it `emptied`, the shots that it `fired` and the figures that `made` a
 * special piece.
 */
export function play(rows, level, move, luck) {
  const made = makeMove(rows, level, move);
  let number = 0;
  if (!workOn(rows, level, made).isAny) settle(rows, level);
  if (!workOn(rows, level, made).isAny && level.refill) {
    // Refills cannot be foreseen, so they use up wave 1, which is what a preview shows.
    settle(rows, level, (square) => {
      number = 1;
      return luck.refill(square);
    });
  }

  const waves = [];
  for (let work = workOn(rows, level, made); work.isAny; work = workOn(rows, level)) {
    waves.push(clear({ rows, level, luck, number: ++number, matchesSoFar: waves.at(-1)?.matchesSoFar ?? 0 }, work));
    settle(rows, level, luck.refill);
  }
  return waves;
}
