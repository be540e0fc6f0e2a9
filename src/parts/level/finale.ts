import { looseCells, tileOn, updateTile } from "../../board/tiles.js";
import { NOWHERE } from "../../core/none.js";
import { wrongValue, type Problem } from "../../core/problems.js";
import { scramble } from "../../core/rng.js";
import { list, text } from "../../core/schema.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { hookPhases } from "../hooks/hook-phases.js";
import { changeTile, pieceProblem } from "../layers/make-tile.js";
import { firing } from "../specials/firing.js";
import { setOff } from "../specials/pairing.js";

function spendMoves(live: Live, kinds: readonly string[]): void {
  const { grid, random, rules, saved } = live;
  const cells = scramble(looseCells(grid), () => random.float()).slice(0, saved.movesLeft ?? 0);
  for (const cell of cells) {
    const change = { kind: kinds[random.below(kinds.length)]! };
    updateTile(grid, cell, "piece", changeTile(rules.catalog, tileOn(grid, cell)!, change), "finale");
    setOff(live, cell, NOWHERE, cell);
  }
}

function* check({ level, catalog }: Rules): Generator<Problem> {
  for (const [index, kind] of (level.finale ?? []).entries()) {
    const flaw = pieceProblem(catalog, { kind }) ?? (!kindOf(catalog, { kind }).fire && `${kind} is no special piece`);
    if (flaw) yield wrongValue(["finale", index], `finale[${index}]: ${flaw}`);
  }
}

/** The field `finale`, by which the moves that a win leaves unused become special pieces and fire. */
export const finale: Part = {
  name: "finale",
  isPart: true,
  needs: [firing, hookPhases],
  brings: ({ finale: kinds = [] }) => kinds.map((kind) => ({ kind, isAfterWin: true })),
  fields: () => ({ finale: list(text()) }),
  install({ level: { finale: kinds = [] }, hooks }) {
    if (kinds.length > 0) hooks.beforeWin.push((live) => spendMoves(live, kinds));
  },
  check,
};
