import type { Player } from "../../api/duel.js";
import { START_OPTIONS, type Game, type StartOptions } from "../../api/game.js";
import { FORMAT } from "../../api/state.js";
import { badArgument, TilefallError } from "../../core/errors.js";
import { sameJson } from "../../core/json.js";
import { checkNumber } from "../../core/numbers.js";
import { checkFields, checkSpelling } from "../../core/options.js";
import type { Json } from "../../core/types.js";
import type { Duel } from "../../duel/types.js";
import { copyStartOptions } from "../../replay/start.js";
import { randomSecret } from "../cipher.js";
import { checkPlayerIn, contestOf, type Contest } from "../contest.js";
import type { Delivery, Host, HostOptions, ReplayOf, VisibleStateOf } from "../types.js";
import { readRequest } from "./read-request.js";
import { Room } from "./room.js";
import { readSaved, SECRET_LENGTH, type SavedHost } from "./saved.js";
import type { Seat } from "./seat.js";

const GRACE_MS = 10_000;

/** Infinity becomes the largest safe number, since a save is JSON. */
function readGrace(graceMs: unknown): number {
  if (typeof graceMs === "number" && graceMs >= 1) return Math.min(graceMs, Number.MAX_SAFE_INTEGER);
  return badArgument("graceMs", "a number of milliseconds, from 1", graceMs);
}

/** The error does not quote the value, since errors end up in logs. */
function checkSecret(secret: unknown): void {
  const { least, most } = SECRET_LENGTH;
  if (typeof secret === "string" && secret.length >= least && secret.length <= most) return;
  const advice = "A short one can be guessed from its commitment. Leave it out to get a random one";
  throw new TilefallError("bad-argument", `secret must be a string of ${least} to ${most} characters. ${advice}`);
}

const readStart = (start: StartOptions): StartOptions => copyStartOptions(checkSpelling(start, START_OPTIONS, "start"));

function begin(contest: Contest, { secret = randomSecret(), start = {}, graceMs = GRACE_MS }: HostOptions): SavedHost {
  checkSecret(secret);
  const state = contest.start(secret, start);
  return {
    format: FORMAT,
    signature: contest.signature,
    secret,
    start: readStart(start),
    graceMs: readGrace(graceMs),
    seats: contest.players.map(() => ({ hasCome: false, played: 0, weight: 0, lag: 0, saysHeld: false })),
    state,
    log: [],
  };
}

/** A server may well pass the same options as at first, with `saved` beside them. */
function reopen(contest: Contest, { saved, secret, start, graceMs }: HostOptions): SavedHost {
  const opened = readSaved(contest, saved);
  if ((secret ?? opened.secret) !== opened.secret || (start && !sameJson(readStart(start), opened.start))) {
    throw new TilefallError("bad-argument", "the saved game has another secret or start. Leave those out beside saved");
  }
  return { ...opened, format: FORMAT, graceMs: readGrace(graceMs ?? opened.graceMs) };
}

/**
 * The server's end of a game or a duel. Throws `bad-argument` for a real-time duel with no `delayTicks`, and `bad-state`
 * for a damaged save.
 *
 * @example
 * ```ts
 * const host = createHost(game);
 * for (const { to, message } of host.receive(0, JSON.parse(text), performance.now())) sockets[to].send(JSON.stringify(message));
 * ```
 */
export function createHost<Subject extends Game | Duel>(subject: Subject, options: HostOptions = {}): Host<Subject> {
  const contest = contestOf(subject);
  checkFields("options", options, ["secret", "start", "graceMs", "saved"]);
  const wasDown = options.saved !== undefined;
  const room = new Room(contest, (wasDown ? reopen : begin)(contest, options), wasDown);

  const seatOf = (player: Player): Seat => room.seats[checkPlayerIn(contest, player)]!;
  const deliveries = (): Delivery[] => room.finish() as unknown as Delivery[];

  return {
    commitment: room.commitment,
    get state() {
      return contest.view(room.state) as VisibleStateOf<Subject>;
    },
    receive(player, message, nowMs) {
      const [seat, time, request] = [seatOf(player), checkNumber("nowMs", nowMs), readRequest(contest.game, message)];
      if (!request) return [];
      room.pass(time);
      room.take(seat, request);
      room.resignLatePlayers();
      return deliveries();
    },
    poll(nowMs) {
      room.pass(checkNumber("nowMs", nowMs));
      room.resignLatePlayers();
      return deliveries();
    },
    resign(player) {
      room.resign(seatOf(player));
      return deliveries();
    },
    save: () => room.save() as unknown as Json,
    replay: () => room.replay as ReplayOf<Subject> | undefined,
  };
}
