import type { Controller, ControllerFrame } from "tilefall/controller";
import { attach, type Words } from "tilefall/dom";
import { describe } from "../art/names.js";
import type { BoardView } from "../board/view.js";
import { tellRefusal } from "../play/refusals.js";
import { withHabits } from "./habits.js";
import type { Scheme } from "./schemes.js";

const WORDS: Words = {
  tile: ({ kind = "plain", color = null, ...rest }) => describe({ ...rest, kind, color }),
  refusal: tellRefusal,
};

/**
 * Gives a board the pointer, and the keys of the whole page. `onFrame` gets every frame, new or not, since a hint or a
 * button may have changed the picture. Returns a function that ends it.
 */
export function attachBoard(
  { view, controller, scheme }: { view: BoardView; controller: Controller; scheme: Scheme },
  onFrame: (frame: ControllerFrame, ms: number) => void,
  words: Words = {},
): () => void {
  const { canvas } = view;
  Object.assign(canvas, { role: "application", autofocus: true, ariaDescription: scheme.help[1] });
  // The board is often given the focus, and needs a ring only when the player has tabbed to it.
  canvas.onkeyup = ({ key }) => canvas.classList.toggle("tabbed", key === "Tab");
  canvas.onblur = () => canvas.classList.remove("tabbed");
  return attach(withHabits(controller, scheme), canvas, {
    onFrame(frame, ms) {
      onFrame(frame, ms);
      return true;
    },
    words: { ...WORDS, ...words },
    keysFrom: window,
    bounds: () => view.bounds(),
  });
}
