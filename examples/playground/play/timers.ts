// The figures that count toward the end of the time, and toward the next row.
import type { FullLevel, RiseState } from "tilefall";
import type { Tally } from "tilefall/controller";
import { h, write } from "../ui/dom.js";
import { stat } from "./stat.js";
import { hasTickingMechanic, TICKS_A_SECOND } from "./time.js";

interface Timer {
  readonly element: HTMLElement;
  readonly show: (tally: Tally, rise: RiseState | undefined) => void;
}

const LAST_SECONDS = 10;

const formatTime = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Rounded up, so that a countdown shows 0 only when it is over. */
const secondsLeft = (ticks: number): number => Math.max(0, Math.ceil(ticks / TICKS_A_SECOND));

function countdown(limit: number): Timer {
  const figure = h("strong", "time");
  function show({ ticks = 0 }: Tally): void {
    const seconds = secondsLeft(limit - ticks);
    write(figure, formatTime(seconds));
    figure.classList.toggle("low", seconds <= LAST_SECONDS);
  }
  return { element: stat("Time left", figure), show };
}

function stopwatch(): Timer {
  const figure = h("strong", "time");
  return {
    element: stat("Time", figure),
    show: ({ ticks = 0 }) => write(figure, formatTime(Math.floor(ticks / TICKS_A_SECOND))),
  };
}

function movesToRow(every: number): Timer {
  const figure = h("strong", "rise");
  return {
    element: stat("Next row", figure),
    show: ({ movesPlayed }) => write(figure, String(every - (movesPlayed % every))),
  };
}

function timeToRow(): Timer {
  const [caption, figure] = [h("span", "caption"), h("strong", "rise")];
  function show(_: Tally, { dueIn, grace }: RiseState = { dueIn: 0, grace: 0 }): void {
    write(caption, grace > 0 ? "Stopped" : "Next row");
    write(figure, `${secondsLeft(grace || dueIn)}s`);
    figure.classList.toggle("stopped", grace > 0);
  }
  return { element: h("div", "steady", caption, figure), show };
}

export function createTimers(level: FullLevel): Timer[] {
  const { time, rise } = level;
  return [
    ...(time ? [countdown(time)] : hasTickingMechanic(level) ? [stopwatch()] : []),
    ...(rise?.every ? [movesToRow(rise.every)] : rise ? [timeToRow()] : []),
  ];
}
