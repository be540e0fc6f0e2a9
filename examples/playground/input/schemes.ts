// The controller plays every input. Here is what this site adds to each: words, buttons and marks.
import type { FullLevel, Game, Move, State } from "tilefall";
import type { Controller, ControllerFrame } from "tilefall/controller";
import { isHex } from "../board/geometry.js";
import { handMarks } from "../board/hand.js";
import { loopIn } from "../board/loop.js";
import type { Marks } from "../board/marks.js";
import { landingMarks } from "../board/well.js";
import { notesOf } from "../play/mechanic-notes.js";
import { button } from "../ui/buttons.js";

export interface Scheme {
  /** How to play, by pointer and by keyboard. */
  readonly help: readonly [string, string];
  /** Buttons for under the board. */
  readonly pad?: readonly HTMLElement[];
  /** A button for beside the board, where it takes none of a tall stack's height. */
  readonly rail?: HTMLElement;
  /** Whether the two mouse buttons have traded places. */
  isFlipped?(): boolean;
  marks?(state: State, frame: ControllerFrame): Marks;
}

type Play = (move: Move) => void;

const TURN_HELP = ["Tap where four tiles meet to turn them.", "Arrow keys move, and Enter turns."] as const;

function rotate(_: Play, { level }: Game): Scheme {
  if (notesOf(level).some(({ turnsOneWay }) => turnsOneWay)) return { help: TURN_HELP };
  const cw = button("clockwise", "Turn right", () => flip(false));
  const ccw = button("counterclockwise", "Turn left", () => flip(true));

  function flip(flipped: boolean): void {
    [cw.ariaPressed, ccw.ariaPressed] = [String(!flipped), String(flipped)];
  }

  flip(false);
  return {
    help: [
      `${TURN_HELP[0]} The right mouse button turns the other way.`,
      `${TURN_HELP[1]} Shift+Enter turns the other way.`,
    ],
    pad: [ccw, cw],
    isFlipped: () => ccw.ariaPressed === "true",
  };
}

/** Through the controller, which turns a pair over on the second try in a shaft, and drops where a script says. */
function tapKey(controller: Controller, code: string): void {
  controller.keyDown({ code });
  controller.keyUp({ code });
}

const drop = (play: Play, game: Game, controller: Controller): Scheme => ({
  help: [
    "Tap a column to steer there, or the piece to spin it. Swipe down to drop.",
    `Left and right steer. Up, X and Z spin. ${game.level.clock ? "Down lowers, and" : "Down or"} Space drops.`,
  ],
  pad: [
    button("left", "Steer left", () => play({ type: "steer", by: -1 }), "round repeats"),
    button("clockwise", "Spin", () => tapKey(controller, "KeyX"), "round repeats"),
    button("down", "Drop", () => tapKey(controller, "Space"), "round primary repeats"),
    button("right", "Steer right", () => play({ type: "steer", by: 1 }), "round repeats"),
  ],
  // Until the last drop has been shown, the state's piece is not yet on the screen.
  marks: (state, { tally }) => (tally.movesPlayed === state.movesPlayed ? landingMarks(game, state) : {}),
});

const linking = (pointer: string, keys: string) => (): Scheme => ({
  help: [pointer, keys],
  marks: (_, { selected, cursor }) => ({
    link: selected,
    loop: loopIn(selected),
    cursor: cursor[0] && { at: cursor[0], span: 1 },
  }),
});

const path = (): Scheme => ({
  help: [
    "Drag a tile as far as you like. It trades places with each that it meets.",
    "Arrow keys move. Enter lifts a tile, the arrows carry it, and Enter puts it down.",
  ],
  // The tile in the hand shows where the path has come to.
  marks: (_, { selected, cursor }) => ({ lit: selected.slice(-1), cursor: cursor[0] && { at: cursor[0], span: 1 } }),
});

const withHand = (...help: Scheme["help"]): Scheme => ({ help, marks: (_, frame) => handMarks(frame) });

/** For an input that a mechanic brings. */
const choice = linking(
  "Drag through the tiles of a move, or tap them in turn.",
  "Arrow keys move, and Enter picks a tile.",
);

const words = (pointer: string, keys: string) => (): Scheme => ({ help: [pointer, keys] });

const SCHEMES: Partial<Record<FullLevel["input"], (play: Play, game: Game, controller: Controller) => Scheme>> = {
  swap: (_, { level }) => ({
    help: [
      "Swipe a tile toward a neighbor, or pick one and then the other.",
      `Arrow keys move. Enter picks a tile, and ${isHex(level) ? "then its neighbor" : "an arrow then swaps it"}.`,
    ],
  }),
  tap: words("Tap a group of tiles of one color.", "Arrow keys move, and Enter taps."),
  shift: words(
    "Drag a row or a column, or pick a tile and then where it should go.",
    "Arrow keys move. Enter grabs a tile, the arrows drag it, and Enter lets go.",
  ),
  slide: words(
    "Swipe a tile sideways, into a gap if you like.",
    "Arrow keys move. Enter picks a tile, and left or right then slides it.",
  ),
  link: linking(
    "Draw through tiles of one color. Close a loop to clear the whole color.",
    "Arrow keys move. Enter begins a link, the arrows draw it, and Enter ends it.",
  ),
  path,
  rotate,
  drop,
  place: (_, { level }) =>
    withHand(
      `Drag a piece onto the board. Fill a row${level.match.box ? ", a column or a box" : " or a column"} to clear it, and do so move after move for a streak.`,
      "Left and right choose a piece. Enter lifts it, the arrows carry it, and Enter puts it down.",
    ),
  shoot: () =>
    withHand(
      "Aim, and let go to shoot. Three of a color pop, and what hung from them drops. Keep the bubbles above the line.",
      "Left and right aim, with Shift a cell at a time. Space shoots.",
    ),
};

function withRaise({ help: [pointer, keys], ...scheme }: Scheme, play: Play): Scheme {
  const raise = button("up", "Raise", () => play({ type: "raise" }), "primary rail repeats");
  const help = [`${pointer} Chains, and clearings of four, stop the stack.`, `${keys} R raises the stack.`] as const;
  return { ...scheme, help, rail: raise };
}

function withPace({ help: [pointer, keys], ...scheme }: Scheme): Scheme {
  return { ...scheme, help: [`${pointer} You need not wait for tiles to settle.`, keys] };
}

export function schemeOf(game: Game, play: Play, controller: Controller): Scheme {
  const { input, tapSpecials, pace, rise } = game.level;
  let scheme = SCHEMES[input]?.(play, game, controller) ?? choice();
  // A falling piece, a shot and a mechanic's input do wait for rest.
  if (pace && input !== "drop" && input !== "shoot" && input in SCHEMES) scheme = withPace(scheme);
  if (rise?.ticks) scheme = withRaise(scheme, play);
  if (!tapSpecials || input === "tap") return scheme;
  const [pointer, keys] = scheme.help;
  const key = input === "rotate" ? "F" : "Enter";
  return { ...scheme, help: [`${pointer} Tap a special piece to fire it.`, `${keys} ${key} fires a special piece.`] };
}
