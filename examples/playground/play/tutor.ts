// The pointer of a tutorial: a hand that acts out the script's next move, and a line of words.
import type { Cell, Game, Move, State } from "tilefall";
import type { Marks } from "../board/marks.js";
import type { BoardView } from "../board/view.js";
import { icon } from "../ui/buttons.js";
import { h, prefersStillness } from "../ui/dom.js";
import { BOOSTERS } from "./boosters.js";
import { hintOf } from "./hint.js";

interface Lesson {
  readonly words: string;
  readonly marks: Marks;
  /** The cells that the hand goes through. They may be fractions. */
  readonly stroke: readonly Cell[];
}

const WORDS: Partial<Record<Move["type"], string>> = {
  swap: "Swap these two tiles.",
  tap: "Tap here.",
  shift: "Drag the line along the arrow.",
  link: "Link these tiles.",
  path: "Carry the tile along the arrow.",
  input: "Pick these tiles in turn.",
  drop: "Tap here to drop the piece.",
};

/** In milliseconds: how long the hand takes to press and to lift, and to go from one cell to the next. */
const [TOUCH_MS, STEP_MS] = [500, 450];

function lessonOf(game: Game, state: State, move: Move, aiming: string | null): Lesson {
  const { marks, text } = hintOf(game, state, move);
  if (move.type === "booster") {
    const { title = move.name, prompt } = BOOSTERS[move.name] ?? {};
    if (!prompt || aiming !== move.name) return { words: `Press ${title}.`, marks, stroke: [] };
    return { words: `Now ${move.to ? "swap these two tiles" : "tap here"}.`, marks, stroke: marks.hinted ?? [] };
  }
  const middle = move.type === "rotate" ? [{ col: move.at.col + 0.5, row: move.at.row + 0.5 }] : undefined;
  const spot = move.type === "tap" ? [move.at] : marks.hinted?.slice(0, 1);
  const words =
    move.type === "rotate" ? `Turn these four ${move.direction === "cw" ? "right" : "left"}.` : WORDS[move.type];
  return { words: words ?? text, marks, stroke: marks.arrow ?? marks.route ?? middle ?? spot ?? [] };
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
  ) {
    view.element.append(this.hand, this.line);
  }

  /** Works out what to show of a frame's `scripted` move. `place` shows it, once the frame is drawn. */
  teach(state: State, move: Move | null, aiming: string | null): void {
    this.lesson = move ? lessonOf(this.game, state, move, aiming) : undefined;
    this.marks = this.lesson?.marks ?? {};
  }

  place(): void {
    const { hand, line, view, lesson } = this;
    const stops = lesson?.stroke.map((cell) => view.shareOf(cell)) ?? [];
    [line.hidden, hand.hidden] = [!lesson, stops.length === 0];
    line.textContent = lesson?.words ?? "";
    // The words keep clear of the cells that they are about.
    line.classList.toggle("above", lesson?.marks.hinted?.every((cell) => view.shareOf(cell).y > 0.4) === true);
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
