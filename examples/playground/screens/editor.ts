import type { Cell } from "tilefall";
import { cellsOf } from "../editor/culprits.js";
import { Easel } from "../editor/easel.js";
import type { Finding } from "../editor/explain.js";
import { createFields } from "../editor/fields.js";
import { group } from "../editor/form/parts.js";
import { lastTyping } from "../editor/form/typing.js";
import { theGenerator } from "../editor/generate.js";
import { inspect } from "../editor/inspect.js";
import { createJsonBox } from "../editor/json-box.js";
import { createLevels } from "../editor/levels.js";
import { theDesk } from "../editor/model/desk.js";
import { createPalette } from "../editor/palette.js";
import { controlAt, createProblems, heldBack, pathOf, visit } from "../editor/problems.js";
import { createWinRate } from "../editor/win-rate.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, isWithin } from "../ui/dom.js";

const isError = ({ grade }: Finding): boolean => grade === "error";

/** `field` names a field to open at. */
export function editorScreen(field: string): Screen {
  const desk = theDesk();
  const table = h("div", "table editor");
  const [palette, levels, problems, winRate] = [
    createPalette(desk),
    createLevels(desk),
    createProblems(table),
    createWinRate(),
  ];
  const generator = theGenerator(desk);
  const easel = new Easel(desk, palette);
  const undo = button("undo", "Undo", takeBack, "round repeats");
  const redo = button("redo", "Redo", () => desk.redo(), "round repeats");
  const play = button("play", "Play", () => (location.hash = routes.draft), "primary");
  const parts = group(
    table,
    group("side", palette),
    group(
      "arena",
      easel,
      problems.element,
      h("section", { className: "panel", ariaLabel: "Playtest" }, winRate.element),
      generator,
    ),
    group("side", levels, ...createFields(desk), createJsonBox(desk)),
  );

  let findings: Finding[] = [];
  function report(): void {
    const all = [...heldBack(table), ...findings];
    problems.show(all);
    play.disabled = all.some(isError);
    undo.disabled = !desk.canUndo && !lastTyping(table, desk);
  }

  function takeBack(): void {
    const typing = lastTyping(table, desk);
    if (typing) typing.takeBack();
    else desk.undo();
    report();
  }

  function lightUp(element: Element | null): Cell[] {
    const preview = element ? cellsOf(desk.draft, pathOf(element)) : [];
    easel.mark({ preview });
    return preview;
  }

  desk.onChange = () => {
    parts.update();
    findings = inspect(desk.sheet);
    report();
    easel.mark({
      flagged: findings.flatMap(({ cells }) => cells),
      flaggedScenes: findings.flatMap(({ path }) => (path[0] === "scenes" ? [path[1]] : [])),
    });
    lightUp(document.activeElement);
    winRate.measure(findings.some(isError) ? undefined : desk.draft);
    redo.disabled = !desk.canRedo;
  };
  desk.onChange();

  function shortcut(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, shiftKey, altKey } = event;
    // The browser undoes a long text word by word, and a number that is no part of the level.
    const isText = isWithin(target, "textarea, [type=number]:not([data-path] *)");
    const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
    if (!action || !(ctrlKey || metaKey) || altKey || isText) return;
    event.preventDefault();
    action.click();
  }

  function follow(): void {
    desk.follow();
    levels.refresh();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", shortcut, { signal });
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow, { signal });
  for (const type of ["input", "change", "click"]) table.addEventListener(type, report);
  table.addEventListener("focusin", () => {
    const lit = lightUp(document.activeElement);
    for (const cell of [lit.at(-1), lit[0]]) if (cell) easel.reveal(cell);
  });
  table.addEventListener("focusout", () => {
    desk.endGesture();
    lightUp(null);
  });

  // Once the screen is on the page.
  if (field) queueMicrotask(() => visit(controlAt(table, [field])));

  const top = bar("Level editor", routes.home, undo, redo, play);
  top.classList.add("pinned");
  return {
    title: "Level editor",
    content: [top, table],
    close() {
      desk.onChange = undefined;
      listening.abort();
      easel.close();
      winRate.measure();
    },
  };
}
