import type { Table } from "../play/table.js";

const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Gives the game the keys of the whole page, wherever the focus is, until `signal` aborts. */
export function listenToKeys(
  table: Pick<Table, "view" | "controller" | "scheme" | "touch">,
  shortcuts: ReadonlyMap<string, HTMLElement>,
  signal: AbortSignal,
): void {
  const { controller, scheme } = table;
  const { canvas } = table.view;

  function press(event: KeyboardEvent): void {
    const { key, target, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(target, "input")) return;
    if (!repeat) shortcuts.get(key.toLowerCase())?.click();
    // Whatever the player has tabbed to keeps the keys that work it.
    if (isWithin(target, key.startsWith("Arrow") ? ".events" : "button, a") && /^(Arrow|Enter| )/.test(key)) return;
    // A key hurries what was being shown already, and not the move that it makes itself.
    const wasBusy = controller.busy;
    if (controller.keyDown({ key, repeat, shiftKey: event.shiftKey !== (scheme.isFlipped?.() ?? false) })) {
      event.preventDefault();
      if (wasBusy && !controller.state.piece) controller.hurry();
    }
    table.touch();
  }

  /** What is clicked does not keep the focus, or Space would press it again. */
  function refocus({ detail, target }: MouseEvent): void {
    if (detail === 0 || document.activeElement instanceof HTMLInputElement || !isWithin(target, "button, .events"))
      return;
    const resume = controller.paused ? document.querySelector<HTMLElement>(".curtain button") : null;
    (resume ?? canvas).focus({ preventScroll: true });
  }

  addEventListener("keydown", press, { signal });
  addEventListener("click", refocus, { signal });
  // The board is often given the focus, and needs a ring only when the player has tabbed to it.
  canvas.onkeyup = ({ key }) => canvas.classList.toggle("tabbed", key === "Tab");
  canvas.onblur = () => canvas.classList.remove("tabbed");
}
