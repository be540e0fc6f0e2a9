import { button } from "../ui/buttons.js";
import { field, h, messageOf } from "../ui/dom.js";
import { remark, warn } from "../ui/notices.js";
import { randomSeed } from "./setup.js";
import type { Table } from "./table.js";

interface Dealer {
  /** The seed's field, and the button for a new deal. */
  readonly element: HTMLElement;
  /** Starts a game, from the same seed unless one is given. */
  readonly deal: (seed?: string) => void;
  readonly update: () => void;
}

export function createDealer(table: Table): Dealer {
  const { session } = table;
  const seed = h("input", { value: session.seed, spellcheck: false, autocapitalize: "off", enterKeyHint: "go" });

  function deal(from?: string): void {
    const wasUnderWay = !session.isFresh && session.state.status === "playing";
    try {
      session.restart(from);
      table.reset();
      if (wasUnderWay) remark("New game. Undo brings the last one back.");
    } catch (error) {
      warn(messageOf(error));
    }
  }

  function update(): void {
    if (document.activeElement !== seed) seed.value = session.seed;
  }

  // Only Enter deals. A stray key in the field is forgotten when the field is left.
  seed.onblur = update;
  const element = h(
    "form",
    "inline",
    field("Seed", seed),
    button("dice", "New deal", () => deal(randomSeed()), "round"),
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    const typed = seed.value.trim() || randomSeed();
    if (typed !== session.seed) deal(typed);
    table.view.canvas.focus({ preventScroll: true });
  };
  return { element, deal, update };
}
