// From a level as people write it to one with every field filled in and written one way.
import type { FullLevel, Level } from "../api/level.js";
import { charOf, LEVEL_SIGNS, readRows, splitRows } from "../board/rows.js";
import { TilefallError } from "../core/errors.js";
import { isRecord, readJson } from "../core/json.js";
import { wrongValue, type FieldPath, type Problem } from "../core/problems.js";
import { MAX_FIELDS, problemsOf } from "../core/schema.js";
import { isName } from "../kernel/moves/read-move.js";
import { RULES_VERSION, withDefaults, withoutIdle } from "./defaults.js";
import type { Kit } from "./kit.js";
import { levelSchema } from "./level-schema.js";

type Unchecked = Readonly<Record<string, unknown>>;

/** Fields that others depend on. With one of them wrong, further checks would only report its echoes. */
const FOUNDATIONS: readonly unknown[] = [
  "preset",
  "rules",
  "stage",
  "board",
  "colors",
  "input",
  "match",
  "shapes",
  "layers",
  "specials",
  "refill",
  "mechanics",
];

const isFoundation = ({ path }: Problem): boolean => path.length === 0 || FOUNDATIONS.includes(path[0]);

export function refuseLevel(problems: readonly Problem[]): never {
  throw new TilefallError(problems.some(({ code }) => code === "too-large") ? "too-large" : "bad-level", problems);
}

/** Rows in capitals. */
function writeRows(rows: string | readonly string[], path: FieldPath): string[] {
  return readRows(rows, "bad-level", path, LEVEL_SIGNS).map((row) => row.map(charOf).join(""));
}

/** The level with all its rows written one way. Throws at the first that cannot be read. */
function withPlainRows(level: FullLevel): FullLevel {
  return {
    ...level,
    board: isRecord(level.board) ? level.board : writeRows(level.board, ["board"]),
    layers: level.layers.map((layer, index) => ({
      ...layer,
      rows: splitRows(layer.rows, "bad-level", ["layers", index, "rows"]),
    })),
    pieces: level.pieces.map((piece, index) => writeRows(piece, ["pieces", index]).join("/")),
  };
}

/** Adds how to get the part that a field or an input may be waiting for. */
function withAdvice({ adviceFor, blameMissingPart }: Kit, level: Unchecked, problem: Problem): Problem {
  const { path, message } = problem;
  const { input, mechanics } = level;
  if (path.length !== 1) return problem;
  if (path[0] !== "input" || !isName(input)) return blameMissingPart?.(problem, level) ?? problem;
  const advice = mechanics ? " (If a mechanic brings it, pass it with the level, or to --mechanics.)" : "";
  return { ...problem, message: message + adviceFor(`${input}Input`) + advice };
}

/**
 * Fills in a level, and adds what is wrong with its fields to `problems`. A wrong field is left at its default so that
 * checking can go on; where it cannot, this throws. `mechanics` is what that field is if the level leaves it out.
 */
export function readLevel(kit: Kit, input: unknown, mechanics: readonly string[], problems: Problem[]): FullLevel {
  const json = readJson(input, "bad-level", "the level");
  if (!isRecord(json)) refuseLevel(problemsOf(levelSchema(kit), json, "the level"));
  if (typeof json.rules === "number" && json.rules > RULES_VERSION) {
    refuseLevel([wrongValue(["rules"], "rules: the level is from a newer tilefall. Upgrade to open it")]);
  }
  // An idle field is sound, whether or not the kit has the part that could check it.
  for (const problem of problemsOf(levelSchema(kit), withoutIdle(json), "the level")) {
    problems.push(withAdvice(kit, json, problem));
  }
  if (problems.some(isFoundation) || Object.keys(json).length > MAX_FIELDS) refuseLevel(problems);

  const skipped = new Set(["$schema", ...problems.map(({ path }) => path[0])]);
  const own = Object.fromEntries(Object.entries(json).filter(([field]) => !skipped.has(field))) as unknown as Level;
  const mustMatchFor = (name: string): boolean => {
    const { picksMatches, fillsBoard } = kit.inputs.get(name)!.traits;
    return !picksMatches && !fillsBoard;
  };
  const level = withDefaults(kit.presets.get(own.preset)!.defaults, own, mustMatchFor, mechanics);
  try {
    return withPlainRows(level);
  } catch (error) {
    return refuseLevel([...problems, ...(error as TilefallError).details]);
  }
}

/** A level with every field filled in. It checks each field alone, and so needs no mechanics. */
export function fillLevel(kit: Kit, input: unknown): FullLevel {
  const problems: Problem[] = [];
  const level = readLevel(kit, input, [], problems);
  return problems.length > 0 ? refuseLevel(problems) : level;
}
