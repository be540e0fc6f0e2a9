import type { DuelReplay, Player } from "../api/duel.js";
import type { Game, StartOptions } from "../api/game.js";
import type { VisibleState } from "../api/state.js";
import type { Controller, ControllerOptions } from "../controller/types.js";
import type { Json } from "../core/types.js";
import type { Duel, VisibleDuelState } from "../duel/types.js";
import type { Replay } from "../replay/replay.js";

/** What a player may see of a game or of a duel. */
export type ViewOf<Subject extends Game | Duel> = Subject extends Duel ? VisibleDuelState : VisibleState;

/** The replay of a game or of a duel. */
export type ReplayOf<Subject extends Game | Duel> = Subject extends Duel ? DuelReplay : Replay;

/** A message, and whose guest to pass it to. What is in it is private. */
export interface Delivery {
  readonly to: Player;
  readonly message: Json;
}

/** How a hosted game begins, or the save that it goes on from. */
export interface HostOptions {
  /** All chance comes from it: 16 to 1,000 characters that no one can guess, for this game alone. 128 random bits unless given. */
  readonly secret?: string;
  /** What the game's or the duel's `start` is given. */
  readonly start?: StartOptions;
  /** In real time, how far a player's clock may be behind or ahead before they resign. 10,000 unless given. */
  readonly graceMs?: number;
  /** What `save` gave, in place of `secret` and `start`. */
  readonly saved?: unknown;
}

/** The server's end of one game. It has no socket and no timer. `nowMs` is any clock that keeps an even pace. */
export interface Host<Subject extends Game | Duel = Game | Duel> {
  /** The SHA-256 of the secret's UTF-8, in hex. */
  readonly commitment: string;
  /** The game or the duel as it stands. */
  readonly state: ViewOf<Subject>;
  /** Takes what a player's guest has sent. Any value is answered or passed over. */
  readonly receive: (player: Player, message: unknown, nowMs: number) => Delivery[];
  /** What time alone brings about. Call it about once a second. */
  readonly poll: (nowMs: number) => Delivery[];
  /** Resigns for a player, such as one who has left. */
  readonly resign: (player: Player) => Delivery[];
  /** All that is needed to go on after a restart. It holds the secret, so it must stay on the server. */
  readonly save: () => Json;
  /** Nothing until the game is over. Its `seed` is the secret. */
  readonly replay: () => ReplayOf<Subject> | undefined;
}

/** The way to the host, and the options of the guest's controller. */
export interface GuestOptions extends Omit<ControllerOptions, "waitForWaves"> {
  /** Passes a message to the host's `receive`. While there is no connection, it drops the message. */
  readonly send: (message: Json) => void;
  /** Who the guest expects to be. The host has the last word, and tells a guest that does not know. */
  readonly player?: Player;
}

/** A player's end of one game. All but its functions and `phase` is `undefined` until the host has answered. */
export interface Guest<Subject extends Game | Duel = Game | Duel> {
  /** Asks the host how the game stands. Call it whenever a connection opens. */
  readonly connect: () => void;
  /** Takes what the host has sent. Throws `bad-level` if the host has other rules, and `bad-state` if it has another game. */
  readonly receive: (message: unknown) => void;
  /** `connecting` until the host has first answered, and `waiting` until both players of a real-time duel have come. */
  readonly phase: "connecting" | "waiting" | "playing" | "over";
  /** Plays the guest's own board, or the shared one. It stays the same object. */
  readonly controller: Controller | undefined;
  /** In a duel of two wells, it shows the other one. Advance it too. It takes no input. */
  readonly rival: Controller | undefined;
  /** The game or the duel, as far as the guest knows. */
  readonly state: ViewOf<Subject> | undefined;
  readonly player: Player | undefined;
  /** What the host committed to before the first move. */
  readonly commitment: string | undefined;
  /** Once `phase` is `over`, the replay for `verifyHosted`. */
  readonly replay: ReplayOf<Subject> | undefined;
  /** Calls `listener` whenever `phase` or `state` has changed, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
}
