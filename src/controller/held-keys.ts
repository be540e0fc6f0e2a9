import { lastOf } from "../core/built-ins.js";
import type { RepeatRate } from "./gesture.js";
import { ARROW_STEPS } from "./bindings.js";
import type { Control } from "./types.js";

interface Hold {
  readonly code: string;
  readonly control: Control;
  readonly interval: number;
  dueIn: number;
}

const isSideways = (control: Control): boolean => ARROW_STEPS[control]?.row === 0;

/** Repeats the arrows that are down. The system's own repeat starts late, and knows only the last key. */
export class HeldKeys {
  /**
   * Whether the page has ever reported a key going up. Until then no key counts as held, since it might never be
   * released.
   */
  private hearsReleases = false;
  private holds: Hold[] = [];

  /** The time until the next repeat: `Infinity` if no key is held. */
  get dueIn(): number {
    return Math.min(...this.repeating.map(({ dueIn }) => dueIn));
  }

  has(code: string): boolean {
    return this.holds.some((hold) => hold.code === code);
  }

  press(code: string, control: Control, { interval, delay = interval }: RepeatRate): void {
    if (this.hearsReleases) this.holds = [...this.without(code), { code, control, interval, dueIn: delay }];
  }

  release(code: string): void {
    this.hearsReleases = true;
    this.holds = this.without(code);
  }

  releaseAll(): void {
    this.holds = [];
  }

  /** Lets time pass, `dueIn` at most, and returns the controls that repeat at the end of it. */
  pass(ms: number): Control[] {
    const due: Control[] = [];
    for (const hold of this.repeating) {
      hold.dueIn -= ms;
      // The slack keeps fractions of a millisecond from putting a repeat off to the next frame.
      if (hold.dueIn > 1e-9) continue;
      hold.dueIn = hold.interval;
      due.push(hold.control);
    }
    return due;
  }

  /** The holds that repeat. Of two opposite arrows only the later one does, until it is released. */
  private get repeating(): Hold[] {
    const { holds } = this;
    return holds.filter(
      (hold) => hold === lastOf(holds.filter(({ control }) => isSideways(control) === isSideways(hold.control))),
    );
  }

  private without(code: string): Hold[] {
    return this.holds.filter((hold) => hold.code !== code);
  }
}
