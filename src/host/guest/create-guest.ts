import type { DuelReplay, Player } from "../../api/duel.js";
import type { Game } from "../../api/game.js";
import { Listeners } from "../../controller/listeners.js";
import { settingsOf } from "../../controller/options.js";
import { badArgument, checkFunction, TilefallError } from "../../core/errors.js";
import { checkOptions, isList, isRecord } from "../../core/json.js";
import type { Json } from "../../core/types.js";
import type { Duel } from "../../duel/types.js";
import type { Replay } from "../../replay/replay.js";
import { checkPlayerIn, contestOf, type Contest, type ContestView } from "../contest.js";
import { unpackLog } from "../packing.js";
import { PROTOCOL, type Batch, type Hello, type News, type Sync } from "../protocol.js";
import type { Guest, GuestOptions, ReplayOf, VisibleStateOf } from "../types.js";
import { refuseWaitForWaves } from "./board.js";
import { OwnMoves } from "./own-moves.js";
import { RealTimeSide } from "./real-time.js";
import type { GuestSide, SideContext } from "./side.js";
import { TurnBasedSide } from "./turn-based.js";

/**
 * The host is trusted, so only the outline is checked. That is enough to skip a program's other messages on the socket.
 */
function isFromHost({ isRealTime }: Contest, value: unknown): value is Sync | News {
  if (!isRecord(value)) return false;
  if (value.type === "sync") return typeof value.protocol === "number" && typeof value.commitment === "string";
  return value.type === (isRealTime ? "played" : "turn") && typeof value.at === "number" && isList(value.moves);
}

/** Throws if a sync is for other rules, another game or another player than the guest has had so far. */
function checkHost(contest: Contest, sync: Sync, commitment: string | undefined, player: Player | undefined): void {
  if (sync.protocol !== PROTOCOL || sync.signature !== contest.signature) {
    const other = "another level, other mechanics, other options of the duel or another release of tilefall";
    throw new TilefallError("bad-level", `the host has ${other}. Give the guest the same, which may take a reload`);
  }
  if (sync.commitment !== (commitment ?? sync.commitment)) {
    throw new TilefallError("bad-state", "the host has begun another game. Make a new guest for it");
  }
  if (sync.player !== (player ?? sync.player)) badArgument("player", `${sync.player}, as the host has it`, player);
}

/**
 * A player's end of a hosted game or duel. Throws `bad-argument` for a real-time duel with no `delayTicks`.
 *
 * @example
 * ```ts
 * const guest = createGuest(game, { tileSize: 50, send: (message) => socket.send(JSON.stringify(message)) });
 * socket.onopen = guest.connect;
 * socket.onmessage = ({ data }) => guest.receive(JSON.parse(data));
 * ```
 */
export function createGuest<Subject extends Game | Duel>(subject: Subject, options: GuestOptions): Guest<Subject> {
  const contest = contestOf(subject);
  const { send, player: expected, ...controllerOptions } = checkOptions("options", options);
  checkFunction("options.send", send);
  if (expected !== undefined) checkPlayerIn(contest, expected);
  refuseWaitForWaves(settingsOf({}, controllerOptions));

  const ownMoves = new OwnMoves();
  const listeners = new Listeners<undefined>();
  // Messages are queued, since a `send` that answers at once would bring one while another is being handled.
  const inbox = new Listeners<Sync | News>();
  let lastSync: Sync | undefined;
  let side: GuestSide | undefined;
  let replay: Replay | DuelReplay | undefined;
  /** How many of the game's moves the guest has heard of. */
  let heard = 0;
  let isAwaitingSync = false;
  let notified: [Guest["phase"], ContestView | undefined] = ["connecting", undefined];

  const post = (message: Hello | Batch): void => send(message as unknown as Json);
  const phaseNow = (): Guest["phase"] =>
    !lastSync ? "connecting" : lastSync.revealed ? "over" : lastSync.hasStarted ? "playing" : "waiting";

  function connect(): void {
    isAwaitingSync = true;
    post({ type: "hello", heard });
  }

  function sendMoves(isHeld = false): void {
    for (let batch; !isAwaitingSync && (batch = ownMoves.nextBatch());) post(isHeld ? { ...batch, isHeld } : batch);
  }

  function notifyIfChanged(): void {
    if (notified[0] === phaseNow() && notified[1] === side?.state) return;
    notified = [phaseNow(), side?.state];
    listeners.tell(undefined);
  }

  function takeSync(sync: Sync): void {
    checkHost(contest, sync, lastSync?.commitment, lastSync?.player ?? expected);
    // An older sync is either a repeat, or from a host that has restarted from an older save. Only the answer to a new
    // hello can tell which.
    const isOlder = sync.at < heard || (lastSync?.hasStarted === true && !sync.hasStarted);
    if (isOlder && !(isAwaitingSync && sync.heard >= heard)) {
      if (!isAwaitingSync) connect();
      return;
    }
    const context: SideContext = {
      contest,
      player: sync.player,
      options: controllerOptions,
      ownMoves,
      heard: () => heard,
      send: sendMoves,
      onChange: notifyIfChanged,
    };
    side ??= contest.isRealTime ? new RealTimeSide(context, sync) : new TurnBasedSide(context, sync);
    [lastSync, heard, isAwaitingSync] = [sync, sync.at, false];
    const { revealed, state } = sync;
    replay = revealed && contest.replayOf(revealed.secret, unpackLog(revealed.log), state, revealed.start);
    // By the time that a refusal is repeated, another move may have taken the number of the refused one.
    const isAboutNext = sync.refused && ownMoves.isAt(sync.played, sync.refused.move);
    side.resume(sync, isAboutNext ? sync.refused : undefined);
  }

  function takeNews(news: News): void {
    if (!side || isAwaitingSync || news.at < heard) return;
    const isNext = news.at === heard;
    if (isNext) heard += news.moves.length;
    if (!isNext || !side.hear(news)) connect();
  }

  inbox.subscribe((message) => {
    if (message.type === "sync") takeSync(message);
    else takeNews(message);
    notifyIfChanged();
  });

  return {
    connect,
    receive: (message) => (isFromHost(contest, message) ? inbox.tell(message) : undefined),
    get phase() {
      return phaseNow();
    },
    get controller() {
      return side?.board.controller;
    },
    get rival() {
      return side?.rival?.board.controller;
    },
    get state() {
      return side?.state as VisibleStateOf<Subject> | undefined;
    },
    get player() {
      return lastSync?.player;
    },
    get commitment() {
      return lastSync?.commitment;
    },
    get replay() {
      return replay as ReplayOf<Subject> | undefined;
    },
    subscribe: (listener) => listeners.subscribe(listener),
  };
}
