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

/** A player who is still shooting when the game ends would scroll the result out of sight. */
function keepInSight(event: KeyboardEvent): void {
  const isOnBoard = event.target instanceof Element && event.target.matches("canvas, [role=dialog]");
  if (event.key === " " && isOnBoard) event.preventDefault();
}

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
  const detach = attach(withHabits(controller, scheme), canvas, {
    onFrame(frame, ms) {
      onFrame(frame, ms);
      return true;
    },
    words: { ...WORDS, ...words },
    keysFrom: window,
    bounds: () => view.bounds(),
  });
  // After `attach`, which leaves alone a key whose default has been prevented.
  addEventListener("keydown", keepInSight);
  return () => {
    detach();
    removeEventListener("keydown", keepInSight);
  };
}
