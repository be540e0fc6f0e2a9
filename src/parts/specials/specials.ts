import type { SpecialRule } from "../../api/level.js";
import { spawnTile } from "../../board/tiles.js";
import { withoutDefaults } from "../../core/json.js";
import { wrongValue, type Problem } from "../../core/problems.js";
import { anything, fields, list, oneOf, textOrList, whole } from "../../core/schema.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { makeTile, pieceProblem } from "../layers/make-tile.js";
import { drawBelow } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { layers } from "../layers/layers.js";
import { FIGURE_SIZES, figuresOf, type Figure } from "./figures.js";

const ownersOf = ({ grid }: Live): Int32Array => new Int32Array(grid.keys.length);

/** One of the level's rules, with its measure looked up. */
interface Recipe {
  readonly rule: SpecialRule;
  readonly size: number;
  readonly measure: (figure: Figure) => number;
}

const recipesOf = ({ rules }: Live): Recipe[] =>
  rules.level.specials.map((rule) => ({ rule, size: rule.size ?? 1, measure: FIGURE_SIZES[rule.figure]! }));

function ruleFor(live: Live, figure: Figure): SpecialRule | undefined {
  // No measure of a figure is more than its cells, and most figures are small.
  return live.own(recipesOf).find(({ size, measure }) => figure.cells.length >= size && measure(figure) >= size)?.rule;
}

/** Leaves the special pieces that the wave's matches have earned. `sources` are their `matched` events. */
function makeSpecials(live: Live, matches: readonly GridMatch[], sources: readonly number[]): void {
  const { grid, rules } = live;
  const { log } = grid;
  if (matches.length === 0) return;
  log?.nextStep();
  // Figures are judged as they were before lines were merged.
  if (rules.shapes.merge) {
    sources = matches.flatMap(({ lines }, place) => new Array<number>(lines?.length ?? 1).fill(sources[place]!));
    matches = matches.flatMap((match) => match.lines ?? match);
  }
  for (const figure of figuresOf(grid, matches, live.own(ownersOf))) {
    const rule = ruleFor(live, figure);
    if (!rule) continue;
    const { cells, heart, color } = figure;
    const landed = live.turn.landed.filter((cell) => cells.includes(cell));
    const wanted = landed.includes(heart) ? heart : (landed[0] ?? heart);
    const cell = [wanted, ...cells].find((candidate) => grid.isFree(candidate));
    if (cell === undefined) continue;
    const kind = typeof rule.kind === "string" ? rule.kind : rule.kind[drawBelow(live, rule.kind.length)]!;
    const tile = makeTile(rules.catalog, { kind, data: rule.data }, () => color);
    if (log) log.source = sources[figure.first]!;
    spawnTile(grid, cell, "piece", tile, "match");
  }
}

function* check({ level, catalog }: Rules): Generator<Problem> {
  for (const [index, rule] of level.specials.entries()) {
    for (const kind of rule.kind.length > 0 ? [rule.kind].flat() : [""]) {
      const flaw = pieceProblem(catalog, { kind, data: rule.data });
      if (flaw) yield wrongValue(["specials", index, "kind"], `specials[${index}].kind: ${flaw}`);
    }
  }
}

/** The field `specials`, by which matches of certain shapes make special pieces. */
export const specials: Part = {
  name: "specials",
  isPart: true,
  needs: [layers],
  brings: ({ specials: rules }) =>
    rules.flatMap(({ kind, data }) => [kind].flat().map((name) => ({ kind: name, data }))),
  fields: () => ({
    specials: list(
      fields(
        { figure: oneOf(...Object.keys(FIGURE_SIZES)), kind: textOrList() },
        { size: whole(2, 1000), data: anything },
      ),
    ),
  }),
  respell: (level, catalog) => ({
    specials: level.specials.map((rule) =>
      typeof rule.kind === "string" ? withoutDefaults(rule, { data: kindOf(catalog, { kind: rule.kind }).data }) : rule,
    ),
  }),
  install({ level, hooks }) {
    if (level.specials.length > 0) hooks.afterClearing.push(makeSpecials);
  },
  check,
};
