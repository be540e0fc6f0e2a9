// What is laid over the boards, or shown in their place.
import type { Guest } from "tilefall/host";
import { createShare } from "../../playground/play/share.js";
import { button } from "../../playground/ui/buttons.js";
import { formatNumber, h, type Child } from "../../playground/ui/dom.js";

const card = (title: string, ...content: Child[]): HTMLElement =>
  h("div", "curtain", h("div", { role: "dialog", ariaLabel: title, tabIndex: -1 }, h("h2", {}, title), ...content));

const toMenu = (): HTMLElement => button("left", "Menu", "/", "primary");

/** The address names the room, and holds no seat's token. */
export function invitation(): HTMLElement {
  const share = createShare(() => location.href);
  share.shown.hidden = false;
  share.update();
  return card(
    "Invite a rival",
    h("p", {}, "The duel starts when this link is opened in another tab."),
    share.shown,
    share.copy,
  );
}

/** Not `confirm()`, which would stop the page and with it the player's clock. */
export function confirmation(resign: () => void, cancel: () => void): HTMLElement {
  const buttons = [button("play", "Play on", cancel, "primary"), button("flag", "Yes, resign", resign)];
  return card("Resign?", h("div", "row", ...buttons));
}

function outcomeOf({ state, player }: Guest): [title: string, scores: readonly number[]] {
  if (!state || !("winner" in state)) return [state?.status === "won" ? "You won!" : "You lost", [state?.score ?? 0]];
  const title = state.winner === null ? "A draw" : state.winner === player ? "You won!" : "You lost";
  return [title, player === 1 ? state.scores.toReversed() : state.scores];
}

/** The scores do not decide a duel, so they cannot explain it. The host resigns for a player who stays away. */
function causeOf({ state, player }: Guest): string | undefined {
  if (!state || !("winner" in state) || state.winner === null) return undefined;
  const hasResigned = state.games[1 - state.winner]?.reason === "resigned";
  if (state.winner === player) {
    return hasResigned ? "Your rival resigned, or was away for too long." : "Your rival's well filled up.";
  }
  return hasResigned ? "You resigned, or were away for too long." : "Your well filled up.";
}

export function result(guest: Guest, fairness: string): HTMLElement {
  const [title, scores] = outcomeOf(guest);
  const cause = causeOf(guest);
  const figures = h("strong", {}, scores.map(formatNumber).join(" : "));
  return card(title, cause && h("p", {}, cause), figures, h("p", {}, fairness), toMenu());
}

/** `retry` names a button that loads the page again. */
export function problem(text: string, retry?: string): HTMLElement {
  const buttons = h("div", "row", retry && button("clockwise", retry, () => location.reload()), toMenu());
  return h("div", "hero", h("p", { role: "alert" }, text), buttons);
}
