import { NONE } from "../../core/none.js";
import type { EndReason } from "../../core/types.js";
import type { Result } from "../contracts/rulings.js";

/** A preview has to foresee only the `move`: not the `deal`, nor the `hooks` that follow a move or stand for one. */
export type Stage = "deal" | "move" | "hooks";

/** The phases of a wave, which `turn/waves.ts` plays. */
export type WavePhase = "firstLook" | "clear" | "fall" | "look";

/** The phases in which hooks may change the board, which `turn/hook-phases.ts` plays. */
export type HookPhase = "start" | "afterMove" | "rest" | "afterTurn" | "interlude" | "stuck" | "win";

/** The phases that are played on a board at rest. `turn/phases.ts` tells their order. */
export type TurnPhase = HookPhase | "score" | "endings" | "end";

/** A change that a part has made between two phases, and that is being played out. */
interface Interlude {
  /** The phase that follows once the board is at rest again. */
  readonly next: TurnPhase;
  readonly hasSkippedWave: boolean;
}

/** An ending that is decided, and not yet announced. */
export interface Ending {
  readonly status: Result;
  readonly reason: EndReason;
  readonly bonus: number;
}

/** What lasts for one move. It is all data, so that a turn can be put aside between any two phases. */
export class TurnState {
  // Where it has got to.
  /** What is played next while the board moves. */
  wavePhase!: WavePhase | undefined;
  /** What is played next once it is at rest. With neither, the turn is over. */
  phase!: TurnPhase | undefined;
  /** The wave after which the hooks `atRest` last ran, or -1 if the board is not coming to rest. */
  restedAfter!: number;
  /** How many of its hooks the phase has run, where it runs one at a time. */
  hooksRun!: number;
  interlude!: Interlude | undefined;
  ending!: Ending | undefined;

  // What a preview can foresee. Only `turn/foresight.ts` changes these.
  /** The number of the present wave; 0 during the player's own movement. */
  wave!: number;
  stage!: Stage;
  /** Whether a preview ends here, although nothing has cleared yet, since the generator may decide what follows. */
  isUnforeseen!: boolean;

  // What has happened.
  /** How many matches have cleared, and how many pieces have gone. */
  matches!: number;
  removed!: number;
  readonly removedKinds = new Map<string, number>();
  /** Whatever parts count, each under a name of its own. */
  readonly counts = new Map<string, number>();
  /** Where the player's pieces came to rest. */
  landed!: readonly number[];
  /** Whether the latest refill of a long cascade made a match that no change of colors could avoid. */
  refillsMatch!: boolean;

  // How the game is to end.
  /** Why the game is won when this move is over. */
  winReason!: EndReason | undefined;
  /** Why it is lost then, and why it ends as it stands. The first reason counts, and the next if a booster lifts that. */
  losses!: readonly EndReason[];
  ends!: readonly EndReason[];
  isRunaway!: boolean;

  constructor() {
    this.reset("move");
  }

  /** Whether the game is won, so that its goals and moves left no longer change. */
  get isWon(): boolean {
    return this.ending?.status === "won";
  }

  reset(stage: Stage): void {
    this.wavePhase = this.phase = this.interlude = this.ending = this.winReason = undefined;
    this.restedAfter = -1;
    this.hooksRun = this.wave = this.matches = this.removed = 0;
    this.stage = stage;
    this.landed = this.losses = this.ends = NONE;
    this.isRunaway = this.refillsMatch = this.isUnforeseen = false;
    if (this.removedKinds.size > 0) this.removedKinds.clear();
    if (this.counts.size > 0) this.counts.clear();
  }
}

/** Whether a hook has asked for the game to end when this move is over. */
export const asksToEnd = (turn: Partial<Pick<TurnState, "winReason" | "losses" | "ends">>): boolean =>
  (turn.winReason ?? turn.losses?.[0] ?? turn.ends?.[0]) !== undefined;

/** How many reasons a turn keeps in `losses`, and in `ends`. */
export const MOST_REASONS = 100;

/** Two lists of reasons as one, which has each once. */
export const joinReasons = (first: readonly EndReason[], later: readonly EndReason[] = NONE): EndReason[] =>
  Array.from(new Set([...first, ...later])).slice(0, MOST_REASONS);

/** Adds to one of a turn's `counts`, and returns it. */
export function turnCount({ counts }: TurnState, name: string, by = 0): number {
  const total = (counts.get(name) ?? 0) + by;
  if (by !== 0) counts.set(name, total);
  return total;
}
