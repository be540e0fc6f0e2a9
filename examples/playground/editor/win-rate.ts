import type { Level } from "tilefall";
import { formatNumber, h, setChildren } from "../ui/dom.js";
import { filled } from "./model/draft.js";
import type { Estimate } from "./playtest-worker.js";
import { isWinnable } from "./winnable.js";

const SETTLE_MS = 300;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** How often a bot wins a level. `measure` with no level only stops the run that is under way. */
export function createWinRate(): { element: HTMLElement; measure: (level?: Level) => void } {
  const element = h("p", "win-rate");
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function say(figure: string, text: string, busy = false): void {
    setChildren(element, h("strong", {}, figure), h("span", "quiet", text));
    element.ariaBusy = String(busy);
  }

  function start(level: Level): void {
    const full = filled(level);
    worker = new Worker(new URL("./playtest-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => say("–", `The playtest failed: ${event.message || "its worker did not load"}`);
    worker.onmessage = ({ data: { games, winRate, ci95, meanScore, final } }: MessageEvent<Estimate>) => {
      const score = formatNumber(Math.round(meanScore));
      // A person may be quicker or slower, which matters only against the clock.
      const speed = (full.time ?? full.rise?.ticks) ? " that thinks for a second before each move" : "";
      const run = `in ${games} games by a greedy bot${speed}`;
      if (!isWinnable(full)) say(score, `mean score ${run}. A goal or a target gives a win rate.`, !final);
      else say(percent(winRate), `won ${run} (likely ${ci95.map(percent).join(" to ")}). Mean score ${score}.`, !final);
    };
    worker.postMessage(level);
  }

  function measure(level?: Level): void {
    clearTimeout(timer);
    // A run cannot be interrupted, so an edit ends its worker.
    worker?.terminate();
    if (!level) {
      say("–", "The win rate needs a level with no errors.");
      return;
    }
    say("…", "A bot is playing this level.", true);
    timer = setTimeout(() => start(level), SETTLE_MS);
  }

  return { element, measure };
}
