import type { GestureRouter } from "./gesture-router.js";
import { HeldKeys } from "./held-keys.js";
import { codeOf, controlOf } from "./bindings.js";
import type { ControllerSettings } from "./options.js";
import type { KeyPress } from "./types.js";

/** Passes a page's keys on to the router, and repeats those that are held. */
export class Keyboard {
  readonly held = new HeldKeys();

  constructor(private readonly router: GestureRouter) {}

  /** Returns whether the key is one of the game's. */
  down(press: KeyPress, { bindings, keyRepeat }: ControllerSettings): boolean {
    const { router, held } = this;
    const [code, control] = [codeOf(press), controlOf(bindings, press)];
    if (!control || press.ctrlKey || press.altKey || press.metaKey) return false;
    const isRepeat = press.repeat === true;
    if (isRepeat && held.has(code)) return true;
    const isTaken = router.key(control, { secondary: press.shiftKey, isRepeat });
    const rate = isTaken ? router.rateOf(control) : undefined;
    // A soft drop has no delay, and keeps its own speed.
    if (rate) held.press(code, control, rate.delay === undefined ? rate : { ...rate, ...keyRepeat });
    return isTaken;
  }

  up(press: KeyPress): void {
    this.held.release(codeOf(press));
  }

  pass(ms: number): void {
    for (const control of this.held.pass(ms)) this.router.key(control, { isRepeat: true });
  }
}
