// What a change of one field does to the others.
import type { Cell, Level } from "tilefall";
import { blankOf, boardOf, colorsOf, drawRows, isSized, measure, reader, sizeOf, type Size } from "./draft.js";
import { join } from "./resize.js";
import { isList, same } from "./schema.js";
import type { Sheet } from "./sheet.js";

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
  // Which rows are dealt may depend on the height. For the game that the level began with, that is the height that the
  // whole board had when the game was left.
  const isFirst = ({ preset }: Level): boolean => preset === aside.preset && level.preset !== old.preset;
  const leftAt = (isFirst(old) ? undefined : (aside.meta as Size | undefined)) ?? measure(whole);
  const blankIn = (draft: Level): ((at: Cell) => string) =>
    blankOf(isFirst(draft) ? { ...draft, board: leftAt } : draft);
  const [was, blank] = [blankIn(old), blankIn(level)];
  const [size, charAt, earlier] = [measure(whole), reader(whole), reader(isList(aside.board) ? aside.board : [], "")];
  // Two games that deal alike at this height may differ at another, so every change of game notes what is painted.
  if (level.preset === old.preset && same(drawRows(size, was), drawRows(size, blank))) return false;
  const wasUnpainted = (at: Cell): boolean => !isFirst(old) && unpainted(charAt(at)) === earlier(at);
  const isPainted = (at: Cell): boolean => charAt(at) === earlier(at) || (charAt(at) !== was(at) && !wasUnpainted(at));
  const refitted = (at: Cell): string => (isPainted(at) ? charAt(at) : blank(at));
  const board = drawRows(sizeOf(level), refitted);
  return {
    level: same(board, boardOf(level)) ? level : { ...level, board },
    offcut: offcut && { ...offcut, board: drawRows(size, refitted) },
    aside: {
      ...aside,
      meta: { ...leftAt },
      board: drawRows(size, (at) => (isPainted(at) ? charAt(at) : unpainted(blank(at)))),
    },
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

/** A sheet whose level was `old` until one field changed, with the other fields adapted. */
export function fitted(sheet: Sheet, old: Level): Sheet {
  const next = { ...sheet, aside: sheet.aside ?? { preset: old.preset } };
  for (const fit of [fitStage, fitBlanks, fitGravity, fitWeights]) Object.assign(next, fit(next, old));
  return next;
}
