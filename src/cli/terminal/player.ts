import { MAX_TICKS } from "../../api/moves.js";
import type { Cell, Move } from "../../index.js";
import { inWords } from "../tile-words.js";
import { Animation } from "./animation.js";
import type { Campaign } from "./campaign.js";
import { CONTROLS, handAt, HEX_SWAP, moveCursor, withFireKey, type Controls, type Hand } from "./controls.js";
import type { Session } from "./session.js";
import { trailControls } from "./trails.js";
import { describeHint, describeTurn } from "./words.js";

const TICKS_A_SECOND = 60;
const OFF_BOARD: Cell = { col: -1, row: -1 };
const TRIAL_CELLS = [{}, { at: OFF_BOARD }, { at: OFF_BOARD, to: OFF_BOARD }];

/** A booster or a mechanic's own move, as a digit key offers it. */
export type Action = Move<"booster" | "custom">;

/** Turns keys and the passing of time into moves. It does no input or output of its own. */
export class Player {
  readonly campaign: Campaign;
  hand: Hand;
  hint: Move | undefined;
  /** A booster that waits for its cells. */
  aim: { readonly move: Move<"booster">; readonly cells: number } | undefined;
  animation: Animation | undefined;
  message: string | undefined;
  paused = false;
  showsHelp = false;
  private lastKey = "";
  private ticksOwed = 0;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.hand = this.centered();
  }

  get session(): Session {
    return this.campaign.session;
  }

  get controls(): Controls {
    const { game, state } = this.session;
    const { input, tiling, tapSpecials } = game.level;
    const listed = input === "swap" && tiling === "hex" ? HEX_SWAP : Object.hasOwn(CONTROLS, input) && CONTROLS[input];
    const controls = listed || trailControls(this.session);
    if (!tapSpecials || input === "tap") return controls;
    return withFireKey(controls, (at) => game.play(state, { type: "tap", at }).ok);
  }

  /** What the keys 1 to 9 do. */
  get actions(): Action[] {
    const { game, state } = this.session;
    const customs = game.mechanics.flatMap(({ moves = {} }) => Object.keys(moves));
    return [
      ...Object.keys(state.boosters).map((name) => ({ type: "booster", name }) as const),
      ...customs.map((name) => ({ type: "custom", name }) as const),
    ].slice(0, 9);
  }

  /** Whether the screen changes without a key being pressed. */
  get moving(): boolean {
    return this.animation !== undefined || this.clockRuns;
  }

  press(key: string): void {
    const { hint, lastKey } = this;
    this.animation = this.message = this.hint = undefined;
    this.lastKey = key;

    if (this.showsHelp || key === "?") this.showsHelp = !this.showsHelp;
    else if (key === "u") this.undo();
    else if (key === "n" || key === "e") this.leaveGame(key, lastKey === key);
    else if (this.session.ended) return;
    else if (key === "p" || this.paused) this.paused = !this.paused && this.session.isRealTime;
    else if (key === "escape") this.letGo();
    else if (key === "h") this.offer(hint);
    else if (/^[1-9]$/.test(key)) this.choose(this.actions[Number(key) - 1]);
    else if (this.aim) this.point(key, this.aim);
    else this.gesture(key);
  }

  /** Lets time pass, for an animation or the clock. */
  wait(ms: number): void {
    if (this.animation?.advance(ms) === false) this.animation = undefined;
    if (!this.clockRuns) return;
    this.ticksOwed += (ms * TICKS_A_SECOND) / 1000;
    const count = Math.min(Math.floor(this.ticksOwed), MAX_TICKS);
    this.ticksOwed %= 1;
    if (count > 0) this.make({ type: "tick", count });
  }

  private get clockRuns(): boolean {
    const { isRealTime, state } = this.session;
    return isRealTime && state.status === "playing" && !this.paused && !this.showsHelp && !this.aim;
  }

  private gesture(key: string): void {
    const dragged = this.hand.drag !== undefined;
    const { hand = this.hand, move } = this.controls.press(key, this.hand, this.session.state.board) ?? {};
    this.hand = hand;
    if (move) this.make(move, dragged || move.type === "path");
  }

  private make(move: Move, dragged = false): void {
    const { game, state: before } = this.session;
    const turn = this.session.play(move);
    this.message = describeTurn(before, turn) ?? this.message;
    if (turn.state.movesPlayed !== before.movesPlayed) this.hint = undefined;
    if (move.type === "tick" && !before.piece && turn.state.board !== before.board) this.letGo();
    // A game against the clock cannot wait for an animation, and steering must feel immediate.
    const animates = game.level.clock === null && move.type !== "steer" && move.type !== "spin";
    if (animates && turn.events.length > 0) this.animation = new Animation(before.board, turn.events, dragged);
  }

  private offer(shown: Move | undefined): void {
    this.letGo();
    const { game, state } = this.session;
    const hint = shown ?? game.hint(state);
    if (!hint) {
      this.message = "There is no move to suggest.";
      return;
    }
    this.hand = handAt(anchorOf(hint, this.hand.cursor), state.board, this.controls.span);
    if (shown) {
      this.make(shown);
    } else {
      this.hint = hint;
      this.message = `Hint: ${describeHint(hint, game.level)}. Press h to play it.`;
    }
  }

  private undo(): void {
    this.letGo();
    if (!this.session.undo()) this.message = "There is nothing to undo.";
    else this.paused = this.session.isRealTime;
  }

  // Either key throws away a game in progress, so a slip of the finger must not be enough.
  private leaveGame(key: "n" | "e", confirmed: boolean): void {
    const { ended } = this.session;
    if (ended && key === "e") return;
    if (!ended && !confirmed) {
      this.message = `Press ${key} again to ${key === "e" ? "end this game" : "start a new game"}.`;
      return;
    }
    this.lastKey = "";
    this.paused = false;
    this.letGo();
    if (key === "e") {
      this.make({ type: "resign" });
    } else {
      this.campaign.advance();
      this.hand = this.centered();
    }
  }

  private choose(action: Action | undefined): void {
    if (!action) return;
    this.letGo();
    // The game says how many cells a booster takes: with any other number, the move is malformed.
    const { game, state } = this.session;
    const reasons = TRIAL_CELLS.map((cells) => game.play(state, { ...action, ...cells })).map(
      (turn) => !turn.ok && turn.reason,
    );
    const cells = reasons.findIndex((reason) => reason !== "bad-move");
    if (action.type === "booster" && reasons[cells] === "off-board") this.aim = { move: action, cells };
    else this.make({ ...action, ...TRIAL_CELLS[cells] });
  }

  private point(key: string, { move, cells }: NonNullable<Player["aim"]>): void {
    const { cursor, held } = this.hand;
    if (key !== "space") {
      this.hand = { ...this.hand, ...moveCursor(key, this.hand, this.session.state.board)?.hand };
    } else if (cells === 2 && !held) {
      this.hand = { cursor, held: cursor };
    } else {
      this.letGo();
      this.make({ ...move, ...(held ? { at: held, to: cursor } : { at: cursor }) });
      this.message ??= `Used the ${inWords(move.name)}.`;
    }
  }

  private letGo(): void {
    const { cursor, held, drag } = this.hand;
    this.aim = undefined;
    this.hand = handAt(drag && held ? held : cursor, this.session.state.board, this.controls.span);
  }

  private centered(): Hand {
    const { board } = this.session.state;
    return handAt({ col: (board.width - 1) >> 1, row: (board.height - 1) >> 1 }, board, this.controls.span);
  }
}

/** Where the cursor must be to make a move. */
function anchorOf(move: Move, cursor: Cell): Cell {
  if (move.type === "swap") return move.from;
  if ("cells" in move) return move.cells[0] ?? cursor;
  if (move.type === "shift") return { ...cursor, [move.axis === "row" ? "row" : "col"]: move.index };
  return move.type === "tap" || move.type === "rotate" ? move.at : cursor;
}
