// The play areas of a level and a duel. They use the playground's code, since a guest's controller is like any other.
import type { Game } from "tilefall";
import type { Controller, ControllerFrame } from "tilefall/controller";
import { attach } from "tilefall/dom";
import type { Duel } from "tilefall/duel";
import type { Guest } from "tilefall/host";
import { createScoreboard } from "../../playground/duel/scoreboard.js";
import { Side } from "../../playground/duel/side.js";
import { attachBoard } from "../../playground/input/board.js";
import { schemeOf } from "../../playground/input/schemes.js";
import { createHud } from "../../playground/play/hud.js";
import { createCurtain, type Curtain } from "../../playground/ui/curtain.js";
import { h, panel } from "../../playground/ui/dom.js";
import { GAMES } from "../games.js";

export interface PlayArea {
  readonly element: HTMLElement;
  readonly curtain: Curtain;
  readonly detach: () => void;
}

/** The player's own board, with its input and its help. */
function ownBoard(
  game: Game,
  controller: Controller,
  resign: HTMLElement,
  onFrame: (frame: ControllerFrame) => void,
): Omit<PlayArea, "element"> & { board: HTMLElement; pad: readonly HTMLElement[]; help: HTMLElement } {
  const side = new Side(game, controller);
  const scheme = schemeOf(game, (move) => controller.paused || controller.play(move), controller);
  const detach = attachBoard({ view: side.view, controller, scheme }, (frame) => {
    onFrame(side.draw(frame, controller.state.status === "playing"));
  });
  const [pointer, keys] = scheme.help;
  const help = panel("How to play", h("p", "quiet", pointer), h("p", "quiet keys", keys), resign);
  return { board: side.view.element, pad: scheme.pad ?? [], help, curtain: createCurtain(side.view.canvas), detach };
}

export function levelPlayArea(controller: Controller, resign: HTMLElement): PlayArea {
  const hud = createHud(GAMES.level.level);
  const { board, help, curtain, detach } = ownBoard(GAMES.level, controller, resign, (frame) =>
    hud.show(frame, controller.state),
  );
  const arena = h("div", "arena", board, curtain.element);
  return { element: h("div", "table", h("div", "side", hud.element), arena, h("div", "side", help)), curtain, detach };
}

export function duelPlayArea(
  guest: Guest<Duel>,
  controller: Controller,
  rival: Controller,
  resign: HTMLElement,
): PlayArea {
  const { game } = GAMES.duel;
  const [own, other] = guest.player === 1 ? ([1, 0] as const) : ([0, 1] as const);

  function scoreboard(name: string, player: 0 | 1): { element: HTMLElement; show: (frame: ControllerFrame) => void } {
    const { element, show } = createScoreboard(name, game.level, true);
    return {
      element,
      show(frame) {
        // A chain that the ending cut short is shown to its end, but does not count.
        const score = Math.min(frame.tally.score, guest.state?.scores[player] ?? 0);
        show({ score, pending: guest.state?.pending[player] ?? 0, isMoving: false }, frame);
      },
    };
  }

  const [ownScore, rivalScore] = [scoreboard("You", own), scoreboard("Rival", other)];
  const { board, pad, help, curtain, detach } = ownBoard(game, controller, resign, ownScore.show);
  const rivalSide = new Side(game, rival);
  rivalSide.view.canvas.ariaLabel = "The rival's board";
  const detachRival = attach(rival, rivalSide.view.canvas, {
    onFrame: (frame) => rivalScore.show(rivalSide.draw(frame, false)),
    watchOnly: true,
  });
  const arena = h("div", "arena", board, rivalSide.view.element, curtain.element);
  return {
    element: h("div", "duel own", ownScore.element, rivalScore.element, arena, h("div", "pad", ...pad), help),
    curtain,
    detach() {
      detach();
      detachRival();
    },
  };
}
