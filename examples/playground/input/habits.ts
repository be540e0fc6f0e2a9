import type { Controller } from "tilefall/controller";
import type { Scheme } from "./schemes.js";

/** On this site, input hurries what is being shown, and two buttons can trade the ways in which a quad turns. */
export function withHabits(controller: Controller, scheme: Scheme): Controller {
  const flipped = (secondary = false): boolean => secondary !== (scheme.isFlipped?.() ?? false);
  const habits: Partial<Controller> = {
    pointerDown(x, y) {
      controller.hurry();
      controller.pointerDown(x, y);
    },
    pointerUp: (x, y, secondary) => controller.pointerUp(x, y, flipped(secondary)),
    keyDown(press) {
      const { code, key, repeat, ctrlKey, altKey, metaKey } = press;
      // A key hurries what was being shown already, and not the move that it makes itself.
      const wasBusy = controller.busy;
      const shiftKey = flipped(press.shiftKey);
      const isTaken = controller.keyDown({ code, key, repeat, ctrlKey, altKey, metaKey, shiftKey });
      if (isTaken && wasBusy && !controller.state.piece) controller.hurry();
      return isTaken;
    },
  };
  return Object.assign(Object.create(controller) as Controller, habits);
}
