import type { Game } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { atRest } from "../play/time.js";
import { h } from "../ui/dom.js";
import { fieldOf } from "./field.js";
import { createPainter } from "./painter.js";
import { sceneOf } from "./window.js";

/** A picture of a real deal. */
export function thumbnail(game: Game): HTMLCanvasElement {
  let state = game.start(game.level.name ?? game.level.preset);
  // A well starts empty, which shows nothing of the game.
  for (let drop = 0; state.piece && drop < (state.board.width > 8 ? 23 : 11); drop++) {
    const col = (drop * 7 + (drop % 3)) % (state.board.width - 1);
    ({ state } = atRest(game, game.play(state, { type: "drop", col }).state));
  }
  const canvas = h("canvas", { width: 440, height: 330, ariaHidden: "true" });
  const { scenes } = game.level;
  const frame = sample(buildTimeline(state.board, [], { scenes, scene: state.scene }), 0);
  createPainter(canvas, fieldOf(game.level, state.board), [sceneOf(game.level, state)]).draw(frame);
  return canvas;
}
