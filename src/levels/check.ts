// What makes a level unplayable although each of its fields is fine alone. A part checks its own fields.
import type { Goal } from "../api/level.js";
import { formatCell } from "../board/board.js";
import { weightsFlaw } from "../board/palette.js";
import { conflict, wrongValue, type Problem } from "../core/problems.js";
import { unknownName } from "../core/suggest.js";
import { tooFewColors } from "../kernel/plain-board-rules.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Supply } from "../kernel/contracts/tiles.js";
import { withoutHidden } from "../kernel/live/masks.js";
import { savedAtStart } from "../kernel/live/saved.js";
import { allMatches } from "../reducers/shapes.js";
import type { Kit } from "./kit.js";
import { supplyOf } from "./supply.js";

export function* fieldProblems(kit: Kit, rules: Rules): Generator<Problem> {
  const { level, catalog, palette, cascades, shapes, input } = rules;
  const { weights, colors, scoring } = level;
  if (level.stage > 1 && !kit.presets.get(level.preset)?.defaults.stage) {
    yield conflict(["stage"], `stage must be 1: ${level.preset} has no stages`);
  }
  if (!catalog.scoring.has(scoring)) {
    const flaw = unknownName("rule", scoring, catalog.scoring.keys()) + catalog.adviceFor(`${scoring}Scoring`);
    yield wrongValue(["scoring"], `scoring: ${flaw}`);
  }
  const misfit = weightsFlaw(colors, weights);
  if (misfit) {
    yield conflict(["weights"], misfit);
  } else if (cascades && level.refill && palette.colors.length < 3) {
    yield tooFewColors();
  }
  if (
    shapes.line + shapes.group + shapes.square === 0 &&
    !shapes.test &&
    (input.traits.picksMatches || level.mustMatch)
  ) {
    yield conflict(["match"], `match is empty, but ${input.traits.picksMatches ? "input" : "mustMatch"} needs one`);
  }
  if (shapes.merge && !shapes.find) yield conflict(["match"], `match.merge needs a part${catalog.adviceFor("merge")}`);
}

/** In a game that cascades, a match may be written only under covers that break, where it waits for the first move. */
export function* writtenMatchProblems(rules: Rules): Generator<Problem, void, void> {
  const { cascades, shapes, tiles } = rules;
  const { layout } = rules.beforePicks;
  const unplayed = { rules, grid: layout, saved: savedAtStart(null) };
  for (const { cells } of cascades ? withoutHidden(unplayed, () => allMatches(layout, shapes)) : []) {
    if (!cells.every((cell) => tiles.isCovered?.(rules, cell))) {
      const at = layout.at(cells[0]!);
      return yield conflict(["board"], `board: the tiles at ${formatCell(at)} already match. Change one`, at);
    }
  }
}

function goalFlaw(rules: Rules, supply: Supply, goal: Goal): string | false | undefined {
  const { level, catalog } = rules;
  const { name, kind, color, count } = goal;
  const what = kind ?? `color ${color ?? 0}`;
  // The input that has loops checks the rest.
  if (goal.loops) return !rules.input.traits.closesLoops && 'loops need the input "link"';
  // Likewise the part that runs a user's goals.
  if (name !== undefined) return !catalog.goals.has(name) && unknownName("goal", name, catalog.goals.keys());
  if ((kind ?? color) === undefined) return "give it a kind or a color";
  if (color !== undefined && color >= level.colors) return `${what} is not among the level's ${level.colors} colors`;
  const { atStart, renews } = supply(goal);
  const isPlain = (kind ?? "plain") === "plain";
  const ownFlaw = !isPlain && rules.tiles.goalFlaw(rules, goal, supply);
  if (ownFlaw) return ownFlaw;
  if (atStart === 0 && !renews) return `nothing supplies ${what}. Put some on the board`;
  // With no count a goal is to leave none, which means nothing if there are none yet or there will always be more.
  return count === undefined && (atStart === 0 || (isPlain && rules.isEndless)) && `${what} needs a count`;
}

/** `hasLayout` is false if the board could not be built whole, so that goals cannot be judged by it. */
export function* goalProblems(rules: Rules, hasLayout: boolean): Generator<Problem> {
  if (rules.level.goals.length === 0) return;
  const supply = hasLayout ? supplyOf(rules) : () => ({ atStart: 1, renews: true });
  for (const [index, goal] of rules.level.goals.entries()) {
    const flaw = goalFlaw(rules, supply, goal);
    if (flaw) yield conflict(["goals", index], `goals[${index}]: ${flaw}`);
  }
}
