// What makes a level unplayable although each of its fields is fine alone. A part checks its own fields.
import type { FullLevel, Goal } from "../api/level.js";
import { formatCell } from "../board/board.js";
import { masking } from "../board/mask.js";
import { weightsFlaw } from "../board/palette.js";
import { conflict, wrongValue, type Problem } from "../core/problems.js";
import { unknownName } from "../core/suggest.js";
import type { Tile } from "../core/types.js";
import { tooFewColors } from "../kernel/board-rules.js";
import { isLike, kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { kindlessProblem } from "../kernel/contracts/tiles.js";
import { maskedCells } from "../kernel/live/masks.js";
import { savedAtStart } from "../kernel/live/saved.js";
import { allMatches } from "../reducers/shapes.js";
import type { Kit } from "./kit.js";
import { supplyOf, type Supply } from "./supply.js";

export function* fieldProblems(kit: Kit, rules: Rules): Generator<Problem> {
  const { level, catalog, palette, cascades, layout, shapes, input } = rules;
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
    yield conflict(["match"], "match is empty, which needs mustMatch false and an input other than tap");
  }
  if (shapes.merge && !shapes.find)
    yield conflict(["match"], `match.merge needs its part${catalog.adviceFor("merge")}`);
  if (rules.hooks.beforeDeal.length === 0 && layout !== rules.sure.layout) {
    yield conflict(["layers"], `layers: a map has a pick, which needs its part${catalog.adviceFor("pick")}`);
  }
}

/** In a game that cascades, a match may be written only under covers that break, where it waits for the first move. */
export function* writtenMatchProblems(rules: Rules): Generator<Problem, void, void> {
  const { cascades, shapes, catalog } = rules;
  const { layout } = rules.sure;
  const breaks = (cover: Tile | undefined): boolean => cover !== undefined && !kindOf(catalog, cover).indestructible;
  const hidden = maskedCells(rules, savedAtStart(null), "hidden");
  for (const { cells } of cascades ? masking(layout, hidden, () => allMatches(layout, shapes)) : []) {
    if (!cells.every((cell) => breaks(layout.layers.cover[cell]))) {
      const at = layout.at(cells[0]!);
      return yield conflict(["board"], `board: the tiles at ${formatCell(at)} already match. Change one`, at);
    }
  }
}

/** For a level that writes no layers: what is wrong with those of its preset is the fault of its board. */
export function blameBoard({ preset, layers }: FullLevel, problems: readonly Problem[]): readonly Problem[] {
  const others = problems.filter(({ path }) => path[0] !== "layers");
  if (others.length === problems.length) return problems;
  const { rows } = layers[0]!;
  const message = `board does not fit the layers of ${preset}, which need ${rows[0]!.length}×${rows.length} open cells. Give the level layers of its own`;
  return [conflict(["board"], message), ...others];
}

function goalFlaw(
  { level, catalog, isEndless, mechanics }: Rules,
  supply: Supply,
  goal: Goal,
): string | false | undefined {
  const { kind: name = "plain", color, count } = goal;
  const what = goal.kind ?? `color ${color ?? 0}`;
  const { colored, countsWhenPlaced, countsWhenHit, spreads, indestructible, layer, needs } = kindOf(catalog, {
    kind: name,
  });
  const lacks = (wanted: Goal): boolean => supply(wanted).atStart === 0 && !supply(wanted).renews;
  if (goal.name !== undefined) {
    if (!catalog.goals.has(goal.name)) return unknownName("goal", goal.name, catalog.goals.keys());
    return (
      (count === undefined || (goal.kind ?? color) !== undefined) && "a name goes with a count, and no kind or color"
    );
  }
  if ((goal.kind ?? color) === undefined) return "give it a kind or a color";
  if (color !== undefined && color >= level.colors) return `${what} is not among the level's ${level.colors} colors`;
  if (!catalog.kinds.has(name) && name !== "plain") return kindlessProblem(catalog, { kind: name });
  if (color !== undefined && !colored) return `${what} has no color`;
  // No hit takes these away, but a mechanic may.
  const stays = (indestructible === true || layer === "fixture") && mechanics.length === 0;
  if (stays && !countsWhenPlaced && !countsWhenHit) return `${what} never leaves the board`;
  if (lacks(goal)) return `nothing supplies ${what}. Put some on the board`;
  const lacksAllLike = (needed: string): boolean =>
    [needed, ...Object.keys(level.kinds ?? {})].every((kind) => !isLike(catalog, { kind }, needed) || lacks({ kind }));
  if (needs !== undefined && lacksAllLike(needs)) return `${what} needs ${needs}. Put some on the board`;
  // With no count a goal is to leave none, which means nothing if there are none yet or there will always be more.
  const needsCount =
    (countsWhenPlaced && !spreads) || countsWhenHit || supply(goal).atStart === 0 || (name === "plain" && isEndless);
  return count === undefined && needsCount && `${what} needs a count`;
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
