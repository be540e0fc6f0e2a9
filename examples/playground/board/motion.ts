import type { FullLevel, GameEvent, State } from "tilefall";
import type { ControllerOptions } from "tilefall/controller";
import { buildTimeline } from "tilefall/timeline";
import { formatNumber, prefersStillness } from "../ui/dom.js";

/** Whether a player builds chains on purpose, and so wants them counted. */
export const countsChains = ({ input, clock, pace }: FullLevel): boolean =>
  input === "drop" ? !clock?.sweepTicks : input === "slide" && Boolean(pace);

/** How this site plays turns. In real time there is no looking away from the board, so a chain is called out on it. */
export const motion = (level: FullLevel): Pick<ControllerOptions, "reducedMotion" | "burstText"> => ({
  reducedMotion: prefersStillness(),
  burstText: ({ points, wave }) => (level.pace && countsChains(level) && wave > 1 ? `×${wave}` : formatNumber(points)),
});

/** In milliseconds, how long this site takes to show some events. */
export function timeToShow(level: FullLevel, { board, scene }: State, events: readonly GameEvent[]): number {
  const { reducedMotion, burstText } = motion(level);
  return buildTimeline(board, events, { burstText, speed: reducedMotion ? 0 : 1, scenes: level.scenes, scene })
    .duration;
}
