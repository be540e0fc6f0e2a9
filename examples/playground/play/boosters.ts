import type { Scheme } from "../input/scheme.js";
import { swapScheme } from "../input/swap.js";
import { tapScheme } from "../input/tap.js";
import { button, type IconName } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { remark } from "../ui/notices.js";
import type { Table } from "./table.js";

interface Booster {
  readonly icon: IconName;
  readonly title: string;
  /** For one that needs cells: what to tell the player, and how they are picked. */
  readonly aim?: { readonly prompt: string; readonly scheme: (table: Table) => Scheme };
}

const BOOSTERS: Record<string, Booster> = {
  hammer: {
    icon: "hammer",
    title: "Hammer",
    aim: {
      prompt: "Pick a tile to hit.",
      scheme: (table) => tapScheme(table, (at) => ({ type: "booster", name: "hammer", at })),
    },
  },
  freeSwap: {
    icon: "swap",
    title: "Free swap",
    aim: {
      prompt: "Swap any two neighbors.",
      scheme: (table) => swapScheme(({ from, to }) => table.play({ type: "booster", name: "freeSwap", at: from, to })),
    },
  },
  shuffle: { icon: "shuffle", title: "Shuffle" },
  extraMoves: { icon: "plus", title: "Add moves" },
};

/** A button for each booster that the player holds. */
export function createBoosters(table: Table): { element: HTMLElement; update: () => void } {
  const held = Object.entries(BOOSTERS).filter(([name]) => name in table.state.boosters);
  const buttons = held.map(([name, { icon, title, aim }]) => {
    const scheme = aim?.scheme(table);
    const count = h("span", "count");
    const element = button(icon, title, () => {
      if (!scheme) return table.play({ type: "booster", name });
      table.aim(table.scheme === scheme ? undefined : scheme);
      if (aim && table.scheme === scheme) remark(aim.prompt);
      table.view.canvas.focus({ preventScroll: true });
    });
    element.append(count);

    function update(): void {
      const left = table.state.boosters[name] ?? 0;
      count.textContent = String(left);
      element.disabled = left === 0 || table.state.status !== "playing";
      element.ariaLabel = `${title}, ${left} left`;
      if (scheme) element.ariaPressed = String(table.scheme === scheme);
    }
    return { element, update };
  });

  const props = { className: "actions boosters", role: "group", ariaLabel: "Boosters", hidden: held.length === 0 };
  return {
    element: h("div", props, ...buttons.map(({ element }) => element)),
    update: () => buttons.forEach(({ update }) => update()),
  };
}
