// What the gestures share that play from `state.hand`, whose pieces lie in a tray below the board.
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import type { Point } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import { ease, type Easing } from "../timeline/easings.js";
import { easingOf, readOptions, type TimelineOptions } from "../timeline/options.js";

export type Pieces = NonNullable<State["hand"]>;

/** The hand, less the pieces that waiting moves will place. */
export function piecesInHand({ hand = [] }: State, waiting: readonly Move[]): Pieces {
  return hand.map((piece, slot) => (waiting.some((move) => "slot" in move && move.slot === slot) ? null : piece));
}

/** More slots than any hand has, which keeps the ids of their tiles apart. */
const SLOTS = 10;

/** The sprite of one tile of the piece in a slot. No board has given it an id yet, so it has one below 0. */
export function handSprite(slot: number, index: number, color: number, pose: Point & Partial<Sprite>): Sprite {
  const tile = { id: -1 - slot - index * SLOTS, kind: "plain", color };
  return { key: `hand:${slot}:${index}`, tile, layer: "piece", scale: 1, alpha: 1, ...pose };
}

/** A piece on its way back to the tray from where it was let go. */
export class TrayReturn {
  private elapsed = 0;
  private readonly duration: number;
  private readonly easing: Easing;

  constructor(
    private readonly from: readonly Sprite[],
    options: TimelineOptions,
  ) {
    const { durations, easings } = readOptions(options);
    [this.duration, this.easing] = [durations.shift, easingOf(easings, "shift")];
  }

  pass(ms: number): void {
    this.elapsed += ms;
  }

  /** The sprites of the hand, with those of the piece as far as they have come. */
  apply(hand: Sprite[]): Sprite[] {
    if (this.elapsed >= this.duration) return hand;
    const progress = ease(this.easing, this.elapsed / this.duration);
    return hand.map((home) => {
      const from = this.from.find(({ key }) => key === home.key) ?? home;
      const along = (field: "x" | "y" | "scale"): number => from[field] + (home[field] - from[field]) * progress;
      return { ...home, x: along("x"), y: along("y"), scale: along("scale") };
    });
  }
}
