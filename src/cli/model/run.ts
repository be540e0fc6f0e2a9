// `tilefall calibrate`, from the sheet to the files.
import { release } from "../../node/installed.js";
import { EXIT, Failure } from "../failure.js";
import { Saver } from "../files/saver.js";
import type { LoadedLevel } from "../load-level.js";
import { counted, print, printJson, shorten, tell } from "../output.js";
import { playLevels, type Setup, type LevelTask } from "../report/play-levels.js";
import { statusAfter } from "../signals.js";
import { calibrationJson, calibrationLines, type Calibration } from "./calibration.js";
import type { Example } from "./curve.js";
import { FEWEST_LEVELS, fitModel } from "./fit.js";
import { formatModel } from "./model-file.js";
import { calibrationPage } from "./page.js";
import { readPlayers, tooFew, type PlayedLevel } from "./players.js";
import { gamesForFigures, playForFigures, type Sample } from "./runs.js";
import { weaknessOf } from "./words.js";

/** The options of `tilefall calibrate`. */
export interface CalibrateOptions extends Setup, Sample {
  readonly out: string;
  readonly html?: string;
  readonly json?: true;
}

export async function runCalibrate(
  sheet: string,
  levels: readonly LoadedLevel[],
  options: CalibrateOptions,
): Promise<number> {
  const { out, games, seed, luck, boosters } = options;
  const played = readPlayers(sheet, levels);
  const unplayed = notUsed(without(levels, played), `with no attempts in ${sheet}`);
  tell(unplayed);

  const examples: (PlayedLevel & Example)[] = [];
  const tasks = played.map((each): LevelTask => ({
    level: each.level,
    games: gamesForFigures(options),
    async play(simulate) {
      const figures = await playForFigures(each.level.game, options, simulate);
      if (figures) examples.push({ ...each, figures });
    },
  }));
  const signal = await playLevels(tasks, options);
  if (signal) {
    tell([`${out} was not written`]);
    return statusAfter(signal);
  }
  const aimless = notUsed(
    without(
      played.map(({ level }) => level),
      examples,
    ),
    "with no goals and no target",
  );
  if (examples.length < FEWEST_LEVELS) throw new Failure([...aimless, tooFew(examples.length)]);

  const { fit, tested } = fitModel(examples);
  const model = {
    path: out,
    version: release(),
    settings: { games, seed, luck, boosters },
    levels: tested.length,
    fit,
  };
  const late = [...aimless, ...weaknessOf(fit)];
  const saver = publish(
    { model, tested, unused: without(levels, examples), warnings: [...unplayed, ...late] },
    options,
  );
  tell(late);
  saver.throwIfFailed();
  return EXIT.fine;
}

function publish(calibration: Calibration, { out, html, json }: CalibrateOptions): Saver {
  if (json) printJson(calibrationJson(calibration));
  else print(calibrationLines(calibration));
  const saver = new Saver();
  saver.save(out, formatModel(calibration.model));
  if (html !== undefined) saver.save(html, calibrationPage(calibration));
  if (!json) print(saver.saved);
  return saver;
}

function without(levels: readonly LoadedLevel[], used: readonly PlayedLevel[]): LoadedLevel[] {
  const known = new Set(used.map(({ level }) => level));
  return levels.filter((level) => !known.has(level));
}

function notUsed(levels: readonly LoadedLevel[], reason: string): string[] {
  const files = shorten(levels.map(({ source }) => source).join(", "), 1000);
  return levels.length > 0 ? [`the model does without ${counted(levels.length, "level")} ${reason}: ${files}`] : [];
}
