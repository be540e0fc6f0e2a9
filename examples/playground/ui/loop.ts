/** For a replay, which has a time of its own. Calls `step` once a frame with the time that has passed, from `wake` until it returns false. */
export function frameLoop(step: (ms: number) => boolean): { wake: () => void; stop: () => void } {
  let request: number | undefined;
  let last = 0;

  function frame(): void {
    const now = performance.now();
    // After a stall, or a spell in a hidden tab, the game carries on from where it was.
    const again = step(Math.min(now - last, 250));
    last = now;
    request = again ? requestAnimationFrame(frame) : undefined;
  }

  return {
    wake() {
      if (request !== undefined) return;
      last = performance.now();
      request = requestAnimationFrame(frame);
    },
    stop() {
      if (request !== undefined) cancelAnimationFrame(request);
      request = undefined;
    },
  };
}
