import type { BotName, Report } from "../../bots/index.js";
import { LONGEST_LIMIT, searchLimit } from "../../bots/limit-search.js";
import type { Level } from "../../index.js";
import { EXIT, Failure, toFailure } from "../failure.js";
import { writeFile } from "../files/write-file.js";
import type { LoadedLevel } from "../load-level.js";
import type { SharedOptions } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { Progress } from "../progress.js";
import { onStop, statusAfter } from "../signals.js";
import { toCsv } from "./csv.js";
import { toHtml } from "./page.js";
import { isWinnable, SKILLS, type Request, type Result, type SkillResult } from "./result.js";
import { onQueue, onThreads } from "./simulator.js";
import { tableLines } from "./table.js";

/** The options of `tilefall playtest`. */
export interface PlaytestOptions extends Omit<SharedOptions, "stage">, Request {
  readonly bot: BotName;
  readonly stage?: readonly number[];
  readonly redis?: string;
  readonly csv?: string;
  readonly html?: string;
}

type Player = Pick<PlaytestOptions, "bot" | "skill">;
type Simulate = (level: Level, player?: Player) => Promise<Report>;

/** Plays the levels in turn. If one fails or a signal comes, those that were finished are still reported. */
export async function runPlaytest(levels: readonly LoadedLevel[], options: PlaytestOptions): Promise<number> {
  const { bot, skill, games, seed, maxMoves, boosters, luck, mechanics, winRate, redis, threads } = options;
  const simulator = redis === undefined ? onThreads(threads, games) : await onQueue(redis);
  const results: Result[] = [];
  const stopper = new AbortController();
  const cancel = onStop((signal) => stopper.abort(signal));
  const progress = new Progress(levels.length * games);
  const run = { bot, skill, games, seed, maxMoves, boosters, luck, mechanics, signal: stopper.signal };

  try {
    for (const loaded of levels) {
      const simulate = (level: Level, extraGames: number, player?: Player): Promise<Report> =>
        simulator.simulate(level, { ...run, ...player, onProgress: progress.follow(loaded.title, extraGames) });
      const again: Simulate = (level, player) => simulate(level, games, player);
      const result = { ...loaded, report: await simulate(loaded.game.level, 0) };
      results.push({
        ...result,
        wantedMoves: winRate === undefined ? undefined : await findLimit(result, winRate, again, options),
        bySkill: options.bySkill && (await measureSkills(result, again)),
      });
    }
    return EXIT.fine;
  } catch (error) {
    if (stopper.signal.aborted) return statusAfter(stopper.signal.reason as NodeJS.Signals);
    const failure = toFailure(error);
    throw failure.status === EXIT.notPassed ? toFailure(error, levels[results.length]?.locate) : failure;
  } finally {
    await simulator.close?.();
    progress.stop();
    cancel();
    if (results.length > 0) publish(results, options);
    if (results.length > 0 && results.length < levels.length) {
      warn([`tilefall: the report has only the first ${results.length} of the ${levels.length} levels`]);
    }
  }
}

async function measureSkills(result: Result, simulate: Simulate): Promise<SkillResult[]> {
  const rates: SkillResult[] = [];
  for (const skill of SKILLS) {
    const { winRate, ci95 } = await simulate(result.game.level, { bot: "casual", skill });
    rates.push({ skill, winRate, ci95 });
  }
  return rates;
}

/** As `movesForWinRate`, but on threads or a queue, and with no second run where the first has the answer. */
async function findLimit(
  result: Result,
  winRate: number,
  simulate: Simulate,
  options: PlaytestOptions,
): Promise<number | null> {
  if (!isWinnable(result)) return null;
  const { level } = result.game;
  const first = level.moves ?? Infinity;
  const search = searchLimit(winRate, first, LONGEST_LIMIT, options);
  let step = search.next();
  while (!step.done) {
    const report = step.value === first ? result.report : await simulate({ ...level, moves: step.value });
    step = search.next(report.winRateByMoves);
  }
  return step.value ?? null;
}

// The table comes first, and each file is tried, so that a disk that has filled up does not lose the run.
function publish(results: readonly Result[], options: PlaytestOptions): void {
  const { json, csv, html } = options;
  if (json)
    printJson(
      results.map(({ source, name, report, wantedMoves, bySkill }) => ({
        file: source,
        name,
        ...report,
        movesForWinRate: wantedMoves,
        bySkill,
      })),
    );
  else print(tableLines(results, options));
  const saved: string[] = [];
  const problems: string[] = [];
  const save = (path: string, content: string): void => {
    try {
      writeFile(path, content);
      saved.push(`Saved ${path}`);
    } catch (error) {
      problems.push(...toFailure(error).problems);
    }
  };
  if (csv !== undefined) save(csv, toCsv(results, options));
  if (html !== undefined) save(html, toHtml(results, options));
  if (!json) print(saved);
  if (problems.length > 0) throw new Failure(problems);
}
