import type { FullLevel, GoalState, State } from "tilefall";
import type { ControllerFrame, Tally } from "tilefall/controller";
import { lookIn, skinOf } from "../art/level-looks.js";
import { describe } from "../art/names.js";
import { tileIcon } from "../art/sprites.js";
import { countsChains } from "../board/motion.js";
import { icon } from "../ui/buttons.js";
import { formatNumber, h, setChildren, write } from "../ui/dom.js";
import { createChain, createQueue } from "./next.js";
import { celebrate, starRow } from "./stars.js";
import { stat, writeFigure } from "./stat.js";
import { isAgainstClock } from "./time.js";
import { createTimers } from "./timers.js";

function goalItem(goal: GoalState, level: FullLevel, className: string): HTMLElement {
  const { loops, name = loops ? "Loops" : undefined, kind = "plain", color, left } = goal;
  const look = { kind, color: color ?? null };
  const text = `${name ?? describe(look)}: ${left > 0 ? `${left} left` : "done"}`;
  const figure = h("span", { className: "figure", ariaHidden: "true" }, left <= 0 && icon("check"));
  if (left > 0) writeFigure(figure, String(left));
  return h(
    "li",
    { className, title: text, ariaLabel: className === "now" ? `${text}, in this scene` : text },
    name === undefined ? tileIcon(lookIn(level, look), skinOf(level)) : h("span", "caption", name),
    figure,
  );
}

/** The goals that end the present scene stand out, and the others step back. */
function goalItems({ goals, scene = 0 }: Tally, level: FullLevel): HTMLElement[] {
  const own = level.scenes?.[scene]?.goals ?? [];
  return goals.map((goal, index) => goalItem(goal, level, own.includes(index) ? "now" : own.length > 0 ? "later" : ""));
}

interface Hud {
  readonly element: HTMLElement;
  readonly show: (frame: ControllerFrame, state: State) => void;
  /** Says, or stops saying, that ending the game now would win it. */
  readonly offerEnd: (wouldWin: boolean) => void;
}

export function createHud(level: FullLevel): Hud {
  const { moves, target, scenes = [] } = level;
  const [nextStar, stars, scene] = [h("span", "caption"), h("div"), h("strong", "scene")];
  const [score, count, bar] = [h("strong", "score figure"), h("strong", "moves figure"), h("div")];
  const [goals, meter] = [h("ul", "row goals"), h("div", "meter", bar)];
  const [queue, chain] = [createQueue(level), createChain()];
  const streak = h("strong", "chain streak");
  const timers = createTimers(level);
  // In a hurry a count of moves matters little, and on a phone a second line would move the board in mid-game.
  const isHurried = Boolean(level.time ?? level.pace) && isAgainstClock(level);
  const aim = `Target ${formatNumber(target ?? 0)}`;
  const caption = h("span", { className: "caption", ariaLive: "polite" }, aim);
  const element = h(
    "section",
    { className: "panel hud", ariaLabel: "Score" },
    stat("Score", score),
    Object.assign(stat(moves === null ? "Moves" : "Moves left", count), { hidden: moves === null && isHurried }),
    Boolean(level.stars?.length) && h("div", "next-star", nextStar, stars),
    scenes.length > 1 && stat("Scene", scene),
    ...timers.map((timer) => timer.element),
    level.goals.length > 0 && stat("Goals", goals),
    countsChains(level) && stat("Chain", chain.element),
    level.scoring === "blocks" && stat("Streak", streak),
    level.input === "drop" && stat("Next", queue.element),
    target !== null && h("div", "target", meter, caption),
  );

  let shown: Tally | undefined;
  function show({ tally: timed, events }: ControllerFrame, { rise, streak: clearings = 0 }: State): void {
    for (const timer of timers) timer.show(timed, rise);
    write(streak, clearings > 0 ? `×${clearings}` : "–");
    streak.classList.toggle("long", clearings > 1);
    // The ticks differ on every frame, and the rest seldom does.
    const { ticks, ...tally } = timed;
    if (tally.movesPlayed < (shown?.movesPlayed ?? 0)) chain.reset();
    events.forEach(chain.cue);
    if (JSON.stringify(tally) !== JSON.stringify(shown)) showTally(tally);
    for (const event of events) if (event.type === "star") celebrate(stars, event.stars);
  }

  function showTally(tally: Tally): void {
    writeFigure(score, formatNumber(tally.score));
    writeFigure(count, formatNumber(tally.movesLeft ?? tally.movesPlayed));
    count.classList.toggle("low", tally.movesLeft !== null && tally.movesLeft <= 3);
    if (tally.stars !== shown?.stars) setChildren(stars, starRow(level, tally.stars));
    const needed = level.stars?.[tally.stars ?? 0];
    write(nextStar, needed === undefined ? "Stars" : `★ at ${formatNumber(needed)}`);
    scene.textContent = `${(tally.scene ?? 0) + 1} of ${scenes.length}`;
    bar.style.width = `${Math.min(100, (100 * tally.score) / (target || 1))}%`;
    meter.classList.toggle("full", tally.score >= (target ?? 0));
    if (tally.goals !== shown?.goals || tally.scene !== shown.scene) setChildren(goals, ...goalItems(tally, level));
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
