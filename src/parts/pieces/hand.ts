// The pieces that a player holds off the board, as text. A slot is `null` from when it is played until it is dealt again.
import type { State } from "../../api/state.js";
import { remark } from "../../core/events.js";
import { wrongValue, type Problem } from "../../core/problems.js";
import { either, list, text } from "../../core/schema.js";
import type { Assembly } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";

export type Hand = NonNullable<State["hand"]>;

/** What an input says about its hand. */
interface Dealer {
  readonly size: number;
  readonly isPiece: (text: string) => boolean;
  /** Whether a hand must be dealt to before the next move. */
  readonly isShort: (hand: Hand) => boolean;
  readonly deal: (live: Live, hand: Hand) => Hand;
}

export function setHand({ grid, saved }: Live, hand: Hand): void {
  saved.hand = hand;
  remark(grid.log, "hand", { hand });
}

/** Gives a game `state.hand`, which is dealt to whenever the board is at rest and the game goes on. */
export function addHand({ keepers, hooks }: Assembly, { size, isPiece, isShort, deal }: Dealer): void {
  function check({ hand = [], status, isMoving }: State): Problem[] {
    const isOverdue = status === "playing" && !isMoving && isShort(hand);
    const isSound = hand.length === size && !isOverdue && hand.every((piece) => piece === null || isPiece(piece));
    return isSound ? [] : [wrongValue(["hand"], "hand is damaged")];
  }
  keepers.push({
    required: { hand: list(either(text(1e5))) },
    start: ({ saved }) => void (saved.hand = new Array<null>(size).fill(null)),
    check,
  });
  hooks.fitsState.push(({ hand }) => hand?.length === size);
  hooks.beforeNextMove.push((live) => isShort(live.saved.hand!) && setHand(live, deal(live, live.saved.hand!)));
}
