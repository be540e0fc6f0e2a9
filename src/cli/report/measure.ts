// The runs that one level's row takes.
import type { Report } from "../../bots/index.js";
import { LONGEST_LIMIT, searchLimit } from "../../bots/limit-search.js";
import type { Level } from "../../index.js";
import type { LoadedLevel } from "../load-level.js";
import type { PlaytestOptions } from "./options.js";
import type { Simulate } from "./play-levels.js";
import { isWinnable, SKILLS, summarize, type Measured, type SkillResult } from "./result.js";

export async function measure(loaded: LoadedLevel, simulate: Simulate, options: PlaytestOptions): Promise<Measured> {
  const { winRate, bySkill } = options;
  const report = await simulate(loaded.game.level, options);
  const measured = { ...loaded, report, summary: summarize(report) };
  return {
    ...measured,
    wantedMoves: winRate === undefined ? undefined : await findLimit(measured, winRate, simulate, options),
    bySkill: bySkill && (await measureSkills(loaded.game.level, simulate, options)),
  };
}

async function measureSkills(level: Level, simulate: Simulate, options: PlaytestOptions): Promise<SkillResult[]> {
  const rates: SkillResult[] = [];
  for (const skill of SKILLS) {
    const { winRate, ci95 } = await simulate(level, { ...options, bot: "casual", skill });
    rates.push({ skill, winRate, ci95 });
  }
  return rates;
}

/** As `movesForWinRate`, but on threads or a queue, and with no second run where the first has the answer. */
async function findLimit(
  measured: Measured & { readonly report: Report },
  winRate: number,
  simulate: Simulate,
  options: PlaytestOptions,
): Promise<number | null> {
  if (!isWinnable(measured)) return null;
  const { level } = measured.game;
  const first = level.moves ?? Infinity;
  const search = searchLimit(winRate, first, LONGEST_LIMIT, options);
  let step = search.next();
  while (!step.done) {
    const report = step.value === first ? measured.report : await simulate({ ...level, moves: step.value }, options);
    step = search.next(report.winRateByMoves);
  }
  return step.value ?? null;
}
