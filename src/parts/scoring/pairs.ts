import type { Scoring } from "../../api/mechanic.js";
import { clamp } from "../../core/numbers.js";
import type { Part } from "../../kernel/contracts/part.js";
import { waveScores } from "./wave-scores.js";

/** By the number of colors, from 1. */
const COLOR_BONUSES = [0, 3, 6, 12, 24];
/** By a group's size, from 4. */
const GROUP_BONUSES = [0, 2, 3, 4, 5, 6, 7, 10];

const nearest = (table: readonly number[], place: number): number => table[clamp(place, 0, table.length - 1)]!;
const chainBonus = (wave: number): number => (wave < 4 ? 8 * (wave - 1) : 32 * (wave - 3));

const pairs: Scoring = {
  points: () => 0,
  wave({ wave, matches, cleared }) {
    const colors = new Set(matches.map(({ color }) => color)).size;
    const groups = matches.reduce((sum, { cells }) => sum + nearest(GROUP_BONUSES, cells.length - 4), 0);
    return 10 * cleared * clamp(chainBonus(wave) + nearest(COLOR_BONUSES, colors - 1) + groups, 1, 999);
  },
};

/** The scoring rule `pairs`: a wave pays by its place in the chain, its colors and the sizes of its groups. */
export const pairsScoring: Part = { name: "pairsScoring", isPart: true, needs: [waveScores], scoring: { pairs } };
