import type { Table } from "../play/table.js";

type Handler = (x: number, y: number, event: PointerEvent) => void;

/** Passes the board's pointer to the controller. A second finger is passed over. */
export function listenToPointer(table: Pick<Table, "view" | "controller" | "scheme" | "redraw">): void {
  const { view, controller, scheme } = table;
  const on = (type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`, handle: Handler): void =>
    view.canvas.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      const { x, y, size } = view.locate(event);
      controller.configure({ tileSize: size });
      handle(x, y, event);
      table.redraw();
    });

  on("pointerdown", (x, y, { pointerId }) => {
    view.canvas.setPointerCapture(pointerId);
    controller.hurry();
    controller.pointerDown(x, y);
  });
  on("pointermove", controller.pointerMove);
  on("pointerup", (x, y, { button, shiftKey }) =>
    controller.pointerUp(x, y, (button === 2 || shiftKey) !== (scheme.isFlipped?.() ?? false)),
  );
  on("pointercancel", controller.pointerCancel);
  on("pointerleave", controller.pointerCancel);
  view.canvas.oncontextmenu = (event) => event.preventDefault();
  // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
  view.canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
