// What can be wrong with a level's script, and with a saved place in it.
import { MAX_CELLS, type Move } from "../../api/moves.js";
import { hasEnded, type State } from "../../api/state.js";
import { NONE } from "../../core/none.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { anything, fields, list, oneOf, text, whole, type Schema } from "../../core/schema.js";
import { unknownName } from "../../core/suggest.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { readMove } from "../../kernel/moves/read-move.js";

const MOST_MOVES = 1000;

/** The fields that each type of move needs. */
const NEEDS: Readonly<Record<Exclude<Move["type"], "tick" | "resign">, readonly string[]>> = {
  swap: ["from", "to"],
  tap: ["at"],
  shift: ["axis", "index", "by"],
  rotate: ["at", "direction"],
  drop: [],
  link: ["cells"],
  path: ["cells"],
  place: ["slot", "at"],
  shoot: ["dx", "dy"],
  input: ["cells"],
  steer: ["by"],
  spin: ["direction"],
  lower: [],
  raise: [],
  booster: ["name"],
  custom: ["name"],
};

export function scriptSchema(): Schema {
  const integer = whole(-1e9, 1e9);
  const cell = fields({ col: integer, row: integer });
  const move = fields(
    { type: oneOf(...Object.keys(NEEDS), "tick", "resign") },
    {
      from: cell,
      to: cell,
      at: cell,
      cells: list(cell, MAX_CELLS),
      axis: oneOf("row", "column"),
      index: integer,
      by: integer,
      direction: oneOf("cw", "ccw", "half"),
      col: integer,
      turns: integer,
      slot: integer,
      dx: integer,
      dy: integer,
      count: integer,
      name: text(),
      data: anything,
    },
  );
  return list(move, MOST_MOVES);
}

function flawOfMove(rules: Rules, move: Move): string | undefined {
  const { boosters, moves, adviceFor } = rules.catalog;
  if (move.type === "tick" || move.type === "resign") return `a script never holds ${move.type} back. Leave it out`;
  const needs = [...NEEDS[move.type]];
  if (move.type === "booster") needs.push(...["at", "to"].slice(0, boosters.get(move.name)?.item.cells ?? 0));
  const missing = needs.find((field) => !(field in move));
  if (missing) return `the ${move.type} needs ${missing}`;
  if (move.type === "booster" && !boosters.has(move.name)) {
    return unknownName("booster", move.name, boosters.keys()) + adviceFor("boosters");
  }
  if (move.type === "custom" && !moves.has(move.name)) {
    return moves.size > 0 ? unknownName("move", move.name, moves.keys()) : "no mechanic brings a custom move";
  }
  return readMove(rules, move)
    ? undefined
    : `this ${move.type} is no move of a level whose input is "${rules.level.input}"`;
}

export function* scriptProblems(rules: Rules): Generator<Problem> {
  for (const [index, move] of (rules.level.script ?? NONE).entries()) {
    const flaw = flawOfMove(rules, move);
    if (flaw) yield wrongValue(["script", index], `script[${index}]: ${flaw}`);
  }
}

export function savedScriptProblems({ level, sideMoves }: Rules, state: State): Problem[] {
  if (state.script === undefined) return [];
  const made = level.script!.slice(0, state.script).filter(({ type }) => !sideMoves.has(type)).length;
  // A piece that lands by the clock is a move too.
  const fitsMoves = level.clock ? state.movesPlayed >= made : state.movesPlayed === made;
  return fitsMoves && !hasEnded(state) ? [] : [conflict(["script"], "script does not fit movesPlayed and status")];
}
