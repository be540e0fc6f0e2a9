// What is laid over the boards, or shown in their place.
import type { Guest } from "tilefall/host";
import { causeOf, finalScores, YOU, type Names } from "../../playground/duel/outcome.js";
import { createShare } from "../../playground/play/share.js";
import { button } from "../../playground/ui/buttons.js";
import type { Card } from "../../playground/ui/curtain.js";
import { formatNumber, h, type Child } from "../../playground/ui/dom.js";
import { GAMES } from "../games.js";

// The host resigns for a player who stays away.
const OWN: Names = { ...YOU, gaveUp: "resigned, or were away for too long" };
const RIVAL: Names = {
  label: "Rival",
  who: "Your rival",
  whose: "Your rival's",
  gaveUp: "resigned, or was away for too long",
};

const toMenu = (): HTMLElement => button("left", "Menu", "/", "primary");

/** The address names the room, and holds no seat's token. */
export function invitation(): Card {
  const share = createShare(() => location.href);
  share.shown.hidden = false;
  share.update();
  const content = [h("p", {}, "The duel starts when this link is opened in another tab."), share.shown];
  return { title: "Invite a rival", content, buttons: [share.copy] };
}

function outcomeOf({ state, player }: Guest): [title: string, ...content: Child[]] {
  if (!state || !("winner" in state))
    return [state?.status === "won" ? "You won!" : "You lost", h("strong", {}, formatNumber(state?.score ?? 0))];
  const [own, rival] = player === 1 ? ([1, 0] as const) : ([0, 1] as const);
  return [
    state.winner === null ? "A draw" : state.winner === own ? "You won!" : "You lost",
    h("p", {}, causeOf(GAMES.duel, state, own === 0 ? [OWN, RIVAL] : [RIVAL, OWN])),
    finalScores([
      [OWN, state.scores[own]],
      [RIVAL, state.scores[rival]],
    ]),
  ];
}

export function result(guest: Guest, fairness: string): Card {
  const [title, ...content] = outcomeOf(guest);
  return { title, content: [...content, h("p", {}, fairness)], buttons: [toMenu()], isSudden: true };
}

/** `retry` names a button that loads the page again. */
export function problem(text: string, retry?: string): HTMLElement {
  const buttons = h("div", "row", retry && button("clockwise", retry, () => location.reload()), toMenu());
  return h("div", "hero", h("p", { role: "alert" }, text), buttons);
}
