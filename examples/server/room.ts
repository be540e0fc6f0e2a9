import type { Player } from "tilefall/duel";
import type { Delivery, Host } from "tilefall/host";
import { kindOf } from "./games.js";
import { REFUSED, type Hello } from "./protocol.js";
import type { Saves } from "./saves.js";

export const IDLE_MS = 60 * 60 * 1000;
/** Time for a player whose line was down at the end to come back for the result. */
export const FINISHED_MS = 5 * 60 * 1000;

/** The way to a player's page. */
export interface Line {
  readonly send: (text: string) => void;
  /** With no code of `REFUSED`, the page connects again. */
  readonly close: (code?: number) => void;
}

/** One hosted game: who has its seats, and when it is saved. */
export class Room {
  private readonly seated = new Map<Player, { line: Line; pageId: string }>();
  private usedAt = performance.now();
  private hasUnsaved = false;

  constructor(
    private readonly id: string,
    private readonly host: Host,
    /** For each seat that has been given, its secret. */
    private readonly tokens: string[],
    private readonly saves: Saves,
  ) {}

  /** Gives a token its own seat or a free one, and returns what takes its messages. The token says who moves. */
  join({ token, pageId }: Hello, line: Line): ((message: unknown) => void) | undefined {
    const seats = kindOf(this.id) === "duel" ? 2 : 1;
    if (!this.tokens.includes(token) && this.tokens.length < seats) this.tokens.push(token);
    const player = this.tokens.indexOf(token) as Player | -1;
    if (player === -1) return undefined;
    this.save();

    // Another tab is told to stay away, or the two would take the seat from each other for ever.
    const earlier = this.seated.get(player);
    earlier?.line.close(earlier.pageId === pageId ? undefined : REFUSED.replaced);
    this.seated.set(player, { line, pageId });
    return (message) => {
      this.usedAt = performance.now();
      this.hasUnsaved = true;
      this.deliver(this.host.receive(player, message, this.usedAt));
    };
  }

  poll(): void {
    // A restored host counts time from its first call, which can wait until a player is back.
    if (this.seated.size === 0) return;
    this.deliver(this.host.poll(performance.now()));
    if (this.hasUnsaved) this.save();
  }

  get hasExpired(): boolean {
    return performance.now() - this.usedAt > (this.host.replay() ? FINISHED_MS : IDLE_MS);
  }

  save(): void {
    this.saves.write(this.id, { tokens: this.tokens, host: this.host.save() });
    this.hasUnsaved = false;
  }

  disconnect(): void {
    for (const { line } of this.seated.values()) line.close();
  }

  private deliver(deliveries: readonly Delivery[]): void {
    // A player who has seen a refill, or the secret, must not get to choose again after a crash. The rest of a real-time
    // game can wait for `poll`, since guests send again what a restored host lacks.
    const revealsChance = kindOf(this.id) === "level" || this.host.replay() !== undefined;
    if (revealsChance && deliveries.length > 0) this.save();
    for (const { to, message } of deliveries) this.seated.get(to)?.line.send(JSON.stringify(message));
  }
}
