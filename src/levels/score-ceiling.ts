// The most that a board with no refills can pay. It errs upward, so that a target above it is surely out of reach.
import type { Clearing } from "../api/mechanic.js";
import { listTiles } from "../board/board.js";
import { toBoard } from "../board/transfer.js";
import type { Tile } from "../core/types.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";

import { supplyOf } from "./supply.js";

/** A run may lie along each axis and each diagonal. */
const MOST_RUNS_THROUGH_A_CELL = 4;

/** The most that one tile earns in a clearing of up to `largest` tiles, after at most `latest` waves or matches. */
function bestRate({ scoring }: Rules, shape: Clearing["shape"], largest: number, latest: number): number {
  let best = 0;
  for (let size = 1; size <= largest; size++) {
    const points = scoring.points({ shape, color: 0, size, cleared: size, hits: 0, wave: latest, matches: latest });
    best = Math.max(best, scoring.perTile ? points : points / size);
  }
  return best;
}

/** As `bestRate`, for all the matches that can hold one tile at once. */
function matchRate(rules: Rules, largest: number, latest: number): number {
  const { line, group, square } = rules.shapes;
  const rate = (shape: Clearing["shape"], least: number): number =>
    least > 0 && largest >= least ? bestRate(rules, shape, largest, latest) : 0;
  const area = square * square;
  return MOST_RUNS_THROUGH_A_CELL * rate("line", line) + rate("group", group) + area * rate("square", area);
}

/** With only plain pieces, no match is larger than its color's supply. */
function plainCeiling(rules: Rules, tiles: readonly Tile[]): number {
  const dealt = rules.toDeal.length;
  const latest = rules.cascades ? tiles.length : 1;
  const written = Array.from(
    { length: rules.level.colors },
    (_, own) => tiles.filter(({ color }) => color === own).length,
  );
  const rates = written.map((count) => matchRate(rules, count + dealt, latest));
  return written.reduce((sum, count, color) => sum + count * rates[color]!, dealt * Math.max(...rates));
}

/** With other tiles, every hit that the board can take is priced at the best of all rates. */
function layeredCeiling(rules: Rules, tiles: readonly Tile[]): number {
  // Clearing two pieces can leave a special one, which may fire twice.
  const hits = 4 * tiles.reduce((sum, tile) => sum + (tile.hits ?? 1), 0);
  const largest = rules.cells.length;
  const blow = { shape: "blast", color: null, size: 0, cleared: 0, hits: 1, wave: hits, matches: hits } as const;
  return (
    hits * (matchRate(rules, largest, hits) + bestRate(rules, "blast", largest, hits) + rules.scoring.points(blow))
  );
}

/** The most points that count toward a target, with no boosters; `Infinity` where that cannot be told. */
export function scoreCeiling(rules: Rules): number {
  const { level, layout, catalog, scoring, shapes } = rules;
  const tiles = listTiles(toBoard(layout)).map(({ tile }) => tile);
  const isOpenEnded = (tile: Tile): boolean => {
    const { onHit, supplies, feed } = kindOf(catalog, tile);
    return onHit !== undefined || (supplies !== undefined && !feed);
  };
  if (supplyOf(rules)({ kind: "plain" }).renews || tiles.some(isOpenEnded)) return Infinity;
  // A rule that pays by the wave, or through hooks of its own, pays more than its prices show.
  if (scoring.wave || catalog.scoring.get(level.scoring)?.owner.install) return Infinity;

  const isPlain = !layout.isLayered && level.specials.length === 0;
  const points = isPlain ? plainCeiling(rules, tiles) : layeredCeiling(rules, tiles);
  const squares = tiles.length * shapes.square * shapes.square;
  const bonuses = scoring.pass?.({ squares, piecesLeft: 0, colorsLeft: 0 }) ?? [];
  // Each pass that pays removes a piece. The half makes up for rounding in the rates.
  return Math.floor(bonuses.reduce((sum, bonus) => sum + tiles.length * bonus, points + 0.5));
}
