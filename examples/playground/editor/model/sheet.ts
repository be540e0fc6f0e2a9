// A sheet is a level with all the work on it that its JSON has no place for.
import type { Cell, Level } from "tilefall";
import {
  blankOf,
  boardOf,
  colorsOf,
  defaultsOf,
  drawRows,
  filled,
  isDraft,
  isSized,
  measure,
  reader,
  sizeOf,
  type Size,
} from "./draft.js";
import { changes, formatLevel, patchText, readJson } from "./level-text.js";
import { join, resize } from "./resize.js";
import { followGoals } from "./scenes.js";
import { isList, isRecord, same, valueAt } from "./schema.js";

export interface Sheet {
  readonly level: Level;
  /** The JSON as it was typed. */
  readonly text?: string;
  /** Set while `text` is not yet a level: what the level was when the text last agreed with it. */
  readonly base?: Level;
  /** What a smaller board has no room for. */
  readonly offcut?: Level;
  /** The stage, board, weights and map of gravity that a change of another field has put aside. */
  readonly aside?: Level;
  /** It is an example that has not been edited, and so is not saved. */
  readonly isSample?: true;
}

export function restoreSheet(saved: unknown): Sheet {
  const { level, text = "", base = level, offcut = level, aside = level } = isRecord(saved) ? saved : {};
  if (typeof text !== "string" || ![level, base, offcut, aside].every(isDraft)) throw new Error("it is not a level.");
  return saved as Sheet;
}

export const textOf = ({ text, level }: Sheet): string => text ?? formatLevel(level);

const tidy = (level: Level): Level => JSON.parse(JSON.stringify(level)) as Level;

export function withLevel(sheet: Sheet, edited: Level): Sheet {
  const { text, base } = sheet;
  const level = tidy(edited);
  if (same(level, sheet.level)) return sheet;
  return { ...sheet, level, text: base || text === undefined ? text : patchText(text, sheet.level, level) };
}

/** Text takes effect as soon as it is a level. Fields that were edited elsewhere while it was not one are kept. */
export function withText(sheet: Sheet, text: string): Sheet {
  const { level, base = level } = sheet;
  const { value, slip } = readJson(text);
  if (slip || !isDraft(value)) return { ...sheet, text, base };
  const offcut = same(sizeOf(value), sizeOf(level)) ? sheet.offcut : undefined;
  const meanwhile = changes(base, level).filter(([field]) => same(valueAt(value, [field]), valueAt(base, [field])));
  return withLevel({ level: value, text, offcut, aside: sheet.aside }, { ...value, ...Object.fromEntries(meanwhile) });
}

export function withSize(sheet: Sheet, size: Size): Sheet {
  const { level, offcut } = resize(sheet.level, sheet.offcut, size);
  return withLevel({ ...sheet, offcut }, level);
}

/** Adapts one field to a change of another. What that would lose goes in `aside`, for when the change is reversed. */
type Fit = (sheet: Sheet & { readonly aside: Level }, old: Level) => Partial<Sheet> | false;

const fitStage: Fit = ({ level, aside }, { preset, stage }) =>
  level.preset !== preset && {
    level: { ...level, stage: level.preset === aside.preset ? aside.stage : undefined },
    aside: stage ? { ...aside, preset, stage } : aside,
  };

/** In `aside`, unpainted cells have signs of their own, to tell them from cells that were painted empty or random. */
const unpainted = (char: string): string => char.replace(".", "_").replace("?", "*");

/** Unpainted cells become what the game has for them. */
const fitBlanks: Fit = ({ level, aside, offcut }, old) => {
  if (level.board === undefined || isSized(level.board)) return false;
  const whole = boardOf(join(old, offcut));
  // Which rows are dealt may depend on the height. For the game that the level began with, that is the whole board's.
  const isFirst = ({ preset }: Level): boolean => preset === aside.preset && level.preset !== old.preset;
  const blankIn = (draft: Level): ((at: Cell) => string) =>
    blankOf(isFirst(draft) ? { ...draft, board: whole } : draft);
  const [was, blank] = [blankIn(old), blankIn(level)];
  const [size, charAt, earlier] = [measure(whole), reader(whole), reader(isList(aside.board) ? aside.board : [], "")];
  const isComingBack = isFirst(level) && aside.board !== undefined;
  if (!isComingBack && same(drawRows(size, was), drawRows(size, blank))) return false;
  const isPainted = (at: Cell): boolean =>
    charAt(at) === earlier(at) || (charAt(at) !== was(at) && unpainted(charAt(at)) !== earlier(at));
  const fitted = (at: Cell): string => (isPainted(at) ? charAt(at) : blank(at));
  return {
    level: { ...level, board: drawRows(sizeOf(level), fitted) },
    offcut: offcut && { ...offcut, board: drawRows(size, fitted) },
    aside: { ...aside, board: drawRows(size, (at) => (isPainted(at) ? charAt(at) : unpainted(blank(at)))) },
  };
};

const fitGravity: Fit = ({ level, aside }, { gravity }) =>
  isList(gravity) && !isList(level.gravity) && { aside: { ...aside, gravity } };

const fitWeights: Fit = ({ level, aside }, old) => {
  const colors = colorsOf(level);
  if (!old.weights || colors.length === 0 || same(colors, colorsOf(old))) return false;
  const weights = [...old.weights, ...(aside.weights ?? []).slice(old.weights.length)];
  return { level: { ...level, weights: colors.map((color) => weights[color] ?? 1) }, aside: { ...aside, weights } };
};

/** Sets a field. A value that the game has anyway is left out of the level. */
export function withField(sheet: Sheet, field: string, value: unknown): Sheet {
  const old = sheet.level;
  const usual = valueAt(defaultsOf(old), [field]);
  const isUsual = (usual === undefined ? [false, [], {}, null] : [usual]).some((one) => same(one, value));
  const level = tidy({ ...old, [field]: isUsual && !["preset", "meta"].includes(field) ? undefined : value });
  if (same(level, old)) return sheet;
  const next = { ...sheet, level, aside: sheet.aside ?? { preset: old.preset } };
  for (const fit of [fitStage, fitBlanks, fitGravity, fitWeights]) Object.assign(next, fit(next, old));
  return withLevel({ ...next, level: old }, next.level);
}

/** Removes or moves goals, and has the scenes follow them. `order` has the old index of each goal that stays. */
export function withGoalOrder(sheet: Sheet, order: readonly number[]): Sheet {
  const { goals } = filled(sheet.level);
  const next = withField(
    sheet,
    "goals",
    order.map((index) => goals[index]),
  );
  return withLevel({ ...next, offcut: next.offcut && followGoals(next.offcut, order) }, followGoals(next.level, order));
}
