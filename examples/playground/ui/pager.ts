import { button } from "./buttons.js";
import { h } from "./dom.js";

/** Pages side by side. A finger scrolls them as the browser does; a mouse drags them, or uses the buttons. */
export function pager(pages: readonly HTMLElement[], first: number): HTMLElement[] {
  const strip = h("div", "pages", ...pages);
  const shown = (): number => Math.round(strip.scrollLeft / strip.clientWidth) || 0;
  const turnTo = (page: number): void => strip.scrollTo({ left: page * strip.clientWidth });
  const back = button("left", "Previous page", () => turnTo(shown() - 1), "round repeats");
  const forth = button("right", "Next page", () => turnTo(shown() + 1), "round repeats");
  const position = h("span", { className: "quiet", role: "status" });

  function update(page: number): void {
    position.textContent = `Page ${page + 1} of ${pages.length}`;
    back.disabled = page === 0;
    forth.disabled = page === pages.length - 1;
  }

  let grip: { x: number; page: number } | undefined;
  strip.onscroll = () => update(shown());
  strip.ondragstart = (event) => event.preventDefault();
  strip.onpointerdown = ({ pointerType, button, clientX }) => {
    grip = pointerType === "mouse" && button === 0 ? { x: clientX, page: shown() } : undefined;
  };
  strip.onpointermove = ({ clientX, pointerId, buttons }) => {
    if (!grip || buttons === 0) return;
    if (!strip.hasPointerCapture(pointerId) && Math.abs(clientX - grip.x) < 8) return;
    // With the pointer captured, letting go does not click the link under it.
    strip.setPointerCapture(pointerId);
    strip.classList.add("dragged");
    strip.scrollLeft = grip.page * strip.clientWidth + grip.x - clientX;
  };
  strip.onpointerup = ({ clientX }) => {
    if (!grip) return;
    const pulled = grip.x - clientX;
    strip.classList.remove("dragged");
    turnTo(grip.page + (Math.abs(pulled) > 40 ? Math.sign(pulled) : 0));
    grip = undefined;
  };

  update(first);
  // The strip has no width until the caller has put it on the page.
  queueMicrotask(() => strip.scrollTo({ left: first * strip.clientWidth, behavior: "instant" }));
  return [strip, h("div", "row", back, position, forth)];
}
