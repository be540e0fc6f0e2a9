import { TilefallError } from "../../core/errors.js";
import type { GenerateTask, GenerateOutcome } from "../../node/generate-task.js";
import { errorDataOf } from "../../node/outcome.js";
import { openPool, readThreads, threadFailure, workThrough } from "../../node/pool.js";
import { EXIT, Failure, toFailure } from "../failure.js";
import { writeFile } from "../files/write-file.js";
import { formatLevel } from "../files/write-level.js";
import { prepareFiles, saveLevel } from "./level-files.js";
import { counted, percent, print, printJson, tell } from "../output.js";
import { Progress } from "../progress.js";
import { onStop, statusAfter } from "../signals.js";
import { jobsFor, type GenerateCommandOptions, type LevelJob } from "./jobs.js";
import { levelsPage, type MadeLevel } from "./page.js";

/** Saves each level as soon as it is made, so that a signal or a refused level loses no other. */
export async function runGenerate(preset: string, command: GenerateCommandOptions): Promise<number> {
  const all = jobsFor(preset, command);
  const jobs = prepareFiles(all, command);
  const made: MadeLevel[] = [];
  const failures = new Map<LevelJob, Failure>();
  const progress = new Progress(jobs.length, "levels");
  const advance = progress.follow("");

  const signal = await onThreads(jobs, command.threads, (job, outcome) => {
    // A single level may be written to the terminal that the bar is on.
    if (jobs.length === 1) progress.stop();
    try {
      if ("problems" in outcome) throw new TilefallError(outcome.code, outcome.problems);
      const level = command.levels === undefined ? outcome.level : { name: job.name, ...outcome.level };
      if (job.file !== undefined) saveLevel(job.file, level, command);
      made.push({ ...job, level, report: outcome.report });
    } catch (error) {
      const place = (problem: string): string => (all.length > 1 ? `${job.file ?? job.name}: ${problem}` : problem);
      failures.set(job, toFailure(error, place));
    }
    advance(made.length + failures.size);
  }).finally(() => progress.stop());

  made.sort((a, b) => a.number - b.number);
  const failed = jobs.flatMap((job) => failures.get(job) ?? []);
  const notes = failed.flatMap(({ problems }) => problems);
  if (jobs.length < all.length) notes.push(`kept the ${counted(all.length - jobs.length, "level")} already there`);
  if (all.length > 1 && made.length < jobs.length) {
    const again = signal ? "--resume" : "--resume and another --seed";
    notes.push(`made ${made.length} of ${counted(jobs.length, "level")}. Run it with ${again} to make the rest`);
  }
  tell(notes);
  publish(made, command);
  return signal ? statusAfter(signal) : Math.max(EXIT.fine, ...failed.map(({ status }) => status));
}

/** Makes the levels, and returns the signal that stopped the work, if one did. */
async function onThreads(
  jobs: readonly LevelJob[],
  threads: number | undefined,
  onOutcome: (job: LevelJob, outcome: GenerateOutcome) => void,
): Promise<NodeJS.Signals | undefined> {
  if (jobs.length === 0) return undefined;
  const pool = openPool<GenerateTask, GenerateOutcome>(Math.min(readThreads(threads), jobs.length));
  const waiting = [...jobs];
  let stoppedBy: NodeJS.Signals | undefined;
  const cancel = onStop((signal) => {
    stoppedBy = signal;
    waiting.length = 0;
    // Only ending a thread stops it in the middle of a level.
    void pool.destroy();
  });
  const fail = (cause: unknown): GenerateOutcome | undefined =>
    stoppedBy ? undefined : errorDataOf(threadFailure(cause));
  try {
    await workThrough(pool, waiting, async (job) => {
      const outcome = await pool.run(job, { name: "generateTask" }).catch(fail);
      if (outcome) onOutcome(job, outcome);
    });
    return stoppedBy;
  } finally {
    cancel();
    if (!stoppedBy) await pool.destroy();
  }
}

function lineOf({ name, file, level, report, brief, options }: MadeLevel): string {
  const rates = `${percent(report.winRate, 0).padStart(4)} won (wanted ${percent(options.winRate, 0)})`;
  return `${file ?? name}  ${String(level.moves).padStart(2)} moves  ${rates}  ${brief.kinds.join(", ")}`.trimEnd();
}

function publish(made: readonly MadeLevel[], command: GenerateCommandOptions): void {
  const { json, out, html } = command;
  if (json)
    printJson(made.map(({ file, level, report, options }) => ({ file, wanted: options.winRate, level, report })));
  else print(made.flatMap((one) => (out === undefined ? formatLevel(one.level).split("\n") : lineOf(one))));
  if (html === undefined || made.length === 0) return;
  writeFile(html, levelsPage(made, command));
  if (!json && out !== undefined) print([`Saved ${html}`]);
}
