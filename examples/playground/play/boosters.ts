import { button, icon as iconOf, type IconName } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { clearRemark, remark } from "../ui/notices.js";
import type { GameView } from "./game-view.js";

interface Booster {
  readonly icon: IconName;
  readonly title: string;
  /** For one that needs cells: what to tell the player. */
  readonly prompt?: string;
  /** For one that can rescue a game: the button that offers it. */
  readonly offer?: string;
}

export const BOOSTERS: Record<string, Booster> = {
  hammer: { icon: "hammer", title: "Hammer", prompt: "Pick a tile to hit." },
  freeSwap: { icon: "swap", title: "Free swap", prompt: "Swap any two neighbors." },
  shuffle: { icon: "shuffle", title: "Shuffle", offer: "Use a shuffle" },
  extraMoves: { icon: "plus", title: "Add moves", offer: "Use extra moves" },
  defuse: { icon: "defuse", title: "Defuse", offer: "Defuse" },
};

/** A button for each booster that the player holds. */
export function createBoosters(gameView: GameView): { element: HTMLElement; update: () => void } {
  const held = Object.entries(BOOSTERS).filter(([name]) => name in gameView.state.boosters);
  const { controller } = gameView;
  const buttons = held.map(([name, { icon, title, prompt }]) => {
    const count = h("span", "count");
    const element = button(icon, title, () =>
      prompt === undefined ? gameView.play({ type: "booster", name }) : aim(prompt),
    );
    const hand = h("span", "hand", iconOf("hand"));
    element.append(count);

    function aim(prompt: string): void {
      controller.aim(controller.aiming === name ? null : name);
      if (controller.aiming && !gameView.scripted) remark(prompt);
      gameView.view.canvas.focus({ preventScroll: true });
      gameView.touch();
    }

    function update(): void {
      const left = gameView.state.boosters[name] ?? 0;
      count.textContent = String(left);
      const { scripted, state } = gameView;
      const isAsked = scripted?.type === "booster" && scripted.name === name;
      if (!isAsked || controller.aiming === name) hand.remove();
      else if (!hand.isConnected) element.append(hand);
      element.disabled = left === 0 || state.status !== "playing" || (state.script !== undefined && !isAsked);
      element.ariaLabel = `${title}, ${left} left`;
      if (prompt === undefined) return;
      element.ariaPressed = String(controller.aiming === name);
      if (controller.aiming !== name) clearRemark(prompt);
    }
    return { element, update };
  });

  const props = { className: "actions boosters", role: "group", ariaLabel: "Boosters", hidden: held.length === 0 };
  return {
    element: h("div", props, ...buttons.map(({ element }) => element)),
    update: () => buttons.forEach(({ update }) => update()),
  };
}
