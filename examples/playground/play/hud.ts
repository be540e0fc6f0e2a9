import { listTiles, parseBoard, type FullLevel, type GameEvent, type GoalState, type State } from "tilefall";
import type { Skin } from "../art/pen.js";
import { describe, skinOf, tileIcon } from "../art/sprites.js";
import { icon } from "../ui/buttons.js";
import { formatNumber, h, setChildren } from "../ui/dom.js";

/** The figures on show. They follow the timeline's cues, so they change when the tiles do. */
export type Tally = Pick<State, "score" | "movesLeft" | "movesPlayed" | "goals" | "queue">;

export function afterCue(tally: Tally, event: GameEvent): Tally {
  switch (event.type) {
    case "scored":
      return { ...tally, score: event.total };
    case "movesLeft":
      return { ...tally, movesLeft: event.left };
    case "queued":
      return { ...tally, queue: event.queue };
    case "goal":
      return {
        ...tally,
        goals: tally.goals.map((goal, at) => (at === event.index ? { ...goal, left: event.left } : goal)),
      };
    default:
      return tally;
  }
}

function goalItem({ kind = "plain", color, left }: GoalState, skin: Skin): HTMLElement {
  const look = { kind, color: color ?? null };
  const text = `${describe(look)}: ${left > 0 ? `${left} left` : "done"}`;
  const figure = h("span", { ariaHidden: "true" }, left > 0 ? String(left) : icon("check"));
  return h("li", { title: text, ariaLabel: text }, tileIcon(look, skin), figure);
}

function pieceItem(piece: string, skin: Skin): HTMLElement {
  const tiles = listTiles(parseBoard(piece)).map(({ tile }) => tile);
  const ariaLabel = tiles.map(describe).join(", ");
  return h("li", { className: "piece", ariaLabel }, ...tiles.map((tile) => tileIcon(tile, skin)));
}

const stat = (name: string, value: HTMLElement): HTMLElement => h("div", {}, h("span", "caption", name), value);

export function createHud(level: FullLevel): { element: HTMLElement; show: (tally: Tally) => void } {
  const { moves, target } = level;
  const skin = skinOf(level);
  const [score, count, bar] = [h("strong", "score"), h("strong", "moves"), h("div")];
  const [goals, queue, meter] = [h("ul", "row goals"), h("ol", "row queue"), h("div", "meter", bar)];
  const element = h(
    "section",
    { className: "panel hud", ariaLabel: "Score" },
    stat("Score", score),
    stat(moves === null ? "Moves" : "Moves left", count),
    level.goals.length > 0 && stat("Goals", goals),
    level.input === "drop" && stat("Next", queue),
    target !== null && h("div", "target", meter, h("span", "caption", `Target ${formatNumber(target)}`)),
  );

  let shown: Tally | undefined;
  function show(tally: Tally): void {
    if (tally === shown) return;
    score.textContent = formatNumber(tally.score);
    count.textContent = formatNumber(tally.movesLeft ?? tally.movesPlayed);
    count.classList.toggle("low", tally.movesLeft !== null && tally.movesLeft <= 3);
    bar.style.width = `${Math.min(100, (100 * tally.score) / (target || 1))}%`;
    meter.classList.toggle("full", tally.score >= (target ?? 0));
    if (tally.goals !== shown?.goals) setChildren(goals, ...tally.goals.map((goal) => goalItem(goal, skin)));
    if (String(tally.queue) !== String(shown?.queue)) {
      setChildren(queue, ...(tally.queue ?? []).map((piece) => pieceItem(piece, skin)));
    }
    shown = tally;
  }

  return { element, show };
}
