// `--baseline`: compares the levels of a run with what a file recorded of them.
import type { Game } from "../../index.js";
import { hashOfModule } from "../../node/module-hash.js";
import { Failure } from "../failure.js";
import { statsAt } from "../files/find-files.js";
import type { LoadedLevel } from "../load-level.js";
import type { Figures } from "../model/figures.js";
import type { Sample } from "../model/runs.js";
import { counted } from "../output.js";
import { restore, store, type Comparison, type Measured, type Result, type Summary } from "../report/result.js";
import { formatBaseline, readBaseline, type Entries, type Entry } from "./baseline-file.js";
import { hasMoved } from "./chance.js";
import { isGone, keyOf } from "./keys.js";
import { pairKeys } from "./pairing.js";
import { differences, settingsOf, type OptionsThatMatter, type Settings } from "./settings.js";

/** The options of `tilefall playtest` that a baseline depends on. */
interface BaselineOptions extends OptionsThatMatter {
  readonly mechanics?: string;
  readonly update?: true;
  readonly tolerance?: number;
}

const TOLERANCE = 0.05;

/** A level of this run, and the entry to compare it with, if there is one. */
interface Pair {
  readonly key: string;
  readonly settings: Settings;
  readonly entry?: Entry;
  /** The key that the entry has, if the level's file has been renamed. */
  readonly renamedFrom?: string;
  /** The names of the settings that differ from the entry's. */
  readonly otherSettings: readonly string[];
  /** Whether playing the level would only give the entry's results again. */
  readonly isUnchanged: boolean;
}

const summaryOf = ({ results, settings }: Entry): Summary => restore(results, settings.games);

export class Baseline {
  /** The keys of the levels whose files are gone, and not just renamed. */
  readonly gone: readonly string[];
  private readonly pairs = new Map<Game, Pair>();
  private readonly changedCount: number;

  /** Fails before anything is played, if the file cannot serve. */
  static async open(path: string, levels: readonly LoadedLevel[], options: BaselineOptions): Promise<Baseline> {
    const stats = statsAt(path);
    if (!stats && !options.update) throw new Failure(`there is no baseline ${path}. Add --update to make it`);
    // An empty file, as mktemp makes, has nothing to lose.
    const isFirst = options.update && (!stats || stats.size === 0);
    const moduleHash = options.mechanics === undefined ? undefined : await hashOfModule(options.mechanics);
    return new Baseline(path, isFirst ? new Map() : readBaseline(path), levels, options, moduleHash);
  }

  private constructor(
    readonly path: string,
    private readonly entries: Entries,
    levels: readonly LoadedLevel[],
    private readonly options: BaselineOptions,
    moduleHash: string | undefined,
  ) {
    const keyed = levels.map((level) => ({ ...level, key: keyOf(level, path), fingerprint: level.game.fingerprint }));
    const keys = new Set(keyed.map(({ key }) => key));
    // An entry whose file still exists outside this run must not be paired with another level.
    const free = [...entries]
      .map(([key, entry]) => ({ ...entry, key }))
      .filter(({ key, stage }) => keys.has(key) || isGone(key, stage, path));
    const paired = pairKeys(keyed, free);
    for (const { key, game } of keyed) {
      const earlierKey = paired.get(key);
      const entry = earlierKey === undefined ? undefined : entries.get(earlierKey);
      const renamedFrom = earlierKey === key ? undefined : earlierKey;
      const settings = settingsOf(game, options, moduleHash);
      const otherSettings = entry ? differences(entry.settings, settings) : [];
      const isUnchanged = entry?.fingerprint === game.fingerprint && otherSettings.length === 0;
      this.pairs.set(game, { key, settings, entry, renamedFrom, otherSettings, isUnchanged });
    }
    const taken = new Set([...keys, ...paired.values()]);
    this.gone = free.map(({ key }) => key).filter((key) => !taken.has(key));
    this.changedCount = [...this.pairs.values()].filter(({ entry, isUnchanged }) => entry && !isUnchanged).length;
  }

  /** Says which settings differ from those of the entries, if any do. */
  get otherSettings(): string | undefined {
    const lists = [...this.pairs.values()].map((pair) => pair.otherSettings).filter((names) => names.length > 0);
    if (lists.length === 0) return undefined;
    return `${this.path} has other settings (${[...new Set(lists.flat())].join(", ")}), so ${counted(lists.length, "level")} must be played again`;
  }

  /** A level's results, if it need not be played again. */
  recall({ game }: LoadedLevel): Summary | undefined {
    const { entry, isUnchanged } = this.pairOf(game);
    return entry && isUnchanged ? summaryOf(entry) : undefined;
  }

  /** The figures that a model needs, if the level is unchanged and they were measured as that model does. */
  recallFigures({ game }: LoadedLevel, { games, seed }: Sample): Figures | null | undefined {
    const { entry, isUnchanged } = this.pairOf(game);
    return isUnchanged && entry?.model?.games === games && entry.model.seed === seed ? entry.model.figures : undefined;
  }

  compare({ game, summary }: Measured): Comparison {
    const { entry, renamedFrom, otherSettings, isUnchanged } = this.pairOf(game);
    if (!entry) return { status: "new" };
    const before = summaryOf(entry);
    if (isUnchanged) return { status: "unchanged", before, renamedFrom, otherSettings };
    const moved = hasMoved(before, summary, this.options.tolerance ?? TOLERANCE, this.changedCount);
    return { status: moved ? "moved" : "steady", before, renamedFrom, otherSettings };
  }

  /** The text of the file with these results in it. Levels that this run did not name stay, unless they are gone. */
  updated(results: readonly Result[], sample?: Sample): string {
    const entries = new Map(this.entries);
    // Old keys are deleted before any entry is set, since one level may now have the key that another had.
    const vacated = [...this.pairs.values()].flatMap(({ renamedFrom }) => renamedFrom ?? []);
    for (const key of [...this.gone, ...vacated]) entries.delete(key);
    for (const { game, name, stage, summary, figures = null } of results) {
      const { key, settings, entry, isUnchanged } = this.pairOf(game);
      const kept = isUnchanged ? entry?.model : undefined;
      const model = sample ? { games: sample.games, seed: sample.seed, figures } : kept;
      entries.set(key, { name, stage, fingerprint: game.fingerprint, settings, results: store(summary), model });
    }
    return formatBaseline(entries);
  }

  private pairOf(game: Game): Pair {
    const pair = this.pairs.get(game);
    if (!pair) throw new Error("the baseline was opened without this level");
    return pair;
  }
}
