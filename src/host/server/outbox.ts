import type { Player } from "../../api/duel.js";
import { lastOf } from "../../core/built-ins.js";
import type { News, Sync } from "../protocol.js";

export interface Letter {
  readonly to: Player;
  readonly message: News | Sync;
}

/** What one call of a host has to send: the news for everyone, and then each player's own. */
export class Outbox {
  private news: News[] = [];
  private letters: Letter[] = [];

  constructor(private readonly players: readonly Player[]) {}

  /** In real time, one player's moves in a row make one message. */
  announce(news: News): void {
    const last = lastOf(this.news);
    if (news.type !== "played" || last?.by !== news.by) this.news.push(news);
    else this.news[this.news.length - 1] = { ...news, at: last.at, moves: [...last.moves, ...news.moves] };
  }

  post(to: Player, message: Sync): void {
    this.letters.push({ to, message });
  }

  empty(): Letter[] {
    const all: Letter[] = [];
    for (const message of this.news) for (const to of this.players) all.push({ to, message });
    all.push(...this.letters);
    [this.news, this.letters] = [[], []];
    return all;
  }
}
