import type { FullLevel } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import { createChain, createQueue } from "../play/next.js";
import { stat, writeFigure } from "../play/stat.js";
import { formatNumber, h, write } from "../ui/dom.js";

interface Scoreboard {
  readonly element: HTMLElement;
  readonly show: (figures: { score: number; pending: number; isMoving: boolean }, frame: ControllerFrame) => void;
}

/** One player's figures. A well adds the garbage on its way, the chain and the next pieces. */
export function createScoreboard(name: string, level: FullLevel, hasWell: boolean): Scoreboard {
  const [points, incoming] = [h("strong", "score figure"), h("strong", "incoming")];
  const [queue, chain] = [createQueue(level), createChain()];
  const more = hasWell ? [stat("Incoming", incoming), stat("Chain", chain.element), stat("Next", queue.element)] : [];
  const element = h("section", { className: "panel hud", ariaLabel: name }, stat(name, points), ...more);
  return {
    element,
    show({ score, pending, isMoving }, { tally, events }) {
      writeFigure(points, formatNumber(score));
      write(incoming, formatNumber(pending));
      incoming.classList.toggle("low", pending > 0);
      element.classList.toggle("moving", isMoving);
      queue.show(tally.queue);
      events.forEach(chain.cue);
    },
  };
}
