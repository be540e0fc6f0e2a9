// The hook `onRefill`, which has the last word on every refill.
import type { Mechanic } from "../../api/mechanic.js";
import { badArgument } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Hooks } from "../../kernel/contracts/rules.js";
import { randomColor } from "../../kernel/live/chance.js";
import { invoke } from "../context/invoke.js";
import { lend } from "../layers/lend.js";
import { makeTile, pieceProblem } from "../layers/make-tile.js";
import { drawPlain } from "../refills/refills.js";

export function addOnRefill(hooks: Hooks, owner: Part, onRefill: NonNullable<Mechanic["onRefill"]>): void {
  hooks.onRefill.push((live, chosen = drawPlain(live), entry, gap) =>
    invoke(live, owner, (context) => {
      const { grid, rules } = live;
      const { revision } = grid;
      const { tile, isFromFixture } = chosen;
      const shown = lend({ id: grid.nextId, ...tile });
      const change = onRefill(context, { tile: shown, at: grid.at(gap), entry: grid.at(entry), isFromFixture });
      // The fall that is under way would pass over the change.
      if (grid.revision !== revision) throw new Error("onRefill must not change the board");
      if (change === undefined) return chosen;
      if (!isRecord(change)) badArgument("the result of onRefill", "an object such as { color: 0 }", change);
      const { kind = tile.kind, color } = change;
      const { hits, data } = { ...(kind === tile.kind && tile), ...change };
      const problem = pieceProblem(rules.catalog, { kind, hits, data });
      if (problem) throw new Error(problem);
      const spec = { kind, color, hits, data };
      return { tile: makeTile(rules.catalog, spec, () => tile.color ?? randomColor(live)), isFromFixture };
    }),
  );
}
