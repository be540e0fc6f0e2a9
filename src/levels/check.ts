// What makes a level unplayable although each of its fields is fine alone.
import { formatCell } from "../core/board.js";
import { unknownName } from "../core/suggest.js";
import type { Goal } from "../engine/level.js";
import { ENTRY_ROWS, isPiece } from "../engine/piece.js";
import { kindOf, type Rules } from "../engine/rules.js";
import { pieceProblem, specProblem } from "../engine/make-tile.js";
import { allMatches } from "../reducers/shapes.js";
import { hasStages } from "./presets.js";
import { supplyOf, type Supply } from "./supply.js";

function* fieldProblems({ level, catalog, palette, selfClears, layout, shapes }: Rules): Generator<string> {
  const { weights, colors, input } = level;
  if (level.stage > 1 && !hasStages(level.preset)) yield `stage must be 1: ${level.preset} has no stages`;
  if (!catalog.scoring.has(level.scoring))
    yield `scoring: ${unknownName("rule", level.scoring, catalog.scoring.keys())}`;
  if ((weights && weights.length !== colors) || palette.colors.length === 0) {
    yield `weights must be ${colors} numbers, one for each color, and not all 0`;
  } else if (selfClears && level.refill && palette.colors.length < 3) {
    yield "colors: a level that refills and cascades needs at least 3 colors of nonzero weight";
  }
  if (shapes.line + shapes.group + shapes.square === 0 && (input === "tap" || level.mustMatch)) {
    yield "match is empty, which needs mustMatch false and an input other than tap";
  }
  const standing = selfClears ? allMatches(layout, shapes)[0]?.cells[0] : undefined;
  if (standing) yield `board: the tiles at ${formatCell(layout.at(standing))} already match. Change one`;

  for (const [index, rule] of level.specials.entries()) {
    for (const kind of rule.kind.length > 0 ? [rule.kind].flat() : [""]) {
      const problem = pieceProblem(catalog, { kind });
      if (problem) yield `specials[${index}].kind: ${problem}`;
    }
  }
}

function* dropProblems({ level, layout }: Rules): Generator<string> {
  const { clock, pieces } = level;
  if (level.input !== "drop") {
    if (clock) yield "clock must be null, except in a drop game";
    if (pieces.length > 0) yield "pieces must be empty, except in a drop game";
    return;
  }
  if (level.refill) yield "refill must be false in a drop game";
  if (level.mustMatch) yield "mustMatch must be false in a drop game";
  if (clock && level.clears === "one") yield 'clears must be "all" with a clock';
  const entry = layout.cells().filter((cell) => layout.row(cell) < ENTRY_ROWS && layout.isFree(cell));
  if (layout.width < 2 || layout.height <= ENTRY_ROWS || entry.length < ENTRY_ROWS * layout.width) {
    yield "board must be at least 2×3 in a drop game, and its top two rows empty";
  }
  for (const [index, piece] of pieces.entries()) {
    if (!isPiece(piece, level.colors)) yield `pieces[${index}] must be 2×2 of the level's colors, such as "AB/BA"`;
  }
}

function goalProblem({ level, catalog }: Rules, supply: Supply, goal: Goal): string | false | undefined {
  const { kind: name = "plain", color, count } = goal;
  const what = goal.kind ?? `color ${color ?? 0}`;
  const { colored, countsWhenPlaced, indestructible, layer, needs } = kindOf(catalog, { kind: name });
  const lacks = (wanted: Goal): boolean => supply(wanted).atStart === 0 && !supply(wanted).renews;
  if ((goal.kind ?? color) === undefined) return "give it a kind or a color";
  if (color !== undefined && color >= level.colors) return `${what} is not among the level's ${level.colors} colors`;
  if (!catalog.kinds.has(name) && name !== "plain") return specProblem(catalog, { kind: name });
  if (color !== undefined && !colored) return `${what} has no color`;
  if (!countsWhenPlaced && (indestructible || layer === "fixture")) return `${what} never leaves the board`;
  if (lacks(goal)) return `nothing supplies ${what}. Put some on the board`;
  if (needs !== undefined && lacks({ kind: needs })) return `${what} needs ${needs}. Put some on the board`;
  // With no count a goal is to leave none, which means nothing if there are none yet or there will always be more.
  const needsCount =
    countsWhenPlaced || supply(goal).atStart === 0 || (name === "plain" && (level.refill || level.input === "drop"));
  return count === undefined && needsCount && `${what} needs a count`;
}

/** `hasLayout` is false if the board could not be built whole, so that goals cannot be judged by it. */
export function* levelProblems(rules: Rules, hasLayout: boolean): Generator<string> {
  yield* fieldProblems(rules);
  yield* dropProblems(rules);
  if (rules.level.goals.length === 0) return;
  const supply = hasLayout ? supplyOf(rules) : () => ({ atStart: 1, renews: true });
  for (const [index, goal] of rules.level.goals.entries()) {
    const problem = goalProblem(rules, supply, goal);
    if (problem) yield `goals[${index}]: ${problem}`;
  }
}
