import { createGame } from "tilefall";
import { createGuest, createHost, verifyHosted } from "tilefall/host";
import { expect } from "vitest";
import { unpackLog } from "../../src/host/packing.js";
import { clock, wells } from "../duel/support.js";
import { chanceOf, range } from "../support/chance.js";
import { throughJson } from "../support/words.js";

export const SECRET = "the secret of one game, which no guest may learn";
export const FRAME = 1000 / 60;

export const PAIRS = { preset: "pairs", colors: 3, clock: clock(6), pace: true };
/** It takes a minute and more to lose it by doing nothing. */
export const SLOW_PAIRS = { ...PAIRS, clock: clock(600) };
export const realTimeDuel = (level = PAIRS, delayTicks = 60) => wells(level, { delayTicks });
export const timed = (fields = {}) => createGame({ preset: "matchThree", pace: true, time: 100_000, ...fields });

/** A host and its guests, a frame at a time. A message takes `lag` frames and up to `jitter` more, and keeps its place in line. */
export class Network {
  frame = 0;
  /** Of what the host has sent and been sent, as text. */
  traffic = { up: [], down: [] };
  /** For each player: whether their line carries nothing, how fast their clock runs, and what `onTurn` has heard. */
  isCut = [false, false];
  speeds = [1, 1];
  turns = [[], []];
  onTheWay = [];

  constructor(subject, { lag = 3, jitter = 0, seed = 1, ...options } = {}) {
    Object.assign(this, { subject, lag, jitter, chance: chanceOf(seed), start: options.start });
    this.host = createHost(subject, { secret: `${SECRET} ${seed}`, ...options });
    this.guests = range("boards" in subject ? 2 : 1).map((player) => this.guestFor(player));
  }

  get now() {
    return this.frame * FRAME;
  }

  /** Those that the host has played. */
  get moves() {
    return unpackLog(this.host.save().log);
  }

  guestFor(player) {
    const send = (message) => this.post("up", player, message);
    return createGuest(this.subject, {
      tileSize: 50,
      send,
      onTurn: (move, turn) => this.turns[player].push({ move, turn }),
    });
  }

  post(way, player, message) {
    if (this.isCut[player]) return;
    const before = this.onTheWay.findLast((other) => other.way === way && other.player === player)?.due ?? 0;
    const due = Math.max(before, this.frame + this.lag + this.chance.below(this.jitter + 1));
    this.onTheWay.push({ way, player, due, text: JSON.stringify(message) });
  }

  pass(deliveries) {
    for (const { to, message } of deliveries) this.post("down", to, message);
  }

  /** Connects everyone, and waits until they are playing. */
  begin() {
    for (const guest of this.guests) guest.connect();
    return this.until(() => this.guests.every(({ phase }) => phase === "playing" || phase === "over"));
  }

  step(frames = 1) {
    for (let count = 0; count < frames; count++) {
      this.frame++;
      const due = this.onTheWay.filter(({ due }) => due <= this.frame);
      this.onTheWay = this.onTheWay.filter(({ due }) => due > this.frame);
      for (const { way, player, text } of due) {
        this.traffic[way].push(text);
        if (way === "down") this.guests[player].receive(JSON.parse(text));
        else this.pass(this.host?.receive(player, JSON.parse(text), this.now) ?? []);
      }
      this.pass(this.host?.poll(this.now) ?? []);
      this.guests.forEach(({ controller, rival }, player) => {
        for (const board of [controller, rival])
          if (this.speeds[player] > 0) board?.advance(FRAME * this.speeds[player]);
      });
    }
    return this;
  }

  seconds(count) {
    return this.step(count * 60);
  }

  until(isDone, act = () => {}, most = 30_000) {
    for (const last = this.frame + most; !isDone(); this.step()) {
      if (this.frame > last) throw new Error("it never came to that");
      act();
    }
    return this;
  }

  /** Whatever is on its way is lost. */
  cut(player) {
    this.isCut[player] = true;
    this.onTheWay = this.onTheWay.filter((message) => message.player !== player);
    return this;
  }

  mend(player) {
    this.isCut[player] = false;
    this.guests[player].connect();
    return this;
  }

  reload(player) {
    this.cut(player).guests[player] = this.guestFor(player);
    return this.mend(player);
  }

  save() {
    return throughJson(this.host.save());
  }

  /** The host is down for some seconds, and its guests then come back. */
  restart(saved = this.save(), seconds = 0) {
    this.guests.forEach((_, player) => this.cut(player));
    this.host = undefined;
    this.seconds(seconds);
    this.host = createHost(this.subject, { saved });
    this.guests.forEach((_, player) => this.mend(player));
    return this;
  }

  /** Makes one of a player's legal moves, if they may. Returns it if it was taken. */
  playAny(player) {
    const { controller } = this.guests[player];
    const move = controller && this.chance.pick((this.subject.game ?? this.subject).legalMoves(controller.state));
    return move && controller.play(move).ok ? move : undefined;
  }

  /** Waits for the end, and expects all to agree on it. Returns the replay. */
  expectAgreed(act = undefined) {
    const { subject, guests } = this.until(() => this.guests.every(({ phase }) => phase === "over"), act);
    this.until(() => guests.every(({ controller, rival }) => !controller.busy && !rival?.busy)).step(30);
    const replay = throughJson(this.host.replay());
    const { ok, state } = verifyHosted(subject, this.host.commitment, replay, { ...this.start, requireEnded: true });
    expect(ok).toBe(true);
    const view = (whole) => ("boards" in subject ? subject.view(whole) : { ...whole, rng: undefined });
    expect(this.host.state).toEqual(view(state));
    for (const guest of guests) {
      expect([guest.replay, guest.commitment]).toEqual([replay, this.host.commitment]);
      expect(view(guest.state)).toEqual(view(state));
    }
    return replay;
  }
}

/** A player's moves in a replay, without ticks. */
export const movesOf = ({ moves }, player = 0) =>
  moves
    .flatMap((entry) => ((entry.player ?? 0) === player ? (entry.move ?? entry) : []))
    .filter(({ type }) => type !== "tick");
