import { button } from "./buttons.js";
import { h, isWithin, setChildren, type Child } from "./dom.js";

export interface Card {
  readonly title: string;
  readonly content?: readonly Child[];
  readonly buttons: readonly Child[];
  /** It comes while the player may still be making moves, as an ending does. */
  readonly isSudden?: boolean;
}

export interface Curtain {
  readonly element: HTMLElement;
  /** Lays a card over the board, or with none takes it away and gives the keys back to the board. */
  readonly show: (card?: Card) => void;
}

/** A player who is still tapping when the game ends has not seen the buttons. They wake after a lull this long. */
const LULL_MS = 700;
/** Whoever taps for longer than this is after a button. */
const LONGEST_WAIT_MS = 2500;

export const pauseCard = (isFresh: boolean, go: () => void): Card => ({
  title: isFresh ? "Ready?" : "Paused",
  buttons: [button("play", isFresh ? "Start" : "Resume", go, "primary")],
});

/** For where there is no Undo. Not `confirm()`, which would stop the page, and a hosted game's clock with it. */
export const resignCard = (resign: () => void, cancel: () => void): Card => ({
  title: "Resign?",
  buttons: [button("play", "Play on", cancel, "primary"), button("flag", "Yes, resign", resign)],
});

export function createCurtain(board: HTMLElement): Curtain {
  const element = h("div", { className: "curtain", hidden: true });
  let row = h("div");
  let shownAt = 0;
  let waking: ReturnType<typeof setTimeout> | undefined;

  function awaitLull(): void {
    row.inert = true;
    clearTimeout(waking);
    waking = setTimeout(() => (row.inert = false), LULL_MS);
  }
  element.onpointerdown = () => {
    if (row.inert && performance.now() - shownAt < LONGEST_WAIT_MS - LULL_MS) awaitLull();
  };

  function show(card?: Card): void {
    // Taking the focus would cut typing short, or close a list that has paused the game as it opened.
    const mayFocus = !isWithin(document.activeElement, "input, select") || element.contains(document.activeElement);
    element.hidden = !card;
    if (!card) {
      if (mayFocus) board.focus({ preventScroll: true });
      return;
    }
    const { title, content = [], buttons, isSudden } = card;
    row = h("div", "row", ...buttons);
    const dialog = h("div", { role: "dialog", ariaLabel: title, tabIndex: -1 }, h("h2", {}, title), ...content, row);
    setChildren(element, dialog);
    shownAt = performance.now();
    if (isSudden) awaitLull();
    if (!mayFocus) return;
    // No button of a sudden card has the focus, or a player who is still pressing keys would never see it.
    ((!isSudden && row.querySelector("button")) || dialog).focus({ preventScroll: true });
    // The board is on the first screen, and the button that has brought the card may be far below.
    scrollTo(0, 0);
  }

  return { element, show };
}
