// Turns what a scoring rule says into points and events.
import type { Clearing } from "../../api/mechanic.js";
import { topLeftOf } from "../../board/footprint.js";
import { tileOn } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import { toMatch, type GridMatch } from "../../reducers/shapes.js";
import { isLike, kindOf } from "../contracts/catalog.js";
import { withoutHeld } from "../live/held.js";
import type { Live } from "../live/live.js";

export function addPoints(live: Live, points: number, cell: number | undefined, cause: Cause): void {
  if (points === 0) return;
  const { grid } = live;
  const { log } = grid;
  const total = (live.saved.score += points);
  log?.push({
    type: "scored",
    step: log.step,
    wave: log.wave,
    points,
    total,
    at: cell === undefined ? null : grid.at(cell),
    cause,
  });
}

/** Scores the hits made since the last call. `fresh` are the cells that score under a rule that pays each tile. */
export function scoreClearing(
  live: Live,
  { shape, color, size }: Pick<Clearing, "shape" | "color" | "size">,
  anchor: number,
  fresh: readonly number[],
  cause: Cause,
): void {
  const { cleared, hits } = live.wave;
  const { wave, matches } = live.turn;
  const { scoring } = live.rules;
  const points = scoring.points({ shape, color, size, cleared, hits, wave, matches });
  live.wave.cleared = live.wave.hits = 0;
  live.turn.removed += cleared;
  if (scoring.perTile) for (const cell of fresh) addPoints(live, points, cell, cause);
  else addPoints(live, points, anchor, cause);
}

/** Notes where the move stands before a wave, and returns what scores the wave as a whole once it has cleared. */
export function openWaveScore(live: Live, matches: readonly GridMatch[]): () => void {
  const { grid, rules, turn } = live;
  const { removed } = turn;
  const kindsBefore = Array.from(turn.removedKinds);
  const countIn = (counts: [string, number][], kind: string): number =>
    counts.reduce((sum, [name, count]) => sum + (isLike(rules.catalog, { kind: name }, kind) ? count : 0), 0);
  return () => {
    const points = rules.scoring.wave!({
      wave: turn.wave,
      matches: matches.filter((match) => !live.wave.covered?.has(match)).map((match) => toMatch(grid, match)),
      cleared: turn.removed - removed,
      removed: (kind) => countIn(Array.from(turn.removedKinds), kind) - countIn(kindsBefore, kind),
      removedBefore: (kind) => countIn(kindsBefore, kind),
    });
    const cells = matches[0]?.cells;
    addPoints(live, points, cells?.[cells.length >> 1], cells ? "match" : "blast");
  };
}

/** The cells of the pieces that a player could hope to clear. */
export function piecesLeft({ grid, rules }: Live): number[] {
  return grid.cells().filter((cell) => {
    const tile = tileOn(grid, cell);
    return tile !== undefined && !kindOf(rules.catalog, tile).indestructible && topLeftOf(grid, cell) === cell;
  });
}

/** Pays the scoring rule's bonuses for a pass, which is one turn unless a part says otherwise. */
export function scorePass(live: Live, squares: number, removed: number): void {
  const { pass } = live.rules.scoring;
  if (!pass || removed === 0) return;
  const cells = withoutHeld(live, () => piecesLeft(live));
  const colorsLeft = new Set(cells.map((cell) => tileOn(live.grid, cell)!.color)).size;
  for (const points of pass({ squares, piecesLeft: cells.length, colorsLeft }))
    addPoints(live, points, undefined, "bonus");
}

export function scoreTurnAsPass(live: Live): void {
  scorePass(live, live.turn.squares, live.turn.removed);
}
