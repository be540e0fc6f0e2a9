// From a level as people write it to one with every field filled in and written one way.
import { TilefallError } from "../core/errors.js";
import { isRecord, readJson } from "../core/json.js";
import type { FullLevel, Level } from "../engine/level.js";
import { problemsOf, TOO_LARGE } from "../engine/schema.js";
import { charOf, LEVEL_SIGNS, readRows, splitRows } from "../notation/rows.js";
import { levelSchema, RULES_VERSION } from "./level-schema.js";
import { presets } from "./presets.js";

/** Fields that others depend on. With one of them wrong, further checks would only report its echoes. */
const FOUNDATIONS = /^(the level|preset|rules|stage|board|colors|input|match|layers|specials|refill|mechanics)/;

export function refuseLevel(problems: readonly string[]): never {
  throw new TilefallError(
    problems.some((problem) => problem.includes(TOO_LARGE)) ? "too-large" : "bad-level",
    problems,
  );
}

/** Rows in capitals; if they cannot be read, the level is refused with all its problems so far. */
function writeRows(text: string | readonly string[], name: string, problems: string[]): string[] {
  try {
    return readRows(text, "bad-level", name, LEVEL_SIGNS).map((row) => row.map(charOf).join(""));
  } catch (error) {
    problems.push(...(error as TilefallError).problems);
    return refuseLevel(problems);
  }
}

function withDefaults(written: Level, mechanics: readonly string[]): FullLevel {
  const { $schema, ...own } = written as Level & Pick<FullLevel, "preset">;
  const { fields, stage } = presets[own.preset];
  const level = { ...fields, ...stage?.(own.stage ?? 1), ...own } as Partial<FullLevel>;
  // Every field is here, so that all levels have one shape, which keeps the engine fast.
  const defaults = {
    preset: own.preset,
    rules: RULES_VERSION,
    stage: 1,
    board: level.board,
    colors: level.colors,
    weights: null,
    input: level.input,
    match: level.match,
    clears: "all",
    specials: [],
    mustMatch: level.input !== "tap" && level.input !== "drop",
    refill: false,
    compress: false,
    throughHoles: false,
    slide: false,
    whenStuck: "end",
    scoring: level.scoring,
    moves: null,
    target: null,
    goals: [],
    layers: [],
    portals: [],
    mechanics,
    pieces: [],
    clock: null,
  };
  return { ...defaults, ...level } as FullLevel;
}

/**
 * Fills in a level, and adds what is wrong with its fields to `problems`. A wrong field is left at its default so that
 * checking can go on; where it cannot, this throws. `mechanics` is what that field is if the level leaves it out.
 */
export function readLevel(input: unknown, mechanics: readonly string[], problems: string[]): FullLevel {
  const json = readJson(input, "bad-level", "the level") as Record<string, unknown>;
  if (isRecord(json) && typeof json.rules === "number" && json.rules > RULES_VERSION)
    refuseLevel(["rules: the level is from a newer tilefall. Upgrade to open it"]);
  problems.push(...problemsOf(levelSchema(), json, "the level"));
  if (problems.some((problem) => FOUNDATIONS.test(problem))) refuseLevel(problems);

  const sound = Object.entries(json).filter(
    ([name]) => !problems.some((problem) => /^\w+/.exec(problem)?.[0] === name),
  );
  const level = withDefaults(Object.fromEntries(sound) as unknown as Level, mechanics);
  return {
    ...level,
    board: isRecord(level.board) ? level.board : writeRows(level.board, "board", problems),
    layers: level.layers.map(({ rows, legend }, index) => ({ rows: splitRows(rows, `layers[${index}].rows`), legend })),
    pieces: level.pieces.map((piece, index) => writeRows(piece, `pieces[${index}]`, problems).join("/")),
  };
}

/** A level with every field filled in. It checks each field alone, and so needs no mechanics. */
export function fillLevel(input: unknown): FullLevel {
  const problems: string[] = [];
  const level = readLevel(input, [], problems);
  return problems.length > 0 ? refuseLevel(problems) : level;
}
