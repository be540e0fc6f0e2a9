import { isWithin } from "../ui/dom.js";

/** Calls `pause` whenever the player turns from the game, until `signal` aborts. */
export function pauseOnLeaving(pause: () => void, signal: AbortSignal): void {
  const pauseAt = (selector: string) => (event: Event) => {
    if (isWithin(event.target, selector)) pause();
  };
  for (const type of ["blur", "beforeunload", "pagehide"]) addEventListener(type, pause, { signal });
  document.addEventListener("visibilitychange", pause, { signal });
  addEventListener("focusin", pauseAt("input, select"), { signal });
  addEventListener("click", pauseAt("a"), { signal });
}
