// What to do in the editor about a problem. Its path and its code decide, since a message may be reworded.
import type { Problem } from "tilefall";

interface Remedy {
  /** Matches the problem's path, with its steps joined by dots. */
  readonly path: RegExp;
  readonly code?: Problem["code"];
  /** Whether the problem names a cell, where that matters. */
  readonly hasCell?: boolean;
  readonly text: string;
}

/** The first that fits is taken. */
const REMEDIES: readonly Remedy[] = [
  { path: /^portals/, code: "conflict", text: "Move an end, or remove the portal" },
  { path: /^walls\.\d+$/, text: "Draw it again between two cells that touch, or remove it" },
  { path: /^gravity$/, hasCell: true, text: "Turn one of its arrows" },
  { path: /^(input|match\.\w+)$/, code: "conflict", text: "Change one of the two" },
  { path: /^goals\.\d+$/, code: "conflict", text: "Change the goal, or remove it" },
  { path: /^scenes$/, code: "conflict", text: "Remove the scenes, or change the game" },
  { path: /^scenes\.\d+$/, code: "conflict", text: "Change it under Scenes, or remove it" },
  { path: /^scenes\.\d+\.goals$/, code: "conflict", text: "Tick one under Scenes" },
  { path: /^script\.\d+/, text: "Record the script again, or mend it in the JSON" },
  { path: /^board$/, code: "wrong-value", text: "Erase some" },
  { path: /^board$/, code: "conflict", hasCell: false, text: "Erase what is marked, or make the board larger" },
  { path: /^layers\.\d+\.legend/, text: "Change it under Painted tiles" },
  { path: /^layers/, hasCell: true, text: "Erase the cell, and paint it again" },
  {
    path: /^(board\.\d+|gravity\.\d+|layers\.\d+\.rows)/,
    hasCell: false,
    text: "Mend it in the JSON, or change Width or Height and back",
  },
];

export function remedyFor({ path, code, message, at }: Problem): string | undefined {
  if (code === "unknown-field") return "Rename or remove it in the JSON";
  const hasOwnAdvice = message.includes(". ");
  if (hasOwnAdvice) return undefined;
  const hasCell = at !== undefined;
  const fits = (remedy: Remedy): boolean =>
    remedy.path.test(path.join(".")) && (remedy.code ?? code) === code && (remedy.hasCell ?? hasCell) === hasCell;
  return REMEDIES.find(fits)?.text;
}
