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
    case "spawned": {
      const bounces = (event.corners?.length ?? 0) - 2;
      return `${describe(event.tile)} ${place(event.at)}${bounces > 0 ? `, after ${plural(bounces, "bounce")}` : ""}`;
    }
    case "changed":
      return `${describe(event.tile)} ${place(event.at)}`;
    case "removed":
      return `${describe(event.tile)} ${place(event.at)}${event.cause === "drop" ? " drop" : ""}`;
    case "hand":
      return event.hand.map((piece) => piece ?? "–").join(", ");
    case "matched":
    case "formed":
      return `${colorName(event.color)} ${event.shape} of ${event.cells.length}${event.loop ? `, a loop around ${event.loop.inside.length}` : ""}`;
    case "triggered":
      return `${describe(event.tile)}, ${plural(event.cells.length, "cell")}`;
    case "collected":
      return plural(event.ids.length, "tile");
    case "movesLeft":
      return String(event.left);
    case "scored":
      return `${event.points}, total ${event.total}`;
    default: {
      const { type, step, wave, source, tick, ...fields } = event;
      return Object.entries(fields)
        .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
        .join(", ");
    }
  }
}

interface EventLog {
  readonly element: HTMLElement;
  readonly show: (events: readonly GameEvent[]) => void;
  /** Lists more of the same turn, as the ticks of a paced game bring them. */
  readonly add: (events: readonly GameEvent[]) => void;
}

function itemOf(event: GameEvent, before: GameEvent | undefined): HTMLElement {
  const { step, wave, tick } = event;
  const className = step === before?.step && tick === before.tick ? "" : "step";
  const title = `step ${step}, wave ${wave}${tick === undefined ? "" : `, tick ${tick}`}`;
  return h("li", { className, title }, h("b", {}, event.type), ` ${details(event)}`);
}

/** A panel that lists the events of a turn, with a rule between steps. */
export function createEventLog(): EventLog {
  const summary = h("p", "quiet");
  const list = h("ol", { className: "events", tabIndex: 0, ariaLabel: "Events" });

  let [count, waves] = [0, 0];

  function add(events: readonly GameEvent[]): void {
    const listed = events.slice(0, Math.max(0, MOST_LISTED - count));
    list.append(...listed.map((event, index) => itemOf(event, events[index - 1])));
    count += events.length;
    waves = events.reduce((most, { wave }) => Math.max(most, wave), waves);
    const cut = count > MOST_LISTED ? ` Here are the first ${MOST_LISTED}.` : "";
    summary.textContent =
      count > 0
        ? `${plural(count, "event")}${waves > 0 ? ` in ${plural(waves, "wave")}` : ""}.${cut}`
        : "Each move returns a list of events, and all that you see is drawn from them.";
    list.hidden = count === 0;
  }

  function show(events: readonly GameEvent[]): void {
    [count, waves] = [0, 0];
    setChildren(list);
    add(events);
    list.scrollTop = 0;
  }

  show([]);
  return { element: panel("Last turn", summary, list), show, add };
}
