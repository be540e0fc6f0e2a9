import { visit } from "../history-entry.js";
import { pauseOnLeaving } from "../input/leaving.js";
import { listenToShortcuts } from "../input/shortcuts.js";
import { createBoosters } from "../play/boosters.js";
import { createGameCurtain } from "../play/curtain.js";
import { createDealer } from "../play/dealer.js";
import { legend } from "../play/legend.js";
import { notesOf } from "../play/mechanic-notes.js";
import { Session } from "../play/session.js";
import { randomSeed, type Setup } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { starScores } from "../play/stars.js";
import { GameView } from "../play/game-view.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, panel } from "../ui/dom.js";
import { onOneScreen } from "../ui/one-screen.js";

export function playScreen(setup: Setup): Screen {
  const { title, game } = setup;
  const session = new Session(setup);
  const gameView = new GameView(session);

  function watch(): void {
    gameView.pause(true);
    visit(routes.replay(session.link()));
  }

  const hint = button("hint", "Hint", () => gameView.hint());
  const undo = button(
    "undo",
    "Undo",
    () => {
      session.undo();
      gameView.reset();
    },
    "repeats",
  );
  const resign = button("flag", "End", () => gameView.play({ type: "resign" }));
  const pause = button("pause", "Pause", () => gameView.pause(!gameView.controller.paused), "round");
  const dealer = createDealer(gameView);
  const boosters = createBoosters(gameView);
  const curtain = createGameCurtain(gameView, setup, { again: () => dealer.deal(randomSeed()), watch });
  const share = createShare(() => routes.game(session.link()));

  gameView.onChange = () => {
    const { state } = session;
    hint.disabled = resign.disabled = pause.disabled = state.status !== "playing";
    undo.disabled = !session.canUndo;
    // A time limit ends the game by itself, and until then there is more to score.
    if (!gameView.controller.busy && !game.level.time) {
      const wouldWin = state.status === "playing" && game.play(state, { type: "resign" }).state.status === "won";
      resign.classList.toggle("primary", wouldWin);
      gameView.hud.offerEnd(wouldWin);
    }
    for (const part of [boosters, curtain, dealer, share]) part.update();
  };

  const closing = new AbortController();
  listenToShortcuts(gameView, new Map(Object.entries({ h: hint, u: undo, p: pause })), closing.signal);
  pauseOnLeaving(() => gameView.pause(true), closing.signal);

  const { help, pad, rail } = gameView.scheme;
  const content = h(
    "div",
    "table",
    h("div", "side", gameView.hud.element, boosters.element, h("div", "actions", hint, undo, resign)),
    h("div", "arena", gameView.view.element, rail, pad && h("div", "pad", ...pad), curtain.element),
    h(
      "div",
      "side",
      panel(
        "This game",
        ...notesOf(game.level).map(({ rules }) => h("p", "rules", rules)),
        legend(game, session.state),
        starScores(game.level),
        h("p", "quiet", help[0]),
        h("p", "quiet keys", `${help[1]} H hints, U undoes${gameView.isAgainstClock ? ", P pauses" : ""}.`),
        dealer.element,
        h(
          "div",
          "buttons",
          button("clockwise", "Restart", () => dealer.deal()),
          button("film", "Replay", watch),
          share.copy,
        ),
        share.shown,
      ),
      gameView.log.element,
    ),
  );

  return {
    title,
    content: [bar(title, setup.back, gameView.isAgainstClock && pause, gameView.sound.element), onOneScreen(content)],
    close() {
      closing.abort();
      gameView.close();
    },
  };
}
