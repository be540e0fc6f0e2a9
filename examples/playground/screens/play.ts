import { createBoosters } from "../play/boosters.js";
import { createCurtain } from "../play/curtain.js";
import { legend } from "../play/legend.js";
import { Session } from "../play/session.js";
import { randomSeed, type Setup } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { Table } from "../play/table.js";
import { recordResult } from "../progress.js";
import { keepInAddress, routes, visit, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { field, h, messageOf, panel } from "../ui/dom.js";
import { warn } from "../ui/notices.js";

export function playScreen(setup: Setup): Screen {
  const { title, entry, game } = setup;
  const session = new Session(setup);
  const table = new Table(session);
  const { canvas } = table.view;
  const seedInput = h("input", { value: session.seed, spellcheck: false, autocapitalize: "off" });

  function deal(seed: string): void {
    try {
      session.restart(seed);
      keepInAddress("seed", seed);
      table.reset();
    } catch (error) {
      warn(messageOf(error));
    }
    seedInput.value = session.seed;
  }

  const rewind = (how: "undo" | "restart") => (): void => {
    session[how]();
    table.reset();
  };
  const watch = (): void => visit(routes.replay(session.link()));
  const hint = button("hint", "Hint", () => table.hint());
  const undo = button("undo", "Undo", rewind("undo"));
  const resign = button("flag", "End", () => table.play({ type: "resign" }));
  const pause = button("pause", "Pause", () => table.pause(!table.paused), "round");
  const boosters = createBoosters(table);
  const curtain = createCurtain(table, setup, { again: () => deal(randomSeed()), watch });
  const share = createShare(() => routes.game(session.link()));

  // A finished game that a reload brings back has been counted already.
  let counted = session.state;
  function count(): void {
    if (entry && session.state !== counted) recordResult(entry, entry.staged ? game.level.stage : 1, session.state);
    counted = session.state;
  }

  table.onChange = () => {
    count();
    hint.disabled = resign.disabled = pause.disabled = session.state.status !== "playing";
    undo.disabled = !session.canUndo;
    boosters.update();
    curtain.update();
  };

  const shortcuts = new Map(Object.entries({ h: hint, u: undo, p: pause }));
  canvas.autofocus = true;
  seedInput.onchange = () => deal(seedInput.value.trim() || randomSeed());
  const leave = (): void => table.pause(true);
  addEventListener("blur", leave);

  const { help, pad } = table.scheme;
  const restart = button("clockwise", "Restart", rewind("restart"));
  const content = h(
    "div",
    "table",
    h("div", "side", table.hud.element, boosters.element, h("div", "actions", hint, undo, restart, resign)),
    h("div", "arena", table.view.element, pad && h("div", "pad", ...pad), curtain.element),
    h(
      "div",
      "side",
      panel(
        "This game",
        legend(game, session.state),
        h("p", "quiet", help[0]),
        h("p", "quiet keys", `${help[1]} H hints, U undoes${game.level.clock ? ", P pauses" : ""}.`),
        h(
          "div",
          "inline",
          field("Seed", seedInput),
          button("dice", "New deal", () => deal(randomSeed()), "round"),
        ),
        h("div", "buttons", share.copy, button("film", "Replay", watch)),
        share.shown,
      ),
      table.log.element,
    ),
  );
  content.onkeydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
    if (key === "Escape") table.aim();
    shortcuts.get(key.toLowerCase())?.click();
  };
  // After a button is clicked, the keys should still play. One pressed by keyboard keeps the focus.
  content.onclick = ({ detail, target }) => {
    const clicked = detail > 0 && target instanceof Element && target.closest(".actions, .pad");
    if (clicked && curtain.element.hidden) canvas.focus({ preventScroll: true });
  };

  return {
    title,
    content: [bar(title, setup.back, game.level.clock !== null && pause, table.sound.element), content],
    close() {
      count();
      table.close();
      removeEventListener("blur", leave);
    },
  };
}
