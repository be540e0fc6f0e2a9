import type { Player } from "../../api/duel.js";
import { lastOf } from "../../core/built-ins.js";
import type { News, Sync } from "../protocol.js";

export interface Outgoing {
  readonly to: Player;
  readonly message: News | Sync;
}

/** The news that one call of a host has for every guest. */
export class Outbox {
  private readonly news: News[] = [];

  constructor(private readonly players: readonly Player[]) {}

  /** In real time, one player's moves in a row make one message. */
  announce(news: News): void {
    const last = lastOf(this.news);
    if (news.type !== "played" || last?.by !== news.by) this.news.push(news);
    else this.news[this.news.length - 1] = { ...news, at: last.at, moves: [...last.moves, ...news.moves] };
  }

  takeAll(): Outgoing[] {
    return this.news.splice(0).flatMap((message) => this.players.map((to) => ({ to, message })));
  }
}
