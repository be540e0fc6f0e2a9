// What makes a level unplayable although each of its fields is fine alone.
import { formatCell } from "../core/board.js";
import { quote } from "../core/errors.js";
import { unknownName } from "../core/suggest.js";
import type { Goal } from "../engine/level.js";
import { ENTRY_ROWS, isPiece } from "../engine/piece.js";
import { kindOf, type Rules } from "../engine/rules.js";
import { specProblem } from "../engine/make-tile.js";
import { allMatches } from "../reducers/shapes.js";
import { hasStages } from "./presets.js";
import { supplyOf } from "./supply.js";

function* fieldProblems({ level, catalog, palette, cascades, layout, shapes }: Rules): Generator<string> {
  const { weights, colors, input } = level;
  if (level.stage > 1 && !hasStages(level.preset)) yield `stage must be 1, because ${level.preset} has no stages`;
  if (!catalog.scoring.has(level.scoring))
    yield `scoring: ${unknownName("rule", level.scoring, catalog.scoring.keys())}`;
  if (weights && weights.length !== colors)
    yield `weights has ${weights.length} numbers, but there are ${colors} colors`;
  else if (palette.colors.length === 0) yield "weights are all 0. Give at least one color a weight";
  else if (cascades && level.refill && palette.colors.length < 3) {
    yield `${colors < 3 ? "colors" : "weights"}: a level that refills and cascades needs at least 3 colors of nonzero weight, or its cascades never end`;
  }
  if (shapes.line + shapes.group + shapes.square === 0 && (input === "tap" || level.mustMatch)) {
    yield `match is empty, so no move is ever legal. Give it a rule${input === "tap" ? "" : ", or set mustMatch to false"}`;
  }
  const [standing] = cascades ? allMatches(layout, shapes) : [];
  if (standing)
    yield `board: the tiles written at ${formatCell(layout.at(standing.cells[0] ?? 0))} already match. Change one of them`;

  for (const [index, rule] of level.specials.entries()) {
    const kinds = [rule.kind].flat();
    if (kinds.length === 0) yield `specials[${index}].kind is an empty list`;
    for (const kind of kinds) {
      const problem =
        specProblem(catalog, { kind }) ?? (kindOf(catalog, { kind }).layer !== "piece" && `${kind} is not a piece`);
      if (problem) yield `specials[${index}].kind: ${problem}`;
    }
  }
}

function* dropProblems({ level, layout }: Rules): Generator<string> {
  if (level.input !== "drop") {
    if (level.clock) yield 'clock needs input "drop". Set clock to null';
    if (level.pieces.length > 0) yield 'pieces needs input "drop"';
    return;
  }
  if (level.refill) yield "refill must be false in a drop game, whose new tiles are its pieces";
  if (level.mustMatch) yield "mustMatch must be false in a drop game";
  if (level.clock && level.clears === "one")
    yield 'clears must be "all" with a clock, since the sweep line collects every match';
  if (layout.width < 2 || layout.height <= ENTRY_ROWS) yield "board must be at least 2 wide and 3 high in a drop game";
  for (let row = 0; row < Math.min(ENTRY_ROWS, layout.height); row++) {
    const isTaken = Array.from({ length: layout.width }, (_, col) => !layout.isFree(layout.index(col, row))).includes(
      true,
    );
    if (isTaken) yield `board row ${row} must be empty (all ".") in a drop game, because pieces enter there`;
  }
  for (const [index, piece] of level.pieces.entries()) {
    if (!isPiece(piece, level.colors))
      yield `pieces[${index}] must be 2×2 of the level's colors, such as "AB/BA", but is ${quote(piece)}`;
  }
}

function goalProblem({ level, catalog }: Rules, supply: ReturnType<typeof supplyOf>, goal: Goal): string | undefined {
  const { kind: name, color, count } = goal;
  if (name === undefined && color === undefined) return "give it a kind or a color";
  if (color !== undefined && color >= level.colors)
    return `color ${color} is not among the level's ${level.colors}, which count from 0`;
  if (name !== undefined && name !== "plain" && !catalog.kinds.has(name))
    return unknownName("kind", name, catalog.kinds.keys());

  const what = name ?? `color ${color ?? 0}`;
  const kind = kindOf(catalog, { kind: name ?? "plain" });
  const { atStart, renews } = supply(goal);
  if (color !== undefined && !kind.colored) return `${what} has no color`;
  if (kind.countsWhenPlaced)
    return count === undefined ? `${what} counts as it is placed, so the goal needs a count` : undefined;
  if (kind.indestructible || kind.layer === "fixture") return `${what} never leaves the board`;
  if (atStart === 0 && !renews) return `nothing supplies ${what}. Put some on the board`;
  if (count === undefined && atStart === 0) return `the board starts with no ${what}, so the goal needs a count`;
  if (count === undefined && level.refill && (name ?? "plain") === "plain")
    return `refills never let ${what} run out, so the goal needs a count`;
  const needed = kind.needs === undefined ? undefined : supply({ kind: kind.needs });
  return needed?.atStart === 0 && !needed.renews
    ? `${what} needs at least one ${kind.needs ?? ""} on the board`
    : undefined;
}

/** `hasLayout` is false if the board could not be built whole, so that goals cannot be judged by it. */
export function* levelProblems(rules: Rules, hasLayout: boolean): Generator<string> {
  yield* fieldProblems(rules);
  yield* dropProblems(rules);
  if (rules.level.goals.length === 0) return;
  const supply = hasLayout ? supplyOf(rules) : () => ({ atStart: 1, renews: true });
  for (const [index, goal] of rules.level.goals.entries()) {
    const problem = goalProblem(rules, supply, goal);
    if (problem !== undefined) yield `goals[${index}]: ${problem}`;
  }
}
