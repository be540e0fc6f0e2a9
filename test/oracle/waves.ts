// Waves, until the board is at rest.
import { flood, openSquares, squareAt } from "./board.js";
import { fallJoined } from "./capsules.js";
import { settle } from "./falling.js";
import { leaveSpecials } from "./figures.js";
import { fire } from "./firing.js";
import { drawn, hasLine } from "./game.js";
import { clearMatch, digUp, isLeaving, strike } from "./hits.js";
import { WAVE_POINTS } from "./points.js";
import { matchesInWell, withoutHidden } from "./sight.js";
import { refillAt } from "./spawners.js";

export const cascades = (level) => !["tap", "link"].includes(level.input) && !hasLine(level);

/** What the next wave has to do. `due` are the pieces that act by themselves. */
function workOn(game, { matches = [], shots = [] } = {}) {
  const isDue = (square) => square.piece?.secondRadius || isLeaving(square);
  const due = withoutHidden(game, () => openSquares(game.rows).filter(isDue));
  const all = cascades(game.level) ? matchesInWell(game) : matches;
  return all.length + shots.length + due.length > 0 ? { matches: all, shots, due } : undefined;
}

function longestOf(matches) {
  const most = Math.max(...matches.map(({ cells }) => cells.length));
  return matches.filter(({ cells }) => cells.length === most);
}

/** For the chain blocks in these matches, the tiles of their color that are connected to them. */
export function chainsIn(rows, matches) {
  const chains = [];
  for (const square of matches.flatMap(({ cells }) => cells.map((cell) => squareAt(rows, cell)))) {
    const isNew = square.piece.kind === "chainBlock" && !square.cover && !chains.flat().includes(square);
    if (isNew) chains.push(flood(rows, square));
  }
  return chains;
}

/** It keeps its `points`, the squares that it `emptied`, the shots that it `fired` and the figures that `made` a piece. */
function newWave({ rows, level, luck, turn }, matches, shots) {
  return {
    ...{ rows, level, luck, turn, matches, number: ++turn.wave },
    // The player's special pieces fire as they were played, even if a match runs through them.
    hit: new Set(shots.flatMap(({ square, mate }) => [square, mate]).filter(Boolean)),
    floorsHit: new Set(),
    covered: matches.filter(({ cells }) => cells.every((cell) => squareAt(rows, cell).cover)),
    queue: [...shots, ...chainsIn(rows, matches).map((struck) => ({ struck }))],
    points: 0,
    letters: 0,
    emptied: new Set(),
    fired: [],
    made: [],
  };
}

/** Matches clear, special pieces fire in the order in which they were hit, and then the new ones appear. */
function clear(game, { matches: found, shots, due }) {
  const { level, luck, turn, seen } = game;
  const matches = level.clears === "one" && found.length > 0 ? [luck.tie(longestOf(found))] : found;
  const wave = newWave(game, matches, shots);
  const viruses = () => turn.removed.filter((kind) => kind === "virus").length;
  const [clearedBefore, virusesBefore] = [turn.cleared, viruses()];
  if (wave.queue.length > shots.length) seen.push("chain struck");
  if (matches.some(({ lines }) => lines)) seen.push("lines merged");
  if (turn.matches > 0) seen.push("cascade");

  for (const match of matches) clearMatch(wave, match);
  wave.queue.push(...due.map((square) => ({ struck: [square] })));
  for (const next of wave.queue) {
    if (next.struck) strike(wave, next.struck);
    else fire(wave, next);
  }
  const unmerged = matches.flatMap((match) => match.lines ?? [match]);
  leaveSpecials(wave, unmerged, turn.landed);
  digUp(wave);
  turn.landed = [];

  const paid = matches.filter((match) => !wave.covered.includes(match));
  const facts = { wave: wave.number, cleared: turn.cleared - clearedBefore, viruses: [virusesBefore, viruses()] };
  wave.points += WAVE_POINTS[level.scoring]?.({ ...facts, matches: paid }) ?? 0;
  game.score += wave.points;
  for (const goal of game.goals) if (goal.kind === "mailbox") goal.left -= wave.letters;
  game.waves.push(wave);
}

export function letFall(game, newPiece?) {
  if (game.level.piece === "capsule") fallJoined(game);
  else settle(game.rows, game.level, newPiece);
}

/** `asked` has the matches and shots that a move asks for. */
export function runWaves(game, asked?) {
  const refill = (square, entry) => drawn(game, refillAt(game, square, entry));
  if (!workOn(game, asked)) letFall(game);
  if (!workOn(game, asked) && game.level.refill) letFall(game, refill);
  for (let work = workOn(game, asked); work; work = workOn(game)) {
    withoutHidden(game, () => clear(game, work));
    letFall(game, refill);
  }
}
