import { randomUUID } from "node:crypto";
import { createHost } from "tilefall/host";
import { GAMES, kindOf, type Kind } from "./games.js";
import { Room } from "./room.js";
import type { Saves } from "./saves.js";

export const MAX_ROOMS = 200;

/** Every room of the server, beginning with those that were saved. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly saves: Saves,
    private readonly graceMs?: number,
  ) {
    saves.readAll((id, saved) => {
      const { tokens, host } = Object(saved) as { tokens?: unknown; host?: unknown };
      if (!Array.isArray(tokens) || !host) throw new Error('A save has "tokens" and a "host"');
      const restored = createHost(GAMES[kindOf(id)], { saved: host, graceMs });
      this.rooms.set(id, new Room(id, restored, tokens as string[], saves));
    });
  }

  /** The id of a new room, or nothing if there are too many. */
  open(kind: Kind): string | undefined {
    if (this.rooms.size >= MAX_ROOMS) return undefined;
    const id = `${kind}-${randomUUID()}`;
    const room = new Room(id, createHost(GAMES[kind], { graceMs: this.graceMs }), [], this.saves);
    room.save();
    this.rooms.set(id, room);
    return id;
  }

  find(id: string): Room | undefined {
    return this.rooms.get(id);
  }

  poll(): void {
    for (const [id, room] of this.rooms) {
      try {
        if (room.hasExpired) this.remove(id, room);
        else room.poll();
      } catch (error) {
        // Such as a full disk. The players connect again, and so ask for whatever was not sent.
        console.error(error);
        room.disconnect();
      }
    }
  }

  private remove(id: string, room: Room): void {
    this.rooms.delete(id);
    room.disconnect();
    this.saves.remove(id);
  }
}
