// The pieces that a player holds off the board, as text. A slot is `null` from when it is played until it is dealt again.
import type { State } from "../../api/state.js";
import { keyOfChar } from "../../board/rows.js";
import { emitInLastStep } from "../../core/events.js";
import { wrongValue, type Problem } from "../../core/problems.js";
import { either, list, text } from "../../core/schema.js";
import type { Assembly } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { renews } from "../layers/goal-checks.js";

export type Hand = NonNullable<State["hand"]>;

/** In characters. The text of a piece that fills the largest board is a little shorter. */
const LONGEST_PIECE = 2e4;

/** What an input says about its hand. */
interface Dealer {
  readonly size: number;
  readonly isPiece: (text: string) => boolean;
  /** Whether a hand must be dealt to before the next move. */
  readonly isShort: (hand: Hand) => boolean;
  readonly deal: (live: Live, hand: Hand) => Hand;
}

/** A piece in a hand has one color. */
export const colorOfPiece = (piece: string): number => keyOfChar(piece.charAt(piece.search(/[^./]/)));

export function setHand({ grid, saved }: Live, hand: Hand): void {
  saved.hand = hand;
  emitInLastStep(grid.log, "hand", { hand });
}

/** Tells the checks of goals that pieces keep coming, even in a color that only the level's `pieces` have. */
function addSupply(rules: Assembly): void {
  const given = rules.level.pieces.map((piece) => ({ kind: "plain", color: colorOfPiece(piece) }));
  rules.tilesToCome = [...rules.tilesToCome, { kind: "plain" }, ...given];
  rules.tiles = { ...rules.tiles, renews };
}

/** Gives a game `state.hand`, which is dealt to whenever the board is at rest and the game goes on. */
export function addHand(rules: Assembly, { size, isPiece, isShort, deal }: Dealer): void {
  const { keepers, hooks } = rules;
  function check({ hand = [], status, isMoving }: State): Problem[] {
    const isOverdue = status === "playing" && !isMoving && isShort(hand);
    const isSound = hand.length === size && !isOverdue && hand.every((piece) => piece === null || isPiece(piece));
    return isSound ? [] : [wrongValue(["hand"], "hand is damaged")];
  }
  addSupply(rules);
  keepers.push({
    required: { hand: list(either(text(LONGEST_PIECE))) },
    start: ({ saved }) => void (saved.hand = new Array<null>(size).fill(null)),
    check,
  });
  hooks.fitsState.push(({ hand }) => hand?.length === size);
  hooks.beforeNextMove.push((live) => isShort(live.saved.hand!) && setHand(live, deal(live, live.saved.hand!)));
}
