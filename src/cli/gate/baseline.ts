// `--baseline`: sets the levels of a run beside what a file recorded of them.
import type { Game } from "../../index.js";
import { hashOfModule } from "../../node/module-hash.js";
import { Failure } from "../failure.js";
import { statsAt } from "../files/find-files.js";
import type { LoadedLevel } from "../load-level.js";
import type { Figures } from "../model/figures.js";
import type { Sample } from "../model/runs.js";
import { counted } from "../output.js";
import { restore, store, type Comparison, type Measured, type Result, type Summary } from "../report/result.js";
import { describeBot } from "../report/words.js";
import { formatBaseline, readBaseline, type Entries, type Entry } from "./baseline-file.js";
import { hasMoved } from "./chance.js";
import { isGone, keyOf } from "./keys.js";
import { differences, settingsOf, type Asked, type Settings } from "./settings.js";

/** The options of `tilefall playtest` that a baseline depends on. */
export interface BaselineOptions extends Asked {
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
  /** Whether playing the level would only give the entry's results again. */
  readonly isUnchanged: boolean;
}

const isSamePlayer = (a: Settings, b: Settings): boolean => a.bot === b.bot && a.skill === b.skill;
const summaryOf = ({ results, settings }: Entry): Summary => restore(results, settings.games);

export class Baseline {
  private readonly pairs = new Map<Game, Pair>();
  private readonly goneEntries: Map<string, Entry>;
  private readonly changedCount: number;

  /** Fails before anything is played, if the file cannot serve. */
  static async open(path: string, levels: readonly LoadedLevel[], options: BaselineOptions): Promise<Baseline> {
    const exists = statsAt(path) !== undefined;
    if (!exists && !options.update) throw new Failure(`there is no baseline ${path}. Add --update to make it`);
    const moduleHash = options.mechanics === undefined ? undefined : await hashOfModule(options.mechanics);
    return new Baseline(path, exists ? readBaseline(path) : new Map(), levels, options, moduleHash);
  }

  private constructor(
    readonly path: string,
    private readonly entries: Entries,
    levels: readonly LoadedLevel[],
    private readonly options: BaselineOptions,
    moduleHash: string | undefined,
  ) {
    this.goneEntries = new Map([...entries].filter(([key, { stage }]) => isGone(key, stage, path)));
    for (const level of levels)
      this.pairs.set(level.game, this.pair(level, settingsOf(level.game, options, moduleHash)));
    this.changedCount = [...this.pairs.values()].filter(({ entry, isUnchanged }) => entry && !isUnchanged).length;
  }

  /** The keys of the levels whose files are gone, and not just renamed. */
  get gone(): string[] {
    return [...this.goneEntries.keys()];
  }

  /** Says which settings differ from those of the entries, if any do. */
  get otherSettings(): string | undefined {
    const lists = [...this.pairs.values()].map(({ entry, settings }) =>
      entry ? differences(entry.settings, settings) : [],
    );
    const count = lists.filter((names) => names.length > 0).length;
    if (count === 0) return undefined;
    return `${this.path} has other settings (${[...new Set(lists.flat())].join(", ")}), so ${counted(count, "level")} must be played again`;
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
    const { entry, renamedFrom, isUnchanged } = this.pairOf(game);
    if (!entry) return { status: "new" };
    const before = summaryOf(entry);
    const moved = hasMoved(before, summary, this.options.tolerance ?? TOLERANCE, this.changedCount);
    return { status: isUnchanged ? "unchanged" : moved ? "moved" : "steady", before, renamedFrom };
  }

  /** The text of the file with these results in it. Levels that this run did not name stay, unless they are gone. */
  updated(results: readonly Result[], sample?: Sample): string {
    const entries = new Map(this.entries);
    for (const key of this.gone) entries.delete(key);
    for (const { game, name, stage, summary, figures = null } of results) {
      const { key, settings, entry, isUnchanged, renamedFrom } = this.pairOf(game);
      const kept = isUnchanged ? entry?.model : undefined;
      const model = sample ? { games: sample.games, seed: sample.seed, figures } : kept;
      if (renamedFrom !== undefined) entries.delete(renamedFrom);
      entries.set(key, { name, stage, fingerprint: game.fingerprint, settings, results: store(summary), model });
    }
    return formatBaseline(entries);
  }

  private pairOf(game: Game): Pair {
    const pair = this.pairs.get(game);
    if (!pair) throw new Error("the baseline was opened without this level");
    return pair;
  }

  private pair(level: LoadedLevel, settings: Settings): Pair {
    const key = keyOf(level, this.path);
    const renamedFrom = this.entries.has(key) ? undefined : this.claimGone(level);
    const entry = this.entries.get(renamedFrom ?? key);
    if (entry && isSamePlayer(entry.settings, settings)) {
      const isUnchanged =
        entry.fingerprint === level.game.fingerprint && differences(entry.settings, settings).length === 0;
      return { key, settings, entry, renamedFrom, isUnchanged };
    }
    if (!entry || this.options.update) return { key, settings, renamedFrom, isUnchanged: false };
    throw new Failure([
      `${this.path} has ${level.source} as played by ${describeBot(entry.settings)}, which cannot be compared with ${describeBot(settings)}`,
      "use that bot, keep a baseline for each, or add --update to replace its results",
    ]);
  }

  /** Finds a renamed level among those that are gone: by its rules, or else by a name that only one of them has. */
  private claimGone({ game, name, stage }: LoadedLevel): string | undefined {
    const gone = [...this.goneEntries].filter(([, entry]) => entry.stage === stage);
    const named = gone.filter(([, entry]) => entry.name === name);
    const [key] =
      [...named, ...gone].find(([, entry]) => entry.fingerprint === game.fingerprint) ??
      (named.length === 1 ? named[0] : undefined) ??
      [];
    if (key !== undefined) this.goneEntries.delete(key);
    return key;
  }
}
