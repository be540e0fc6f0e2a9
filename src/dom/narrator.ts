import type { State } from "../api/state.js";
import { LAYERS, tileAt } from "../board/board.js";
import { tilingOf } from "../board/plane.js";
import { isIncidental, positionsPiece } from "../controller/incidental.js";
import type { Controller, ControllerFrame } from "../controller/types.js";
import type { GameEvent } from "../core/events.js";
import { isRecord, sameJson } from "../core/json.js";
import type { Cell } from "../core/types.js";
import { nearestCell } from "../gestures/pixels.js";
import { listen, onAbort } from "./listen.js";
import type { BoardElement, Words } from "./types.js";
import { withEnglish } from "./words.js";

/** Hides the live region from sight. `display: none` would hide it from a screen reader too. */
const UNSEEN =
  "position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap";

/** Returns a function that has a screen reader say a text. */
function createLiveRegion(element: BoardElement, signal: AbortSignal): (text: string | undefined) => void {
  const region = element.ownerDocument.createElement("div");
  region.setAttribute("aria-live", "polite");
  region.setAttribute("aria-atomic", "true");
  region.style.cssText = UNSEEN;
  // All that is outside a modal dialog, or outside what has the full screen, is silent.
  const place = (): void => (element.closest("dialog, :fullscreen") ?? element.ownerDocument.body).append(region);
  place();
  listen(element.ownerDocument, "fullscreenchange", signal, place);
  onAbort(signal, () => region.remove());
  let isFresh = false;
  return (text) => {
    if (!text) return;
    const old = region.textContent;
    // Texts of the same task are joined, as one key may make a move and move the cursor. Only a change is read out, so
    // a repeated text gets a trailing space.
    region.textContent = isFresh ? `${old} ${text}` : text === old ? `${text}\u00a0` : text;
    isFresh = true;
    queueMicrotask(() => (isFresh = false));
  };
}

/** Announces what can be read only from a frame. */
interface Narrator {
  /** Says where the keys have brought the cursor. */
  readonly tellCursor: (frame: ControllerFrame) => void;
  /** Says the move that a script asks for, once. */
  readonly tellScript: (frame: ControllerFrame) => void;
}

/** Has a screen reader say each turn and each refusal. */
export function createNarrator(
  controller: Controller,
  element: BoardElement,
  signal: AbortSignal,
  words: Words | undefined,
): Narrator {
  const { turn, refusal, scripted, cell, hand, landing } = withEnglish(words);
  const say = createLiveRegion(element, signal);
  /** What has happened since the board was last at rest. */
  let untold: { before: State; events: GameEvent[]; isTurn: boolean } | undefined;
  let pointed: { at: Cell; isSelected: boolean } | undefined;
  /** The place in the script of the last move that was asked for. */
  let asked: number | undefined;
  /** What was last told of the hand, and of where its piece would go. */
  let toldOfHand: { pieces?: State["hand"]; slot?: number | null; cells?: Cell[] } = {};

  const unsubscribe = controller.subscribe((played) => {
    if (!played) {
      [untold, asked, toldOfHand] = [undefined, undefined, {}];
      return;
    }
    const { move, turn: answer, before } = played;
    const { state, events } = answer;
    if (!answer.ok) {
      if (isRecord(move) && move.type !== "tick" && !positionsPiece(move)) say(refusal(answer.reason, move));
      return;
    }
    untold ??= { before, events: [], isTurn: false };
    for (const event of events) untold.events.push(event);
    untold.isTurn ||=
      !isIncidental(move, before, state) || state.score !== before.score || state.status !== before.status;
    if (state.isMoving) return;
    if (untold.isTurn) say(turn(state, untold.before, untold.events));
    if (untold.isTurn && state.status === "playing") tellHand(state);
    untold = undefined;
  });
  onAbort(signal, unsubscribe);

  function tellHand({ hand: pieces }: State): void {
    if (!pieces || sameJson(pieces, toldOfHand.pieces)) return;
    toldOfHand = { pieces };
    say(hand(pieces, null));
  }

  /** Says which piece of the hand the keys have chosen, and where they have brought it or aimed it. */
  function tellChosenPiece({ slot, cursor, landing: ghosts, preview, busy }: ControllerFrame, state: State): void {
    if (!state.isMoving) tellHand(state);
    if (state.hand && slot !== null && slot !== toldOfHand.slot) say(hand(state.hand, slot));
    toldOfHand.slot = slot;
    // While tiles move, a frame has no landing to go by.
    if (busy) return;
    const landed = ghosts.map((ghost) => nearestCell(ghost, tilingOf(state.board)));
    const cells = cursor.length > 0 ? cursor : landed;
    if (cells.length > 0 && !sameJson(cells, toldOfHand.cells))
      say(landing(cells, sameJson(cells, landed) ? preview : null));
    toldOfHand.cells = cells;
  }

  function tellScript({ scripted: move }: ControllerFrame): void {
    if (!move || controller.state.script === asked) return;
    asked = controller.state.script;
    say(scripted(move));
  }

  function tellCursor(frame: ControllerFrame): void {
    const { state, aiming } = controller;
    if (state.hand && aiming === null) tellChosenPiece(frame, state);
    else tellCell(frame);
  }

  function tellCell({ cursor: [at], selected }: ControllerFrame): void {
    if (!at) return;
    const isSelected = selected.some((other) => sameJson(other, at));
    // That a cell is no longer picked is no news: the move that did it has just been announced.
    const isNews = !sameJson(at, pointed?.at) || (isSelected && !pointed?.isSelected);
    pointed = { at, isSelected };
    const tiles = LAYERS.flatMap((layer) => tileAt(controller.state.board, at, layer) ?? []);
    if (isNews) say(cell(at, tiles, isSelected));
  }

  return { tellCursor, tellScript };
}
