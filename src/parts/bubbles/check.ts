// What can be wrong with a level whose input is `shoot`.
import { formatCell } from "../../board/board.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { isBubble } from "./deal.js";
import { attachedCells } from "./hanging.js";

export function* levelProblems({ level, layout, beforePicks, cells, input }: Rules): Generator<Problem> {
  if (!input.traits.hangs) return;
  if (level.walls?.length) yield conflict(["walls"], 'walls have no meaning with input "shoot"');
  for (const [index, piece] of level.pieces.entries()) {
    if (!isBubble(level, piece))
      yield wrongValue(["pieces", index], `pieces[${index}] must be one of the level's colors, such as "A"`);
  }
  if (level.tiling !== "hexRows") {
    yield conflict(["tiling"], 'tiling must be "hexRows" with input "shoot"');
    return;
  }
  // A tile that the seed may leave out holds no other up.
  const attached = attachedCells(beforePicks.layout);
  const loose = cells.find((cell) => layout.hasPiece(cell) && !attached.has(cell));
  if (loose === undefined) return;
  const at = layout.at(loose);
  yield conflict(
    ["board"],
    `board: the bubble at ${formatCell(at)} does not hang from the top row. Join it up, or remove it`,
    at,
  );
}
