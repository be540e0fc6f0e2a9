// Waves, until the board is at rest.
import { matches as matchesOf, openSquares, squareAt } from "./board.js";
import { settle } from "./falling.js";
import { leaveSpecials } from "./figures.js";
import { fire } from "./firing.js";
import { drawn } from "./game.js";
import { clearMatch, digUp, isLeaving, strike } from "./hits.js";
import { mergeLines } from "./merging.js";
import { refillAt } from "./spawners.js";

export const cascades = ({ input }) => !["tap", "link"].includes(input);

/** What the next wave has to do. `due` are the pieces that act by themselves. */
function workOn({ rows, level }, { matches = [], shots = [] } = {}) {
  const due = openSquares(rows).filter((square) => square.piece?.secondRadius || isLeaving(square));
  const found = cascades(level) ? matchesOf(rows, level.match) : matches;
  const all = level.match.merge ? mergeLines(rows, found) : found;
  return all.length + shots.length + due.length > 0 ? { matches: all, shots, due } : undefined;
}

function longestOf(matches) {
  const most = Math.max(...matches.map(({ cells }) => cells.length));
  return matches.filter(({ cells }) => cells.length === most);
}

/**
 * Matches clear, special pieces fire in the order in which they were hit, and then the new ones appear. The wave has its
 * `number`, its `points`, the squares that it `emptied`, the shots that it `fired` and the figures that `made` a piece.
 */
function clear(game, { matches, shots, due }) {
  const { rows, level, luck, turn } = game;
  const clearing = level.clears === "one" && matches.length > 0 ? [luck.tie(longestOf(matches))] : matches;
  const wave = {
    ...{ rows, level, luck, turn, number: ++turn.wave },
    // The player's special pieces fire as they were played, even if a match runs through them.
    hit: new Set(shots.flatMap(({ square, mate }) => (mate ? [square, mate] : [square]))),
    floorsHit: new Set(),
    covered: clearing.filter(({ cells }) => cells.every((cell) => squareAt(rows, cell).cover)),
    queue: [...shots],
    points: 0,
    letters: 0,
    emptied: new Set(),
    fired: [],
    made: [],
  };
  for (const match of clearing) clearMatch(wave, match);
  wave.queue.push(...due.map((square) => ({ struck: [square] })));
  for (const next of wave.queue) {
    if (next.struck) strike(wave, next.struck);
    else fire(wave, next);
  }
  leaveSpecials(
    wave,
    clearing.flatMap((match) => match.lines ?? [match]),
    turn.landed,
  );
  if (clearing.some(({ lines }) => lines)) game.seen.push("lines merged");
  digUp(wave);
  turn.landed = [];
  game.score += wave.points;
  for (const goal of game.goals) if (goal.kind === "mailbox") goal.left -= wave.letters;
  game.waves.push(wave);
}

/** `asked` has the matches and shots that a move asks for. */
export function runWaves(game, asked?) {
  const { rows, level } = game;
  const refill = (square, entry) => drawn(game, refillAt(game, square, entry));
  if (!workOn(game, asked)) settle(rows, level);
  if (!workOn(game, asked) && level.refill) settle(rows, level, refill);
  for (let work = workOn(game, asked); work; work = workOn(game)) {
    clear(game, work);
    settle(rows, level, refill);
  }
}
