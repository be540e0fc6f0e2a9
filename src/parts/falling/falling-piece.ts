import { MAX_SIDE } from "../../board/board.js";
import { fields, list, oneOf, text, whole } from "../../core/schema.js";
import type { Assembly, Keeper, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { branchOf } from "../../kernel/live/random-source.js";
import { addMask } from "../../kernel/live/masks.js";
import { shapesWith } from "../../reducers/shapes.js";
import { pieces } from "../pieces/pieces.js";
import { freeLoneHalves, keepBonds } from "./bonds.js";
import { bottle } from "./bottle.js";
import { levelProblems, savedProblems } from "./check.js";
import { PIECE_MOVES } from "./moves.js";
import { pieceCells } from "./piece.js";
import { enterPiece, QUEUE_LENGTH } from "./queue.js";
import { firstVisibleRow, isDropGame, shapeOf, SHAPES } from "./shapes.js";
import { MAX_LIFTS } from "./turning.js";

function keeperOf(rules: Rules): Keeper {
  const { poses, turnsInPlace, sharesChance } = shapeOf(rules.level);
  return {
    optional: {
      piece: fields({ col: whole(0), row: whole(0) }),
      queue: list(text(), QUEUE_LENGTH),
      ...(!turnsInPlace && { spun: fields({ turns: whole(0, poses.length - 1), lifts: whole(0, MAX_LIFTS) }) }),
    },
    // Before the deal, so that the pieces depend on the seed alone.
    start({ random }) {
      if (!sharesChance) branchOf(random);
    },
    check: (state) => savedProblems(rules, state),
  };
}

function install(rules: Assembly): void {
  const { level, layout, hooks } = rules;
  if (!isDropGame(level)) return;
  rules.isEndless = true;
  addMask(rules, "held", ({ grid, saved }) => pieceCells({ grid, rules, saved }));
  if (level.hiddenRows) {
    const hidden = layout.cells().filter((cell) => layout.row(cell) < firstVisibleRow(level));
    addMask(rules, "hidden", () => hidden);
  }
  for (const [type, side] of Object.entries(PIECE_MOVES)) rules.sideMoves.set(type, side);
  rules.keepers.push(keeperOf(rules));
  hooks.beforeNextMove.push(enterPiece);
  if (!shapeOf(level).isBonded) return;
  hooks.beforeFall.push(keepBonds);
  // A level's maps, or the specials of a start, may leave half a capsule before anything has fallen.
  hooks.beforeEndings.push((live) => live.saved.movesPlayed === 0 && freeLoneHalves(live));
  // A deal avoids even three in a line, which a single half would turn into a match.
  if (rules.shapes.line > 3)
    rules.shapes = shapesWith(rules.shapes, { avoided: shapesWith(rules.shapes, { line: 3 }) });
}

/** The falling piece of a drop game: the fields `piece`, `hiddenRows` and `pieceSpecial`. It comes with `dropInput`. */
export const fallingPiece: Part = {
  name: "piece",
  isPart: true,
  needs: [bottle, pieces],
  fields: () => ({
    piece: oneOf(...Object.keys(SHAPES)),
    hiddenRows: whole(0, MAX_SIDE),
    pieceSpecial: fields({ kind: text(), every: whole(1, 1e9) }),
  }),
  brings: ({ pieceSpecial }) => (pieceSpecial ? [{ kind: pieceSpecial.kind }] : []),
  install,
  check: levelProblems,
};
