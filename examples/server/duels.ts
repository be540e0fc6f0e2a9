// Duels in which the server holds the state. A client only sends moves, so it cannot change the state or take a move back.
import { randomUUID } from "node:crypto";
import { createGame, type Move } from "tilefall";
import { createDuel, recordDuel, type DuelMove, type DuelState, type Player } from "tilefall/duel";
import type { Reply } from "./http.js";

/** The move limit bounds what one duel can make the server keep. */
export const duel = createDuel(createGame({ preset: "pairs", name: "Duel", moves: 300 }), { boards: "own" });

export const MAX_DUELS = 1000;
export const IDLE_MS = 30 * 60 * 1000;

interface Room {
  readonly seed: string;
  /** Each player's secret, in the order in which they came. */
  readonly tokens: string[];
  readonly moves: DuelMove[];
  state: DuelState;
  usedAt: number;
}

/** The duels in progress. They are kept in memory, until no one has moved in one for half an hour. */
export class Duels {
  private readonly rooms = new Map<string, Room>();
  private readonly now: () => Date;

  constructor(now: () => Date) {
    this.now = now;
  }

  open(): Reply {
    const usedAt = this.now().getTime();
    for (const [id, room] of this.rooms) if (usedAt - room.usedAt > IDLE_MS) this.rooms.delete(id);
    if (this.rooms.size >= MAX_DUELS) return [503, { error: "too-many-duels" }];
    const [id, seed] = [randomUUID(), randomUUID()];
    this.rooms.set(id, { seed, tokens: [], moves: [], state: duel.start(seed), usedAt });
    return this.join(id);
  }

  join(id: string): Reply {
    const room = this.rooms.get(id);
    if (!room) return NO_DUEL;
    if (room.tokens.length === 2) return [409, { error: "duel-is-full" }];
    const token = randomUUID();
    const player = room.tokens.push(token) - 1;
    return [200, { id, player, token, level: duel.game.level, state: duel.view(room.state) }];
  }

  /** The replay has the seed, so it is shown only once the duel is over. */
  show(id: string): Reply {
    const room = this.rooms.get(id);
    if (!room) return NO_DUEL;
    const { seed, state, moves } = room;
    return [
      200,
      { state: duel.view(state), ...(state.status === "over" && { replay: recordDuel(duel, seed, moves) }) },
    ];
  }

  move(id: string, { token, move: sent }: Record<string, unknown>): Reply {
    const room = this.rooms.get(id);
    if (!room) return NO_DUEL;
    // The token says who moves. A client is never asked which player it is.
    const player = room.tokens.indexOf(token as string) as Player | -1;
    if (player === -1) return [403, { error: "bad-token" }];
    if (room.tokens.length < 2) return [409, { error: "no-rival-yet" }];
    // Steering is free and so could go on for ever. A client shows it by itself, and sends only the drop.
    const { type, col, turns } = (sent ?? {}) as Record<string, unknown>;
    if (type !== "drop" && type !== "resign") return [422, { error: "bad-move" }];

    const move = (type === "drop" ? { type, col, turns } : { type }) as Move;
    const turn = duel.play(room.state, player, move);
    if (!turn.ok) return [422, { error: turn.reason }];
    room.state = turn.state;
    room.moves.push({ player, move });
    room.usedAt = this.now().getTime();
    return [200, { state: duel.view(turn.state), events: turn.events }];
  }
}

const NO_DUEL: Reply = [404, { error: "no-such-duel" }];
