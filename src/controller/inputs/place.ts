import type { Move } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import { pointOf, type Point } from "../../board/plane.js";
import type { Sprite } from "../../board/sprites.js";
import { clamp } from "../../core/numbers.js";
import type { Cell } from "../../core/types.js";
import { parseShape, type Shape } from "../../parts/blocks/shape.js";
import type { Gesture, Keystroke } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { fitInScene, sceneOf } from "../scene.js";
import { scriptedMove } from "../script.js";
import { piecesInHand, type Pieces } from "../tray.js";
import { cacheForeseen, landingIn, type LandingOf } from "./foresee.js";
import { spritesInTray, spritesOfShape, TRAY_HEIGHT } from "./place-sprites.js";
import { distance } from "./trail.js";

type Placing = Move<"place">;

// Lengths are in tiles.
/** The gap between a finger and the piece that it drags, which it would otherwise hide. */
const LIFT = 0.75;
/** A press that strays less is a tap. */
const TAP = 0.4;
/** How far a piece snaps: to the next cell, but not to one across a corner. */
const SNAP = 1.3;
/** A finger that is deeper in the tray is putting its piece back. */
const TRAY_RIM = 1.2;

function nearest(placings: readonly Placing[], corner: Point): Placing | undefined {
  const away = ({ at }: Placing): number => distance(pointOf(at, "square"), corner);
  return placings.reduce<Placing | undefined>(
    (best, move) => (best && away(best) <= away(move) ? best : move),
    undefined,
  );
}

/** What the player has left to play, and where it may go. */
interface Outlook {
  readonly state: State;
  readonly pieces: Pieces;
  /** For each slot. */
  readonly placings: readonly (readonly Placing[])[];
  readonly landingOf: LandingOf;
}

function outlookOf(playfield: Playfield, state: State): Outlook {
  // The present hand, since a new hand in the foreseen state would be only a guess.
  const pieces = piecesInHand(playfield.state, playfield.waiting);
  const legal = playfield.game.legalMoves(state).filter((move) => move.type === "place");
  const placings = pieces.map((piece, slot) => (piece ? legal.filter((move) => move.slot === slot) : []));
  return { state, pieces, placings, landingOf: landingIn(playfield, state) };
}

