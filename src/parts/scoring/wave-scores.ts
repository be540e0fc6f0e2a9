// The points that a scoring rule pays for a wave as a whole.
import { NONE } from "../../core/none.js";
import { isLike } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { addPoints, anchorOf } from "../../kernel/turn/score.js";
import { toMatch, type GridMatch } from "../../reducers/shapes.js";

type Counts = readonly (readonly [kind: string, count: number])[];

/** Where the move stood before the wave that is clearing. */
const countsBeforeWave = (): { removed: number; kinds: Counts } => ({ removed: 0, kinds: NONE });

function noteCountsBeforeWave(live: Live): void {
  const before = live.own(countsBeforeWave);
  before.removed = live.turn.removed;
  before.kinds = Array.from(live.turn.removedKinds);
}

function scoreWave(live: Live, matches: readonly GridMatch[]): void {
  const { grid, rules, turn } = live;
  const { removed, kinds } = live.own(countsBeforeWave);
  const countIn = (counts: Counts, kind: string): number =>
    counts.reduce((sum, [name, count]) => sum + (isLike(rules.catalog, { kind: name }, kind) ? count : 0), 0);
  const points = rules.scoring.wave!({
    wave: turn.wave,
    matches: matches.filter((match) => !live.wave.covered?.has(match)).map((match) => toMatch(grid, match)),
    cleared: turn.removed - removed,
    removed: (kind) => countIn(Array.from(turn.removedKinds), kind) - countIn(kinds, kind),
    removedBefore: (kind) => countIn(kinds, kind),
  });
  const [first] = matches;
  addPoints(live, points, first && anchorOf(first), first ? "match" : "blast");
}

function install({ scoring, hooks }: Assembly): void {
  if (!scoring.wave) return;
  hooks.beforeClearing.push(noteCountsBeforeWave);
  hooks.scoreWave.push(scoreWave);
}

/** Pays those points. Every scoring rule that has a `wave` needs this part. */
export const waveScores: Part = { name: "waveScores", isPart: true, install };
