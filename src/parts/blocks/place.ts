import type { FullLevel } from "../../api/level.js";
import type { Move } from "../../api/moves.js";
import { MAX_SIDE } from "../../board/board.js";
import { Key } from "../../board/keys.js";
import { withoutDefaults } from "../../core/json.js";
import { fields, flag, list, textOrList, whole } from "../../core/schema.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { isInteger, readCell } from "../../kernel/moves/read-move.js";
import { shapesOf } from "../../reducers/shapes.js";
import { addHand, setHand } from "../pieces/hand.js";
import { pieces } from "../pieces/pieces.js";
import { isPlaceGame, levelProblems } from "./check.js";
import { dealHand } from "./deal.js";
import { withFullAreas } from "./full.js";
import { givenPiece, isPiece, piecesOfShapes } from "./maps.js";
import { merit } from "./merit.js";
import { cellsUnder, fits, placeOfSlot, putDown, shapeIn, type Shape } from "./shape.js";

const HAND_SIZE = 3;
const MOST_SHAPES = 500;

export function readPlace({ type, slot, at }: Unread): Move<"place"> | undefined {
  const cell = type === "place" ? readCell(at) : undefined;
  return cell && isInteger(slot) ? { type: "place", slot: slot + 0, at: cell } : undefined;
}

function heldShape(live: Live, slot: number): Shape | undefined {
  const piece = live.saved.hand![slot];
  return piece ? shapeIn(live, piece) : undefined;
}

// The input has a slot for each piece of the hand at each cell.
function moveAt({ grid }: Live, slot: number): Move<"place"> {
  return { type: "place", slot: Math.floor(slot / (grid.width * grid.height)), at: placeOfSlot(grid, slot) };
}

const place: Input<Move<"place">> = {
  traits: { fillsBoard: true, readsState: true },
  read: readPlace,

  refuse(live, { slot, at }) {
    const { grid } = live;
    const shape = heldShape(live, slot);
    if (!shape) return "bad-move";
    if (fits(grid, shape, at)) return undefined;
    return cellsUnder(grid, shape, at).some((cell) => grid.keys[cell] === Key.Border) ? "off-board" : "blocked";
  },

  cellsTaken(live, { slot, at }) {
    const shape = heldShape(live, slot);
    return shape ? cellsUnder(live.grid, shape, at) : [];
  },

  make(live, { slot, at }) {
    const landed = putDown(live.grid, heldShape(live, slot)!, at);
    setHand(
      live,
      live.saved.hand!.map((piece, other) => (other === slot ? null : piece)),
    );
    return { landed };
  },

  slots: ({ layout }) => HAND_SIZE * layout.width * layout.height,
  isListed: (live, slot) => place.refuse(live, moveAt(live, slot)) === undefined,
  moveAt,
  merit,
};

function install(rules: Assembly): void {
  const { level } = rules;
  if (!isPlaceGame(rules)) return;
  rules.isEndless = true;
  rules.shapes = withFullAreas(rules);
  addHand(rules, {
    size: HAND_SIZE,
    isPiece: (text) => isPiece(level, text),
    isShort: (hand) => !hand.some(Boolean),
    deal: dealHand,
  });
}

function respell(level: FullLevel): object {
  const match = withoutDefaults(level.match, { ...shapesOf({}), full: false });
  if (level.input !== "place") return { match };
  return { match, shapes: piecesOfShapes(level), pieces: level.pieces.map((_, number) => givenPiece(level, number)) };
}

/** The fields `shapes`, `match.full` and `match.box`. It comes with `placeInput`. */
export const shapes: Part = {
  name: "shapes",
  isPart: true,
  fields: ({ match }) => ({
    shapes: list(textOrList(), MOST_SHAPES),
    match: fields({}, { ...match!.properties, full: flag, box: whole(2, MAX_SIDE) }),
  }),
  respell,
  check: levelProblems,
};

/** The input `place`: a piece goes from a hand of three to any place on the board where it fits. */
export const placeInput: Part = {
  name: "placeInput",
  isPart: true,
  needs: [pieces, shapes],
  inputs: { place },
  install,
};
