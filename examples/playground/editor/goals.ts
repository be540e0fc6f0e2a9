import type { Goal } from "tilefall";
import { colorName } from "../art/palette.js";
import { words } from "../art/sprites.js";
import { button } from "../ui/buttons.js";
import { h, panel, setChildren } from "../ui/dom.js";
import { KINDS } from "./brushes.js";
import type { Desk } from "./desk.js";
import { filled } from "./draft.js";
import type { Part } from "./fields.js";

const keyOf = ({ kind, color }: Goal): string => JSON.stringify({ kind, color });

const nameOf = ({ kind, color }: Goal): string =>
  [color !== undefined && colorName(color), kind && words(kind)].filter(Boolean).join(" ");

export function createGoals(desk: Desk): Part {
  const list = h("div", "stack");
  let typed: readonly Goal[] | undefined;
  const goals = (): readonly Goal[] => desk.draft.goals ?? [];
  const set = (next: readonly Goal[], gesture?: unknown): void => desk.change({ ...desk.draft, goals: next }, gesture);

  function row(goal: Goal, index: number): HTMLElement {
    const colors = Array.from({ length: Math.min(filled(desk.draft).colors, 26) }, (_, color) => ({ color }));
    const choices = new Map([...colors, ...KINDS.map((kind) => ({ kind })), goal].map((one) => [keyOf(one), one]));
    const options = [...choices].map(([value, choice]) => h("option", { value }, nameOf(choice)));
    const what = Object.assign(h("select", { ariaLabel: `Goal ${index + 1}` }, ...options), { value: keyOf(goal) });
    const count = h("input", { type: "number", min: "1", placeholder: "all", ariaLabel: `Count of goal ${index + 1}` });
    count.value = String(goal.count ?? "");
    what.oninput = count.oninput = () => {
      const edited = { ...(JSON.parse(what.value) as Goal), ...(count.value !== "" && { count: Number(count.value) }) };
      typed = goals().with(index, edited);
      set(typed, what);
    };
    const remove = (): void => {
      add.focus();
      set(goals().toSpliced(index, 1));
    };
    return h("div", "inline goal-row", what, count, button("close", `Remove goal ${index + 1}`, remove, "round"));
  }

  const add = button("plus", "Add a goal", () => set([...goals(), { color: 0, count: 20 }]));

  function update(): void {
    // Rebuilding the row that is being edited would take the focus from it.
    if (goals() !== typed || !list.contains(document.activeElement)) setChildren(list, ...goals().map(row));
  }

  return { element: panel("Goals", list, add), update };
}
