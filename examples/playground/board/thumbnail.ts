import { listTiles, type Game, type Move, type State } from "tilefall";
import { atRest } from "../play/time.js";
import { h } from "../ui/dom.js";
import { createPainter } from "./painter.js";
import { stillOf } from "./still.js";
import { sceneOf } from "./window.js";

/** A well starts empty, and so may a board of blocks. That shows nothing of the game, so some moves are made. */
function opened(game: Game, dealt: State): State {
  const { piece, board } = dealt;
  const isBare = game.level.input === "place" && listTiles(board).length === 0;
  const count = piece ? (board.width > 8 ? 23 : 11) : isBare ? 6 : 0;
  let state = dealt;
  for (let turn = 0; turn < count; turn++) {
    const drop: Move = { type: "drop", col: (turn * 7 + (turn % 3)) % (board.width - 1) };
    const move = piece ? drop : game.hint(state);
    if (move) ({ state } = atRest(game, game.play(state, move).state));
  }
  return state;
}

/** A picture of a real deal. */
export function thumbnail(game: Game): HTMLCanvasElement {
  const state = opened(game, game.start(game.level.name ?? game.level.preset));
  const canvas = h("canvas", { width: 440, height: 330, ariaHidden: "true" });
  const { field, frame } = stillOf(game, state);
  createPainter(canvas, field, [sceneOf(game.level, state)]).draw(frame);
  return canvas;
}
