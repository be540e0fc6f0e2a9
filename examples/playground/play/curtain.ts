import type { FullLevel, State } from "tilefall";
import { levels } from "../catalog.js";
import { routes } from "../routes.js";
import { button } from "../ui/buttons.js";
import { createCurtain, pauseCard, type Card } from "../ui/curtain.js";
import { formatNumber, h, plural } from "../ui/dom.js";
import { BOOSTERS } from "./boosters.js";
import { reasonInWords } from "./reasons.js";
import type { Setup } from "./setup.js";
import { starRow, starScores } from "./stars.js";
import type { GameView } from "./game-view.js";

const TITLES: Record<Exclude<State["status"], "playing">, string> = {
  outOfMoves: "Out of moves",
  lastChance: "Last chance",
  won: "You won!",
  lost: "Not this time",
  over: "Game over",
};

/** A mechanic may end a game for a reason of its own. */
const inWords = (level: FullLevel, reason: string): string =>
  reasonInWords(level, reason) ?? `The game would end: ${reason.replaceAll("-", " ")}.`;

function nextAddress({ entry, game }: Setup): string | undefined {
  if (entry?.staged) return routes.stage(entry, game.level.stage + 1);
  const next = entry && levels.includes(entry) ? levels[levels.indexOf(entry) + 1] : undefined;
  return next && routes.open(next);
}

/** What covers the board when it is not in play: the pause, the offer of a rescue, and the end. */
export function createGameCurtain(
  gameView: GameView,
  setup: Setup,
  actions: { again: () => void; watch: () => void },
): { element: HTMLElement; update: () => void } {
  const { level } = setup.game;
  const { element, show } = createCurtain(gameView.view.canvas);

  /** A button for each booster that the rules would take in this pause. */
  const rescues = (state: State): HTMLElement[] =>
    Object.entries(BOOSTERS).flatMap(([name, { icon, title, offer = title }]) => {
      const move = { type: "booster", name } as const;
      return gameView.game.play(state, move).ok ? button(icon, offer, () => gameView.play(move), "primary") : [];
    });

  function cardOf(state: State): Card {
    const { status, score, stars, reason, movesPlayed } = state;
    if (status === "playing") return pauseCard(gameView.session.isFresh, () => gameView.pause(false));
    const title = TITLES[status];
    if (status === "outOfMoves" || status === "lastChance") {
      const giveUp = button("flag", "Give up", () => gameView.play({ type: "resign" }));
      const content = [reason !== undefined && h("p", {}, inWords(level, reason))];
      return { title, content, buttons: [...rescues(state), giveUp], isSudden: true };
    }
    const next = status === "won" ? nextAddress(setup) : undefined;
    const content = [
      status === "won" && level.stars !== undefined && starRow(level, stars),
      h("strong", {}, formatNumber(score)),
      h("p", {}, reasonInWords(level, reason)),
      starScores(level),
      h("p", "quiet", `${plural(movesPlayed, "move")} played`),
    ];
    const buttons = [
      next !== undefined && button("right", setup.entry?.staged ? "Next stage" : "Next level", next, "primary"),
      button("clockwise", "Play again", actions.again, next ? "" : "primary"),
      button("film", "Watch", actions.watch),
    ];
    return { title, content, buttons, isSudden: true };
  }

  let shown: State | undefined;
  function update(): void {
    const { state, paused, busy } = gameView.controller;
    const due = paused || (state.status !== "playing" && !busy) ? state : undefined;
    if (due !== shown) show(due && cardOf(due));
    shown = due;
  }

  return { element, update };
}
