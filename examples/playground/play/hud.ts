import type { FullLevel, GameEvent, GoalState } from "tilefall";
import type { Tally } from "tilefall/controller";
import { lookIn, skinOf } from "../art/level-looks.js";
import { describe } from "../art/names.js";
import { tileIcon } from "../art/sprites.js";
import { icon } from "../ui/buttons.js";
import { formatNumber, h, setChildren } from "../ui/dom.js";
import { createChain, createQueue } from "./next.js";
import { starRow } from "./stars.js";

function goalItem({ name, kind = "plain", color, left }: GoalState, level: FullLevel): HTMLElement {
  const look = { kind, color: color ?? null };
  const text = `${name ?? describe(look)}: ${left > 0 ? `${left} left` : "done"}`;
  const figure = h("span", { ariaHidden: "true" }, left > 0 ? String(left) : icon("check"));
  return h(
    "li",
    { title: text, ariaLabel: text },
    name === undefined ? tileIcon(lookIn(level, look), skinOf(level)) : h("span", "caption", name),
    figure,
  );
}

function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const stat = (name: string, value: HTMLElement): HTMLElement => h("div", {}, h("span", "caption", name), value);

interface Hud {
  readonly element: HTMLElement;
  /** `events` are those that have just begun. */
  readonly show: (tally: Tally, events: readonly GameEvent[]) => void;
  /** Says, or stops saying, that ending the game now would win it. */
  readonly offerEnd: (wouldWin: boolean) => void;
}

export function createHud(level: FullLevel): Hud {
  const { moves, target } = level;
  const stars = h("div");
  const [score, count, bar] = [h("strong", "score"), h("strong", "moves"), h("div")];
  const [goals, meter] = [h("ul", "row goals"), h("div", "meter", bar)];
  const [queue, chain] = [createQueue(level), createChain()];
  const [time, rise] = [h("strong", "time"), h("strong", "rise")];
  const timer = stat("Time", time);
  const aim = `Target ${formatNumber(target ?? 0)}`;
  const caption = h("span", { className: "caption", ariaLive: "polite" }, aim);
  const element = h(
    "section",
    { className: "panel hud", ariaLabel: "Score" },
    stat("Score", score),
    stat(moves === null ? "Moves" : "Moves left", count),
    Boolean(level.stars?.length) && stat("Stars", stars),
    timer,
    Boolean(level.rise) && stat("Next row", rise),
    level.goals.length > 0 && stat("Goals", goals),
    level.input === "drop" && !level.clock?.sweepTicks && stat("Chain", chain.element),
    level.input === "drop" && stat("Next", queue.element),
    target !== null && h("div", "target", meter, caption),
  );

  let shown: Tally | undefined;
  function show(tally: Tally, events: readonly GameEvent[]): void {
    if (tally.movesPlayed < (shown?.movesPlayed ?? 0)) chain.reset();
    events.forEach(chain.cue);
    if (JSON.stringify(tally) === JSON.stringify(shown)) return;
    score.textContent = formatNumber(tally.score);
    count.textContent = formatNumber(tally.movesLeft ?? tally.movesPlayed);
    count.classList.toggle("low", tally.movesLeft !== null && tally.movesLeft <= 3);
    if (level.stars) setChildren(stars, starRow(level, tally.score));
    timer.hidden = tally.ticks === undefined;
    time.textContent = formatTime(tally.ticks ?? 0);
    if (level.rise) rise.textContent = String(level.rise.every - (tally.movesPlayed % level.rise.every));
    bar.style.width = `${Math.min(100, (100 * tally.score) / (target || 1))}%`;
    meter.classList.toggle("full", tally.score >= (target ?? 0));
    if (tally.goals !== shown?.goals) setChildren(goals, ...tally.goals.map((goal) => goalItem(goal, level)));
    queue.show(tally.queue);
    shown = tally;
  }

  function offerEnd(wouldWin: boolean): void {
    if (caption.classList.contains("offer") === wouldWin) return;
    caption.classList.toggle("offer", wouldWin);
    caption.textContent = wouldWin ? "Target met. Press End to win" : aim;
  }

  return { element, show, offerEnd };
}
