import { randomSeed } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { routes } from "../routes.js";
import { button } from "../ui/buttons.js";
import { formatNumber, h, setChildren, type Child } from "../ui/dom.js";
import type { Match } from "./match.js";

type Card = "ready" | "paused" | "result";

/** What covers a duel's boards: before a real-time one starts, in its pauses, and at the end. */
export function createCurtain(
  match: Match,
  id: string,
  resume: () => void,
): { element: HTMLElement; show: (card: Card | undefined) => void } {
  const element = h("div", { className: "curtain", hidden: true });

  function contentOf(card: Card): [title: string, ...content: Child[]] {
    if (card === "ready") return ["Ready?", button("play", "Start", resume, "primary")];
    if (card === "paused") return ["Paused", button("play", "Resume", resume, "primary")];
    const { winner, scores } = match.state;
    const address = routes.replay(match.link());
    const again = `${routes.duel(id)}?seed=${randomSeed()}&skill=${match.skill}`;
    const share = createShare(() => address);
    return [
      winner === null ? "A draw" : winner === 0 ? "You won!" : "The bot won",
      h("strong", {}, `${formatNumber(scores[0])} : ${formatNumber(scores[1])}`),
      h(
        "div",
        "row",
        button("clockwise", "Play again", again, "primary"),
        button("film", "Watch", address),
        share.copy,
      ),
      share.shown,
    ];
  }

  let shown: Card | undefined;
  function show(card: Card | undefined): void {
    if (card === shown) return;
    shown = card;
    element.hidden = !card;
    if (!card) return;
    const [title, ...content] = contentOf(card);
    const dialog = h("div", { role: "dialog", ariaLabel: title, tabIndex: -1 }, h("h2", {}, title), ...content);
    setChildren(element, dialog);
    // Taking the focus would close the list of rivals, which pauses the duel as it opens.
    if (card !== "result" && document.activeElement instanceof HTMLSelectElement) return;
    ((card !== "result" && dialog.querySelector("button")) || dialog).focus({ preventScroll: true });
  }

  return { element, show };
}
