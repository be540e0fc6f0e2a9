import { createGame, levelWarnings, type Level } from "tilefall";
import { h, messageOf, setChildren } from "../ui/dom.js";

const MOST_LISTED = 20;

function inspect(draft: Level): { errors: readonly string[]; warnings: readonly string[] } {
  try {
    const game = createGame(draft);
    game.start("editor");
    return { errors: [], warnings: levelWarnings(game) };
  } catch (error) {
    return { errors: (error as { problems?: string[] }).problems ?? [messageOf(error)], warnings: [] };
  }
}

/** What the library has to say about a draft. `check` returns whether it can be played. */
export function createProblems(): { element: HTMLElement; check: (draft: Level) => boolean } {
  const list = h("ul", { className: "problems", ariaLabel: "Problems", ariaLive: "polite" });

  function check(draft: Level): boolean {
    const { errors, warnings } = inspect(draft);
    const items = [
      ...errors.slice(0, MOST_LISTED).map((text) => h("li", "error", `Error: ${text}`)),
      ...warnings.slice(0, MOST_LISTED).map((text) => h("li", "warning", `Warning: ${text}`)),
    ];
    if (items.length === 0) items.push(h("li", "fine", "No problems."));
    // A screen reader speaks each time that the list is replaced.
    if (list.textContent !== items.map(({ textContent }) => textContent).join("")) setChildren(list, ...items);
    return errors.length === 0;
  }

  return { element: list, check };
}
