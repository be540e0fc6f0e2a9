import type { DuelReplay, Player } from "../api/duel.js";
import type { Game, StartOptions } from "../api/game.js";
import type { VisibleState } from "../api/state.js";
import type { Controller, ControllerOptions } from "../controller/types.js";
import type { Json } from "../core/types.js";
import type { Duel, VisibleDuelState } from "../duel/types.js";
import type { Replay } from "../replay/replay.js";

/** What a player may see of a game or of a duel. */
export type VisibleStateOf<Subject extends Game | Duel> = Subject extends Duel ? VisibleDuelState : VisibleState;

/** The replay of a game or of a duel. */
export type ReplayOf<Subject extends Game | Duel> = Subject extends Duel ? DuelReplay : Replay;

/** A message, and the player whose guest is to receive it. The fields of the message are no part of the API. */
export interface Delivery {
  readonly to: Player;
  readonly message: Json;
}

/** How a hosted game begins, or the save that it goes on from. */
export interface HostOptions {
  /**
   * The seed of the game: 16 to 1,000 characters that no one can guess, never used twice. 128 random bits unless given.
   */
  readonly secret?: string;
  /** The start options of the game or the duel. */
  readonly start?: StartOptions;
  /**
   * In real time, how far a player's clock may be behind or ahead before the host resigns for them. 10,000 unless
   * given.
   */
  readonly graceMs?: number;
  /** What `host.save` returned, to go on after a restart. It takes the place of `secret` and `start`. */
  readonly saved?: unknown;
}

/**
 * The server's end of one game. It has no socket and no timer. Take `nowMs` from a clock that does not jump, such as
 * `performance.now()`.
 */
export interface Host<Subject extends Game | Duel = Game | Duel> {
  /** The SHA-256 of the secret's UTF-8, in hex. */
  readonly commitment: string;
  /** The game or the duel as it stands, with no generator. */
  readonly state: VisibleStateOf<Subject>;
  /**
   * Takes what a player's guest has sent, and returns the messages to send, in order. A malformed message is ignored.
   */
  readonly receive: (player: Player, message: unknown, nowMs: number) => Delivery[];
  /**
   * Returns the messages that time alone brings about, as when a player's clock is too late. Call it about once a
   * second.
   */
  readonly poll: (nowMs: number) => Delivery[];
  /** Resigns for a player, such as one who has left, and returns the messages to send. */
  readonly resign: (player: Player) => Delivery[];
  /** All that is needed to go on after a restart. It holds the secret, so it must stay on the server. */
  readonly save: () => Json;
  /** The replay, whose `seed` is the secret. It is `undefined` until the game is over. */
  readonly replay: () => ReplayOf<Subject> | undefined;
}

/** How a guest reaches its host, and the options of its controller. */
export interface GuestOptions extends Omit<ControllerOptions, "waitForWaves"> {
  /**
   * Your function that passes a message to the host's `receive`. While there is no connection, it should drop the
   * message.
   */
  readonly send: (message: Json) => void;
  /**
   * The player that the guest expects to be. `receive` throws if the host has another. Left out, the host's is taken.
   */
  readonly player?: Player;
}

/**
 * A player's end of one game. Apart from `phase` and the functions, its fields are `undefined` until the host has
 * answered.
 */
export interface Guest<Subject extends Game | Duel = Game | Duel> {
  /** Asks the host how the game stands. Call it whenever a connection opens. */
  readonly connect: () => void;
  /** Takes what the host has sent. Throws `bad-level` if the host has other rules, and `bad-state` if it has another game. */
  readonly receive: (message: unknown) => void;
  /** `connecting` until the host has first answered, and `waiting` until both players of a real-time duel have come. */
  readonly phase: "connecting" | "waiting" | "playing" | "over";
  /** Plays the guest's own board, or the shared one. It stays the same object. */
  readonly controller: Controller | undefined;
  /** In a duel of two wells, a controller that shows the rival's well and takes no input. Call its `advance` too. */
  readonly rival: Controller | undefined;
  /** The game or the duel, as far as the guest knows. */
  readonly state: VisibleStateOf<Subject> | undefined;
  /** Which player the host has this guest for. */
  readonly player: Player | undefined;
  /** The hash of the host's secret, which the host sent before the first move. `verifyHosted` needs it. */
  readonly commitment: string | undefined;
  /** Once `phase` is `over`, the replay for `verifyHosted`. */
  readonly replay: ReplayOf<Subject> | undefined;
  /** Calls `listener` whenever `phase` or `state` has changed. Returns a function that unsubscribes. */
  readonly subscribe: (listener: () => void) => () => void;
}
