import type { GameEvent } from "../core/events.js";
import type { Tally } from "./types.js";

export function tallyOf({ score, movesLeft, movesPlayed, goals, queue, hand, scene, status }: Tally): Tally {
  return {
    score,
    movesLeft,
    movesPlayed,
    goals,
    ...(queue && { queue }),
    ...(hand && { hand }),
    ...(scene !== undefined && { scene }),
    status,
  };
}

export function afterEvent(tally: Tally, event: GameEvent): Tally {
  switch (event.type) {
    case "scored":
      return { ...tally, score: event.total };
    case "movesLeft":
      return { ...tally, movesLeft: event.left };
    case "changed":
      // The rules keep the moves that a win has left, so no `movesLeft` event tells that a finale spends them.
      return event.cause === "finale" && tally.movesLeft ? { ...tally, movesLeft: tally.movesLeft - 1 } : tally;
    case "queued":
      return { ...tally, queue: event.queue };
    case "hand":
      return { ...tally, hand: event.hand };
    case "scene":
      return { ...tally, scene: event.index };
    case "goal":
      return {
        ...tally,
        goals: tally.goals.map((goal, index) => (index === event.index ? { ...goal, left: event.left } : goal)),
      };
    default:
      return tally;
  }
}