/** A piece is dragged from the tray, or picked there by a tap or the keys and then put down on the board. */
export function placeGesture(playfield: Playfield): Gesture {
  const { board } = playfield.state;
  const slotWidth = board.width / playfield.state.hand!.length;
  let slot = 0;
  let isPicked = false;
  let byKeys = playfield.keysOnly === true;
  /** Where the top left of the picked piece is, while it is out of the tray. */
  let corner: Point | undefined;
  /** A press that began in the tray. */
  let drag: { from: Point; to: Point; isTap: boolean; wasPicked: boolean } | undefined;
  /** Where the keys last had the middle of a piece. */
  let middle: Point = { x: board.width / 2, y: board.height / 2 };

  const outlook = cacheForeseen(playfield, (state) => outlookOf(playfield, state));
  const placingsOf = (own: number): readonly Placing[] => outlook().placings[own] ?? [];
  const usableSlots = (): number[] => outlook().placings.flatMap(({ length }, own) => (length > 0 ? own : []));

  function pickedShape(): Shape | undefined {
    const piece = isPicked && outlook().pieces[slot];
    return piece ? parseShape(piece) : undefined;
  }

  /** The keys pass over a piece that fits nowhere. */
  function chosenSlot(): number | undefined {
    if (pickedShape()) return slot;
    const usable = byKeys ? usableSlots() : [];
    return usable.includes(slot) ? slot : usable[0];
  }

  function carried(): Sprite[] {
    const shape = pickedShape();
    return shape && corner ? spritesOfShape(slot, shape, corner) : [];
  }

  /** Where the piece would go if it were let go now. The keys are exact, so only a pointer's piece snaps. */
  function target(): Placing | undefined {
    if (!corner || (drag && (drag.isTap || drag.to.y > board.height + TRAY_RIM))) return undefined;
    const move = nearest(placingsOf(slot), corner);
    return move && distance(pointOf(move.at, "square"), corner) <= (byKeys ? 0 : SNAP) ? move : undefined;
  }

  function intended(): Placing | undefined {
    const scripted = scriptedMove({ game: playfield.game, state: outlook().state });
    return target() ?? (scripted?.type === "place" ? scripted : undefined);
  }

  function cancel(): void {
    const sprites = carried();
    [isPicked, corner, drag] = [false, undefined, undefined];
    if (sprites.length > 0) playfield.putBack(sprites);
  }

  function play(move: Placing): void {
    const [sprites, from] = [carried(), corner];
    corner = drag = undefined;
    if (playfield.play(move, sprites)) [slot, isPicked] = [0, false];
    else if (byKeys) corner = from;
  }

  function hover(point: Point | undefined): void {
    const shape = pickedShape();
    if (byKeys || !shape) return;
    const { width, height } = shape;
    if (point && drag) {
      drag = { ...drag, to: point, isTap: drag.isTap && distance(point, drag.from) < TAP };
      corner = { x: point.x - width / 2, y: point.y - height - LIFT };
    } else if (point && point.x >= 0 && point.x < board.width && point.y >= 0 && point.y < board.height) {
      const [x, y] = [point.x - width / 2, point.y - height / 2];
      corner = { x: clamp(x, 0, board.width - width), y: clamp(y, 0, board.height - height) };
    } else corner = undefined;
  }

  function grab(point: Point): boolean {
    byKeys = false;
    if (point.y >= board.height) {
      const under = Math.floor(point.x / slotWidth);
      drag = { from: point, to: point, isTap: true, wasPicked: isPicked && slot === under };
      [slot, isPicked] = [under, true];
    }
    if (pickedShape()) hover(point);
    else cancel();
    return isPicked;
  }

  /** A tap on a piece leaves it picked, and a second tap puts it back. */
  function release(): void {
    const move = target();
    if (move) play(move);
    else if (drag && (!drag.isTap || drag.wasPicked)) cancel();
    else corner = drag = undefined;
  }

  /** Brings a piece onto the board where it fits, as near as can be to where the last one was. */
  function pickUp(own: number): void {
    [slot, isPicked] = [own, true];
    const { width, height } = pickedShape()!;
    const move = nearest(placingsOf(own), { x: middle.x - width / 2, y: middle.y - height / 2 });
    if (move) corner = pointOf(move.at, "square");
    else cancel();
  }

  function carry(shape: Shape, { x, y }: Point, way: Cell | undefined): void {
    const at = fitInScene(sceneOf(playfield), { col: x + (way?.col ?? 0), row: y + (way?.row ?? 0) }, shape);
    [corner, middle] = [pointOf(at, "square"), { x: at.col + shape.width / 2, y: at.row + shape.height / 2 }];
    // The move is made even where the piece does not fit, so that the refusal tells the player why.
    if (!way) play({ type: "place", slot, at });
  }

  function key({ control, way, isRepeat }: Keystroke): boolean {
    const turn = control === "clockwise" ? 1 : control === "counterclockwise" ? -1 : 0;
    if (!way && !turn && control !== "confirm") return false;
    if (!byKeys) cancel();
    byKeys = true;
    const [shape, usable, chosen] = [pickedShape(), usableSlots(), chosenSlot()];
    if (chosen === undefined) return true;
    const place = usable.indexOf(chosen);
    if (turn) {
      slot = usable[(place + turn + usable.length) % usable.length] ?? chosen;
      if (shape) pickUp(slot);
    } else if (shape && corner) carry(shape, corner, way);
    else if (way?.col) slot = usable[place + way.col] ?? chosen;
    else if (control !== "down" && !isRepeat) pickUp(chosen);
    return true;
  }

  return {
    help: { arrows: "choose, move", space: "pick, place", x: "next piece" },
    span: { width: 0, height: 0 },
    tray: TRAY_HEIGHT,
    hover,
    grab,
    release,
    key,
    cancel,
    intended,
    prepare(move) {
      if (move.type === "place") [slot, isPicked, corner] = [move.slot, true, pointOf(move.at, "square")];
    },
    slot: chosenSlot,
    cursor: () => (byKeys ? carried().map(({ x, y }) => ({ col: x, row: y })) : []),
    landing() {
      const move = intended();
      return move ? outlook().landingOf(move) : [];
    },
    hand(dealt) {
      const lifted = carried();
      const resting = outlook().pieces.flatMap((piece, own) => {
        const isOut = own === slot && lifted.length > 0;
        // A new hand is in the state before its event has been shown.
        if (!piece || piece !== dealt[own] || isOut) return [];
        const traySlot = { slot: own, isChosen: own === chosenSlot(), fits: placingsOf(own).length > 0 };
        return spritesInTray(board, slotWidth, parseShape(piece), traySlot);
      });
      return [...resting, ...lifted];
    },
  };
}
