// The pointer of a tutorial: a hand that acts out the script's next move, and a line of words.
import type { Cell, Game, Move, State } from "tilefall";
import type { Field } from "../board/field.js";
import { centerOf } from "../board/geometry.js";
import { middleOfSlot } from "../board/hand.js";
import type { Marks } from "../board/marks.js";
import type { BoardView } from "../board/view.js";
import { icon } from "../ui/buttons.js";
import { h, prefersStillness } from "../ui/dom.js";
import { BOOSTERS } from "./boosters.js";
import { hintOf } from "./hint.js";

type Stop = readonly [x: number, y: number];

interface Lesson {
  readonly words: string;
  readonly marks: Marks;
  /** The points of the board that the hand goes through. */
  readonly stroke: readonly Stop[];
}

const WORDS: Partial<Record<Move["type"], string>> = {
  swap: "Swap these two tiles.",
  tap: "Tap here.",
  shift: "Drag the line along the arrow.",
  link: "Link these tiles.",
  path: "Carry the tile along the arrow.",
  input: "Pick these tiles in turn.",
  drop: "Tap here to drop the piece.",
  place: "Drag the piece there.",
  shoot: "Shoot along the dots.",
};

/** In milliseconds: how long the hand takes to press and to lift, and to go from one cell to the next. */
const [TOUCH_MS, STEP_MS] = [500, 450];

/** A piece is dragged above the finger, and from the row below its place it snaps there. */
function fingerUnder(piece: readonly Cell[]): Stop {
  const cols = piece.map(({ col }) => col);
  return [(Math.min(...cols) + Math.max(...cols) + 1) / 2, Math.max(...piece.map(({ row }) => row)) + 1.5];
}

function strokeOf(field: Field, move: Move, { arrow, route, hinted = [], hintedGuide = [] }: Marks): Stop[] {
  const centers = (cells: readonly Cell[]): Stop[] => cells.map((cell) => centerOf(field, cell));
  switch (move.type) {
    case "tap":
      return centers([move.at]);
    case "rotate":
      return [[move.at.col + 1, move.at.row + 1]];
    case "booster":
      return centers(hinted);
    case "shoot":
      return hintedGuide.slice(1, 2).map(({ x, y }) => [x, y]);
    case "place":
      return field.tray ? [middleOfSlot(field.tray, move.slot), fingerUnder(hinted)] : [];
    default:
      return centers(arrow ?? route ?? hinted.slice(0, 1));
  }
}

function lessonOf(game: Game, field: Field, state: State, move: Move, aiming: string | null): Lesson {
  const { marks, text } = hintOf(game, state, move);
  const stroke = strokeOf(field, move, marks);
  if (move.type === "booster") {
    const { title = move.name, prompt } = BOOSTERS[move.name] ?? {};
    if (!prompt || aiming !== move.name) return { words: `Press ${title}.`, marks, stroke: [] };
    return { words: `Now ${move.to ? "swap these two tiles" : "tap here"}.`, marks, stroke };
  }
  const words =
    move.type === "rotate" ? `Turn these four ${move.direction === "cw" ? "right" : "left"}.` : WORDS[move.type];
  return { words: words ?? text, marks, stroke };
}

export class Tutor {
  /** The cells of the lesson, to draw with the board. */
  marks: Marks = {};
  private readonly hand = h("div", { className: "hand", hidden: true }, icon("hand"));
  private readonly line = h("p", { className: "lesson", hidden: true });
  private lesson: Lesson | undefined;

  constructor(
    private readonly game: Game,
    private readonly view: BoardView,
    private readonly field: Field,
  ) {
    view.element.append(this.hand, this.line);
  }

  /** Works out what to show of a frame's `scripted` move. `place` shows it, once the frame is drawn. */
  teach(state: State, move: Move | null, aiming: string | null): void {
    this.lesson = move ? lessonOf(this.game, this.field, state, move, aiming) : undefined;
    this.marks = this.lesson?.marks ?? {};
  }

  place(): void {
    const { hand, line, view, field, lesson } = this;
    const stops = lesson?.stroke.map((stop) => view.shareOf(stop)) ?? [];
    [line.hidden, hand.hidden] = [!lesson, stops.length === 0];
    line.textContent = lesson?.words ?? "";
    // The words keep clear of the cells that they are about and, where they can, of the way there from a tray.
    const depths = lesson?.marks.hinted?.map((cell) => view.shareOf(centerOf(field, cell)).y);
    const isLow = depths?.every((y) => y > (field.tray ? 0.2 : 0.4));
    line.classList.toggle("above", isLow === true);
    this.actOut(stops.map(({ x, y }) => ({ left: `${100 * x}%`, top: `${100 * y}%` })));
  }

  /** Draws the eye back to the words, after a move that they did not ask for. */
  insist(): void {
    if (!prefersStillness()) this.line.animate({ rotate: ["0deg", "3deg", "-3deg", "2deg", "0deg"] }, 400);
  }

  private actOut(stops: readonly { left: string; top: string }[]): void {
    const { hand } = this;
    const [first, last, route] = [stops[0], stops.at(-1), JSON.stringify(stops)];
    if (route === hand.dataset.route) return;
    hand.dataset.route = route;
    for (const animation of hand.getAnimations()) animation.cancel();
    Object.assign(hand.style, first);
    if (!first || prefersStillness()) return;
    const duration = 2 * TOUCH_MS + Math.min(stops.length, 6) * STEP_MS;
    const touch = TOUCH_MS / duration;
    const pressed = [first, ...stops].map((stop, step) => {
      return { ...stop, scale: 1, opacity: 1, offset: touch + ((1 - 2 * touch) * step) / stops.length };
    });
    const lifted = { scale: 1.35, opacity: 0.2 };
    hand.animate([{ ...first, ...lifted }, ...pressed, { ...last, ...lifted }], { duration, iterations: Infinity });
  }
}
