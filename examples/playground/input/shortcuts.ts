import type { GameView } from "../play/game-view.js";
import { isWithin } from "../ui/dom.js";

/** A shortcut goes by its letter or, on a keyboard with another alphabet, by that letter's usual place. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** Lets letters press the page's buttons, until `signal` aborts. */
export function listenToShortcuts(
  { view, controller }: Pick<GameView, "view" | "controller">,
  shortcuts: ReadonlyMap<string, HTMLElement>,
  signal: AbortSignal,
): void {
  function press(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isWithin(event.target, "input, select"))
      return;
    shortcuts.get(letterOf(event))?.click();
  }

  /** What is clicked does not keep the focus, or Space would press it again. */
  function refocus({ detail, target }: MouseEvent): void {
    if (detail === 0 || document.activeElement instanceof HTMLInputElement || !isWithin(target, "button, .events"))
      return;
    const resume = controller.paused ? document.querySelector<HTMLElement>(".curtain button") : null;
    (resume ?? view.canvas).focus({ preventScroll: true });
  }

  addEventListener("keydown", press, { signal });
  addEventListener("click", refocus, { signal });
}
