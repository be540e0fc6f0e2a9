import { button } from "../ui/buttons.js";
import { field, h, messageOf, write } from "../ui/dom.js";
import { remark, warn } from "../ui/notices.js";
import { randomSeed } from "./setup.js";
import type { GameView } from "./game-view.js";

interface Dealer {
  /** The seed's field, the button for a new deal, and the slider for luck. */
  readonly element: HTMLElement;
  /** Starts a game, from the same seed unless one is given. */
  readonly deal: (seed?: string) => void;
  readonly update: () => void;
}

const luckInWords = (luck: number): string =>
  luck === 0 ? "Luck: none" : `Luck: ${luck > 0 ? `+${luck}, more` : `${luck}, fewer`} matches`;

export function createDealer(gameView: GameView): Dealer {
  const { session } = gameView;
  const seed = h("input", { value: session.seed, spellcheck: false, autocapitalize: "off", enterKeyHint: "go" });
  const luck = h("input", { type: "range", min: "-1", max: "1", step: "0.05", ariaLabel: "Luck" });
  const luckCaption = h("span");

  function deal(from?: string, withLuck?: number): void {
    const wasUnderWay = !session.isFresh && session.state.status === "playing";
    try {
      session.restart(from, withLuck);
      gameView.reset();
      if (wasUnderWay) remark("New game. Undo brings the last one back.");
    } catch (error) {
      warn(messageOf(error));
    }
  }

  function update(): void {
    if (document.activeElement !== seed) seed.value = session.seed;
    // In real time this is called while the slider is being dragged.
    if (luck.matches(":active")) return;
    luck.valueAsNumber = session.luck;
    write(luckCaption, luckInWords(session.luck));
  }

  // Luck is part of how a game starts, so the same seed is dealt again.
  luck.oninput = () => write(luckCaption, luckInWords(luck.valueAsNumber));
  luck.onchange = () => deal(undefined, luck.valueAsNumber);

  // Only Enter deals. A stray key in the field is forgotten when the field is left.
  seed.onblur = update;
  const form = h(
    "form",
    "inline",
    field("Seed", seed),
    button("dice", "New deal", () => deal(randomSeed()), "round"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = seed.value.trim() || randomSeed();
    if (typed !== session.seed) deal(typed);
    gameView.view.canvas.focus({ preventScroll: true });
  };
  const element = h("div", "dealer", form, session.game.level.refill && h("label", "field", luckCaption, luck));
  return { element, deal, update };
}
