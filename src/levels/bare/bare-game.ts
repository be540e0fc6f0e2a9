// Lets the kernel play on a board that belongs to no game. Its level has the board's shape, and knows no kinds.
import type { Level } from "../../api/level.js";
import { FORMAT } from "../../api/state.js";
import { dataOf, keyIn, MAX_COLORS } from "../../board/board.js";
import { HOLE } from "../../board/keys.js";
import { terrainOf } from "../../board/terrain.js";
import { toBoard } from "../../board/transfer.js";
import { badArgument, TilefallError } from "../../core/errors.js";
import { EventLog } from "../../core/events.js";
import { checkOptions, readJson } from "../../core/json.js";
import { resumeStream, type Rng } from "../../core/rng.js";
import type { Board } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { rulesOf } from "../../kernel/game.js";
import type { Live } from "../../kernel/live/live.js";
import { borrowLoaded, giveBack } from "../../kernel/live/pool.js";
import { savedAtStart } from "../../kernel/live/saved.js";
import { merge } from "../../parts/matching/merge.js";
import { wild } from "../../parts/matching/wild.js";
import { gravity, tiling, walls } from "../../parts/terrain/terrain.js";
import { matchThree } from "../../presets/match-three.js";
import type { RandomReduction } from "../../reducers/reduce-randomly.js";
import { assemble } from "../assemble.js";
import { kitOf } from "../kit.js";

const unscored: Part = { name: "unscored", isPart: true, scoring: { none: { points: () => 0 } } };

/** A game calls with the same few levels move after move, and working one out costs more than a move does. */
const MOST_KEPT = 8;
const kept = /* @__PURE__ */ new Map<string, Rules>();

function shapeOf(board: Board): string[] {
  const { width, height, cells } = dataOf(board);
  const signs = cells.map((packed) => (keyIn(packed) === HOLE ? "#" : "?")).join("");
  return Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width));
}

function compile(level: Level): Rules {
  const kit = kitOf([matchThree], [unscored, wild, merge, tiling, gravity, walls], () => "");
  try {
    return rulesOf(assemble(kit, level, []));
  } catch (error) {
    // The caller wrote no level, but options with the names of a level's fields.
    throw error instanceof TilefallError ? new TilefallError("bad-argument", error.details) : error;
  }
}

function rulesFor(board: Board, fields: Partial<Level>): Rules {
  const level = { preset: "matchThree", board: shapeOf(board), colors: MAX_COLORS, refill: false, scoring: "none" };
  const given = readJson(fields, "bad-argument", "options") as Partial<Level>;
  const whole = { ...level, ...terrainOf(board), ...given };
  const key = JSON.stringify(whole);
  const known = kept.get(key);
  if (known) return known;
  const rules = compile(whole);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, rules);
  return rules;
}

/** Throws `bad-argument` unless the options are an object with only these fields. */
export function checkFields<Options extends object>(options: Options, known: readonly string[]): Options {
  for (const field of Object.keys(checkOptions("options", options))) {
    if (!known.includes(field)) badArgument("a field of options", `one of ${known.join(", ")}`, field);
  }
  return options;
}

/** Runs a rule of the kernel on a board. `fields` are those of a level. */
export function onBoard<Result>(board: Board, fields: Partial<Level>, rule: (live: Live) => Result): Result {
  const rules = rulesFor(board, fields);
  const live = borrowLoaded(rules, { ...savedAtStart(rules), format: FORMAT, board });
  live.beginTurn();
  return giveBack(live, rule(live));
}

/** As `onBoard`, for a rule that draws and changes the board. */
export function reduceOnBoard(
  board: Board,
  rng: Rng,
  fields: Partial<Level>,
  rule: (live: Live) => void,
): RandomReduction {
  const checked = resumeStream(rng).state();
  return onBoard(board, fields, (live) => {
    const log = (live.grid.log = new EventLog());
    live.luck.load(checked);
    rule(live);
    return { board: toBoard(live.grid), events: log.events, rng: live.luck.save() };
  });
}
