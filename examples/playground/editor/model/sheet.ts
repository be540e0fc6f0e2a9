// A sheet is a level with all the work on it that its JSON has no place for.
import type { Level } from "tilefall";
import { defaultsOf, filled, isDraft, sizeOf, tidy, type Size } from "./draft.js";
import { fitted } from "./fit.js";
import { formatLevel, readJson } from "./level-text.js";
import { bothChanged, mapVersions, mergeLevels, pick, type Versions } from "./merge.js";
import { commentsIn, patchText } from "./patch-text.js";
import { resize } from "./resize.js";
import { followGoals } from "./scenes.js";
import { isRecord, same, valueAt, type Path } from "./schema.js";

export interface Sheet {
  readonly level: Level;
  /** The JSON as it was typed. */
  readonly text?: string;
  /** Set while `text` is not yet a level: what the level was when the text last agreed with it. */
  readonly base?: Level;
  /** With `base`, the text of that time, for its comments. */
  readonly baseText?: string;
  /** What a smaller board has no room for. */
  readonly offcut?: Level;
  /**
   * The stage, board, weights and map of gravity that a change of another field has put aside. Its `meta` is the size
   * that the whole board had when its first game was left.
   */
  readonly aside?: Level;
  /** It is an example that has not been edited, and so is not saved. */
  readonly isSample?: true;
}

/** Two edits as one sheet, and the places where one of them had to give way. */
export interface Merged {
  readonly sheet: Sheet;
  readonly clashes: readonly Path[];
}

export function restoreSheet(saved: unknown): Sheet {
  const { level, text = "", base = level, baseText = "", offcut = level, aside = level } = isRecord(saved) ? saved : {};
  const hasTexts = typeof text === "string" && typeof baseText === "string";
  if (!hasTexts || ![level, base, offcut, aside].every(isDraft)) throw new Error("it is not a level.");
  return saved as Sheet;
}

export const textOf = ({ text, level }: Sheet): string => text ?? formatLevel(level);

/** A text that says a level, with the comments of an earlier one. A text with none is not worth keeping. */
const textFor = (level: Level, earlier = ""): string | undefined =>
  commentsIn(earlier).length > 0 ? patchText(earlier, level) : undefined;

export function withLevel(sheet: Sheet, edited: Level): Sheet {
  const level = tidy(edited);
  if (same(level, sheet.level)) return sheet;
  return { ...sheet, level, text: sheet.base ? sheet.text : textFor(level, sheet.text) };
}

/** Text takes effect as soon as it is a level. What was edited elsewhere while it was not one is merged in. */
export function withText(sheet: Sheet, text: string): Merged {
  const { level: other, base = other, aside } = sheet;
  const { value, slip } = readJson(text);
  if (slip || !isDraft(value))
    return { sheet: { ...sheet, text, base, baseText: sheet.base ? sheet.baseText : sheet.text }, clashes: [] };
  const { level, clashes } = mergeLevels({ base, lead: value, other });
  const offcut = same(sizeOf(level), sizeOf(other)) ? sheet.offcut : undefined;
  // The text keeps its layout even with no comments, since it is being typed in.
  return { sheet: { level, text: patchText(text, level), offcut, aside }, clashes };
}

/** Drops a text that is not a level. */
export const withoutTyping = ({ base, baseText, ...sheet }: Sheet): Sheet => ({
  ...sheet,
  text: textFor(sheet.level, baseText),
});

/** What a sheet's text has that its level has not. */
const wordingOf = ({ text = "", base }: Sheet): unknown => (base ? text : commentsIn(text));

export function mergeSheets(sheets: Versions<Sheet>): Merged {
  const { level, clashes } = mergeLevels(mapVersions(sheets, (sheet) => sheet.level));
  const wordings = mapVersions(sheets, wordingOf);
  const { text, base, baseText } = same(wordings.lead, wordings.base) ? sheets.other : sheets.lead;
  const offcut = pick(mapVersions(sheets, (sheet) => sheet.offcut));
  const aside = pick(mapVersions(sheets, (sheet) => sheet.aside));
  return {
    sheet: { level, text: base ? text : textFor(level, text), base, baseText, offcut, aside },
    clashes: bothChanged(wordings) ? [...clashes, ["text"]] : clashes,
  };
}

export function withSize(sheet: Sheet, size: Size): Sheet {
  if (same(size, sizeOf(sheet.level))) return sheet;
  const { level, offcut } = resize(sheet.level, sheet.offcut, size);
  return withLevel({ ...sheet, offcut }, level);
}

/** Sets a field. A value that the game has anyway is left out of the level. */
export function withField(sheet: Sheet, field: string, value: unknown): Sheet {
  const old = sheet.level;
  const usual = valueAt(defaultsOf(old), [field]);
  const isUsual = (usual === undefined ? [false, [], {}, null] : [usual]).some((one) => same(one, value));
  const level = tidy({ ...old, [field]: isUsual && !["preset", "meta"].includes(field) ? undefined : value });
  if (same(level, old)) return sheet;
  const next = fitted({ ...sheet, level }, old);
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
