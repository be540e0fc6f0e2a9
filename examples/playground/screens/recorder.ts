// The editor's level in a game of its own, where every move that is made joins its script.
import { createGame, type Level, type Move } from "tilefall";
import { scriptList } from "../editor/form/script.js";
import { theDesk } from "../editor/model/desk.js";
import { filled } from "../editor/model/draft.js";
import { same } from "../editor/model/schema.js";
import { levelToRecord, rehearse, SCRIPT_SEED, scriptOf, seedAdvice } from "../editor/model/script.js";
import { withField } from "../editor/model/sheet.js";
import { listenToShortcuts } from "../input/shortcuts.js";
import { BOOSTERS, createBoosters } from "../play/boosters.js";
import { Session } from "../play/session.js";
import type { Setup } from "../play/setup.js";
import { GameView } from "../play/game-view.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, panel, setChildren } from "../ui/dom.js";
import { remark } from "../ui/notices.js";
import { onOneScreen } from "../ui/one-screen.js";

const PLENTY = 99;

/** It begins where the level's script ends, or where that can no longer be played. */
function setupOf(draft: Level): Setup {
  const game = createGame(levelToRecord(draft));
  const start = { boosters: Object.fromEntries(Object.keys(BOOSTERS).map((name) => [name, PLENTY])) };
  const moves = rehearse(game, game.start(SCRIPT_SEED, start), scriptOf(filled(draft).script ?? []));
  return { title: "Record a script", back: routes.editor, game, seed: SCRIPT_SEED, start, moves };
}

export function recorderScreen(): Screen {
  const desk = theDesk();
  const setup = setupOf(desk.draft);
  const session = new Session(setup);
  const gameView = new GameView(session);
  const boosters = createBoosters(gameView);
  const script = (): Move[] => scriptOf(gameView.controller.moves);

  /** A game with a clock waits for its player after a reset, but this one's clock is stopped. */
  function resume(): void {
    gameView.reset();
    gameView.pause(false);
  }

  function save(): void {
    desk.change((sheet) => withField(sheet, "script", script()));
    location.hash = routes.script;
  }

  const takeBack = button(
    "undo",
    "Take back",
    () => {
      session.undo();
      resume();
    },
    "repeats",
  );
  const clear = button("close", "Clear", () => {
    session.restart();
    resume();
  });
  const listing = h("div", "stack");
  let listed: Move[] | undefined;

  gameView.onChange = () => {
    boosters.update();
    if (same(script(), listed)) return;
    listed = script();
    const { text } = seedAdvice({ ...desk.draft, script: listed });
    const list = scriptList(listed);
    setChildren(
      listing,
      list,
      h("p", "quiet", listed.length > 0 ? text : "Make the moves that the player is to make."),
    );
    list.scrollTop = list.scrollHeight;
    [takeBack.disabled, clear.disabled] = [!session.canUndo, listed.length === 0];
  };
  resume();

  const closing = new AbortController();
  listenToShortcuts(gameView, new Map([["u", takeBack]]), closing.signal);

  const { help, pad, rail } = gameView.scheme;
  const content = h(
    "div",
    "table",
    h("div", "side", gameView.hud.element, boosters.element),
    h("div", "arena", gameView.view.element, rail, pad && h("div", "pad", ...pad)),
    h(
      "div",
      "side",
      panel(
        "Script",
        listing,
        h("div", "buttons", takeBack, clear),
        h("p", "quiet", help[0]),
        h("p", "quiet keys", `${help[1]} U takes a move back.`),
      ),
    ),
  );

  return {
    title: setup.title,
    content: [bar(setup.title, setup.back, button("check", "Save", save, "primary")), onOneScreen(content)],
    close() {
      closing.abort();
      gameView.close();
      const isSaved =
        same(script(), scriptOf(filled(desk.draft).script ?? [])) || same(script(), scriptOf(setup.moves));
      // Once the next screen is there, which begins with no remark.
      if (!isSaved)
        queueMicrotask(() => remark("The recording was not saved. The browser's Back or Forward returns to it."));
    },
  };
}
