import { randomSeed } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { routes } from "../routes.js";
import { button } from "../ui/buttons.js";
import type { Card } from "../ui/curtain.js";
import { h } from "../ui/dom.js";
import type { Match } from "./match.js";
import { causeOf, finalScores, YOU, type Names } from "./outcome.js";

export const BOT: Names = { label: "Bot", who: "The bot", whose: "The bot's" };

/** The card at the end of a duel against the bot. */
export function resultCard(match: Match): Card {
  const { winner, scores } = match.state;
  const address = routes.replay(match.link());
  const again = `${routes.duel(match.bout.id)}?seed=${randomSeed()}&skill=${match.skill}`;
  const share = createShare(() => address);
  return {
    title: winner === null ? "A draw" : winner === 0 ? "You won!" : "The bot won",
    content: [
      h("p", {}, causeOf(match.duel, match.state, [YOU, BOT])),
      finalScores([
        [YOU, scores[0]],
        [BOT, scores[1]],
      ]),
      share.shown,
    ],
    buttons: [button("clockwise", "Play again", again, "primary"), button("film", "Watch", address), share.copy],
    isSudden: true,
  };
}
