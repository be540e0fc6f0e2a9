// The file of `--baseline`. It is kept in version control, so the same results always give the same text.
import { botNames, MAX_GAMES } from "../../bots/options.js";
import { either, fields, list, oneOf, record, text, whole } from "../../core/schema.js";
import { byName } from "../files/find-files.js";
import { between, damaged, readOwnFile, type OwnFormat } from "../files/read-own-file.js";
import { FIGURES } from "../model/model-file.js";
import type { Figures } from "../model/figures.js";
import type { Sample } from "../model/runs.js";
import { percent } from "../output.js";
import type { StoredSummary } from "../report/result.js";
import type { Settings } from "./settings.js";

const FORMAT = 1;

/** What is known of one level. Each has its own settings, since an update may play only some of the levels. */
export interface Entry {
  readonly name: string;
  readonly stage?: number;
  readonly fingerprint: string;
  readonly settings: Settings;
  readonly results: StoredSummary;
  /** What `--model` measured, with the games and seed of that model. */
  readonly model?: Sample & { readonly figures: Figures | null };
}

/** By key: see `keyOf`. */
export type Entries = ReadonlyMap<string, Entry>;

const score = between(-Number.MAX_VALUE, Number.MAX_VALUE);
const anyText = text(Infinity);

const ENTRY = fields(
  {
    name: anyText,
    fingerprint: text(),
    settings: fields(
      { bot: oneOf(...botNames), games: whole(1, MAX_GAMES), seed: anyText, version: text() },
      { skill: between(0, 1), luck: between(-1, 1), boosters: record(whole(0)), maxMoves: whole(1), mechanics: text() },
    ),
    results: fields({
      wins: whole(0),
      meanScore: score,
      scores: list(score, 3),
      totalMoves: whole(0),
      shuffleRate: between(0, 1),
      unluckyAttempts: either(whole(0)),
      bestMoves: either(whole(0)),
      suggestedStars: either(list(score)),
      winsByStars: list(whole(0), Infinity),
    }),
  },
  {
    stage: whole(1),
    winRate: text(),
    model: fields({ games: whole(1, MAX_GAMES), seed: anyText, figures: either(FIGURES) }),
  },
);

const BASELINE: OwnFormat = {
  kind: "baseline",
  format: FORMAT,
  fields: { levels: record(ENTRY) },
  toMake: "give --update the name of a new file",
  toMend: "Restore it, or delete it and run with --update",
};

/** Fails for any file but a whole baseline, so that no other is ever written over. */
export function readBaseline(path: string): Entries {
  const entries = new Map(Object.entries(readOwnFile(path, BASELINE).levels as Record<string, Entry>));
  for (const [key, { results, settings }] of entries) {
    if (results.wins > settings.games) throw damaged(path, BASELINE, `${key} has more wins than games`);
  }
  return entries;
}

/** A line for each field of an entry, so that an edited level changes few. `winRate` is there for whoever reads the diff. */
export function formatBaseline(entries: Entries): string {
  const levels = [...entries]
    .sort(([a], [b]) => byName(a, b))
    .map(([key, { name, stage, fingerprint, settings, results, model }]) => {
      const winRate = percent(results.wins / settings.games);
      const lines = Object.entries({ name, stage, winRate, fingerprint, settings, results, model })
        .filter(([, value]) => value !== undefined)
        .map(([field, value]) => `      "${field}": ${inOneLine(value)}`);
      return `    ${JSON.stringify(key)}: {\n${lines.join(",\n")}\n    }`;
    });
  return `{\n  "tilefall": "baseline",\n  "format": ${FORMAT},\n  "levels": {\n${levels.join(",\n")}\n  }\n}\n`;
}

const inOneLine = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
