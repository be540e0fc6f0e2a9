import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { createBrushes } from "../editor/brushes.js";
import { Desk } from "../editor/desk.js";
import { createEasel } from "../editor/easel.js";
import { createFields } from "../editor/fields.js";
import { createFiles } from "../editor/files.js";
import { createGoals } from "../editor/goals.js";
import { createProblems } from "../editor/problems.js";
import { createWinRate } from "../editor/win-rate.js";

export function editorScreen(): Screen {
  const desk = new Desk();
  const brushes = createBrushes();
  const easel = createEasel(desk, brushes.chosen);
  const [problems, winRate] = [createProblems(), createWinRate()];
  const parts = [createFields(desk), createGoals(desk), createFiles(desk)];
  const undo = button("undo", "Undo", () => desk.undo(), "round");
  const play = button("play", "Play", () => (location.hash = routes.draft), "primary");

  desk.onChange = () => {
    for (const { update } of [easel, ...parts]) update();
    brushes.update(desk.draft);
    const playable = problems.check(desk.draft);
    winRate.measure(playable ? desk.draft : undefined);
    undo.disabled = !desk.canUndo;
    play.disabled = !playable;
  };
  desk.onChange();

  const verdict = h("section", { className: "panel", ariaLabel: "Playtest" }, winRate.element, problems.element);
  const table = h(
    "div",
    "table editor",
    h("div", "side", brushes.element),
    h("div", "arena", easel.view.element, verdict),
    h("div", "side", ...parts.map(({ element }) => element)),
  );
  return {
    title: "Level editor",
    content: [bar("Level editor", routes.home, undo, play), table],
    close() {
      easel.view.close();
      winRate.measure();
    },
  };
}
