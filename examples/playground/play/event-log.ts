import type { Cell, GameEvent } from "tilefall";
import { describe } from "../art/names.js";
import { colorName } from "../art/palette.js";
import { h, panel, plural, setChildren } from "../ui/dom.js";

const MOST_LISTED = 200;

const place = ({ col, row }: Cell): string => `${col},${row}`;

function details(event: GameEvent): string {
  switch (event.type) {
    case "moved":
      return `${place(event.from)} → ${place(event.to)} ${event.cause}`;
    case "spawned":
    case "changed":
    case "removed":
      return `${describe(event.tile)} ${place(event.at)}`;
    case "matched":
    case "formed":
      return `${colorName(event.color)} ${event.shape} of ${event.cells.length}`;
    case "triggered":
      return `${describe(event.tile)}, ${plural(event.cells.length, "cell")}`;
    case "collected":
      return plural(event.ids.length, "tile");
    case "movesLeft":
      return String(event.left);
    case "scored":
      return `${event.points}, total ${event.total}`;
    default: {
      const { type, step, wave, source, ...fields } = event;
      return Object.entries(fields)
        .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
        .join(", ");
    }
  }
}

/** A panel that lists the events of a turn, with a rule between steps. */
export function createEventLog(): { element: HTMLElement; show: (events: readonly GameEvent[]) => void } {
  const summary = h("p", "quiet");
  const list = h("ol", { className: "events", tabIndex: 0, ariaLabel: "Events" });

  function show(events: readonly GameEvent[]): void {
    const waves = events.at(-1)?.wave ?? 0;
    const cut = events.length > MOST_LISTED ? ` Here are the first ${MOST_LISTED}.` : "";
    summary.textContent =
      events.length > 0
        ? `${plural(events.length, "event")}${waves > 0 ? ` in ${plural(waves, "wave")}` : ""}.${cut}`
        : "Each move returns a list of events, and all that you see is drawn from them.";
    const items = events.slice(0, MOST_LISTED).map((event, index) => {
      const className = event.step === events[index - 1]?.step ? "" : "step";
      const title = `step ${event.step}, wave ${event.wave}`;
      return h("li", { className, title }, h("b", {}, event.type), ` ${details(event)}`);
    });
    setChildren(list, ...items);
    list.hidden = items.length === 0;
    list.scrollTop = 0;
  }

  show([]);
  return { element: panel("Last turn", summary, list), show };
}
