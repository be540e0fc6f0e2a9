// The editor's words for a level's fields, and for what the library says of them.
import type { Goal } from "tilefall";
import { words } from "../art/names.js";
import { colorName } from "../art/palette.js";
import { formatNumber, plural } from "../ui/dom.js";
import { LEVEL, valueAt, type Path, type Schema } from "./model/schema.js";

/** Any other field is called by its own name. */
const LABELS = {
  preset: "game",
  target: "target score",
  weights: "color weights",
  layers: "painted tiles",
  specials: "special pieces",
  pieces: "first pieces",
  full: "full rows and columns",
  box: "full boxes with a side of",
  slide: "slide diagonally",
  compress: "close empty columns",
  throughHoles: "fall through holes",
  rules: "rules version",
  $schema: "schema address",
  col: "column",
  piece: "shape of piece",
  pieceSpecial: "special tile in pieces",
  rise: "rising rows",
  time: "time limit",
  lockTicks: "lock delay, in ticks",
  after: "after pieces cleared",
  tapSpecials: "a tap fires special pieces",
  pick: "cells picked by chance",
  byChance: "only on some of the cells, by chance",
  finale: "finale pieces",
  meta: "notes of your own",
};

const wordsFor = (key: string): string => (valueAt(LABELS, [key]) as string | undefined) ?? words(key);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string => capital(/[.?]$/.test(text) ? text : `${text}.`);

/** What stands over a control: "Count", or "Goal 2". */
export function labelOf(path: Path): string {
  const key = path.at(-1) ?? "level";
  if (path.length === 2 && path[0] === "script") return `Script move ${Number(key) + 1}`;
  return typeof key === "string"
    ? capital(wordsFor(key))
    : `${labelOf(path.slice(0, -1)).replace(/s$/, "")} ${key + 1}`;
}

/** A control's full name: "Goal 2, count". */
export function nameOf(path: Path): string {
  const isSaid = (key: string | number, at: number): boolean =>
    typeof path[at + 1] !== "number" &&
    key !== "legend" &&
    path[at - 1] !== "legend" &&
    (key !== "data" || at === path.length - 1);
  return capital(
    path.flatMap((key, at) => (isSaid(key, at) ? labelOf(path.slice(0, at + 1)).toLowerCase() : [])).join(", "),
  );
}

/** "Moves, Painted tiles": the fields that some paths lie in. */
export const fieldNames = (paths: readonly Path[]): string =>
  [...new Set(paths.map((path) => labelOf(path.slice(0, 1))))].join(", ");

/** "20 red", "all jelly" or "3 loops". */
export function goalInWords(goal: Goal): string {
  const { kind, color, name, count } = goal;
  if ("loops" in goal) return plural(count ?? 0, "loop");
  const what = [color === undefined ? "" : colorName(color), words(kind ?? name ?? "")].join(" ").trim();
  return `${count ?? "all"} ${what || "tiles"}`;
}

export function rangeOf({ type = [], minimum = 0, maximum = Infinity }: Schema): string {
  const range = maximum < 1e9 ? `from ${minimum} to ${formatNumber(maximum)}` : `of ${minimum} or more`;
  return `a ${type.includes("integer") ? "whole " : ""}number ${range}`;
}

const FIELD_NAME = new RegExp(
  `\\b(${Object.keys(LEVEL.properties)
    .filter((key) => /[A-Z]/.test(key))
    .join("|")})\\b`,
  "g",
);

/** A cell in a message of the library. */
export const CELL = /column (\d+), row (\d+)/g;

/** The library speaks of JSON, and counts from 0. */
const PHRASES: readonly (readonly [RegExp, string | ((...found: string[]) => string)])[] = [
  [/\b(column|row) (\d+)/g, (_, axis = "", index) => `${axis} ${Number(index) + 1}`],
  [/\bgoals\[(\d+)\]\. They count from 0/, (_, index) => `goal ${Number(index) + 1}. Untick it under Scenes`],
  [/\bcolor (\d+)/g, (_, color) => colorName(Number(color))],
  [/\b([A-Z])( is not among)/g, (_, letter = "", rest = "") => colorName(letter.charCodeAt(0) - 65) + rest],
  [FIELD_NAME, wordsFor],
  [/(?<!")\b[a-z]+[A-Z][a-z]+\b(?!")/g, words],
  [/\bdata\./g, ""],
  [/\{ from, to \}: /, "between "],
  [/ The `?state's .*/, ""],
  [/; `null` for.*| or null|`/g, ""],
  [/\b(?:must be )(?:false|null)\b/g, "must be off"],
  [/\bis false\b/g, "is off"],
  [/\bset (\w+) to (?:null|false)/g, (_, field = "") => `turn off ${wordsFor(field)}`],
  [/\bpace, since it has ticks\b/, "pace, since they come with time"],
  [/\bevery in place of ticks\b/, "to come after moves, and not with time"],
  [/from (\d+) to 10{9,}/g, "of $1 or more"],
  [/Write \? for a tile to deal/, "Paint another there, or raise Colors"],
  [/Write one on the board/, "Paint a color or a random tile there"],
  [/Put some on the board/, "Paint some on the board"],
  [/Pass it to create ?game.*/i, "The editor loads no mechanics, so remove it"],
];

export const plainly = (text: string): string =>
  PHRASES.reduce((said, [pattern, phrase]) => said.replace(pattern, phrase as string), text);
