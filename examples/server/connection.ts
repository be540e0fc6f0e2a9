import type { WebSocket } from "ws";
import { parseObject } from "./http.js";
import { BEAT, REFUSED, type Hello } from "./protocol.js";
import type { Line } from "./room.js";
import type { Rooms } from "./rooms.js";

export const MAX_MESSAGES_A_SECOND = 300;
export const MAX_UNSENT_BYTES = 1024 * 1024;
export const MAX_SILENT_SECONDS = 10;

const isId = (value: unknown): value is string => typeof value === "string" && /^[\w-]{16,64}$/.test(value);

function readHello({ room, token, pageId }: Record<string, unknown> = {}): Hello | undefined {
  return typeof room === "string" && isId(token) && isId(pageId) ? { room, token, pageId } : undefined;
}

/** Serves one page's socket. Cutting it is always safe, since a page connects again and its guest loses no move. */
export function serveSocket(socket: WebSocket, rooms: Rooms): void {
  let receive: ((message: unknown) => void) | undefined;
  let messages = 0;
  let silentSeconds = 0;

  const line: Line = {
    // What a client does not read stays in the server's memory.
    send: (text) => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(text)),
    close: (code) => socket.close(code),
  };

  function greet(hello?: Hello): void {
    const room = hello && rooms.find(hello.room);
    if (room) receive = room.join(hello, line);
    if (receive) line.send(BEAT);
    else if (room) line.close(REFUSED.full);
    else line.close(hello ? REFUSED.noRoom : REFUSED.badMessage);
  }

  function hear(text: string): void {
    const message = parseObject(text);
    if (!receive) greet(readHello(message));
    else if (message) receive(message);
    else if (text === BEAT) silentSeconds = 0;
    else line.close(REFUSED.badMessage);
  }

  function count(): void {
    if (++messages > MAX_MESSAGES_A_SECOND) socket.terminate();
  }

  const timer = setInterval(() => {
    messages = 0;
    // No beat follows one that has not come back, so the page also notices a line that is cut in one direction only.
    if (receive && silentSeconds === 0) line.send(BEAT);
    if (++silentSeconds > MAX_SILENT_SECONDS) socket.terminate();
  }, 1000);

  socket.on("close", () => clearInterval(timer));
  // `ws` closes the socket after a bad or oversized frame. With no listener, its error would end the process.
  socket.on("error", () => undefined);
  socket.on("ping", count);
  socket.on("message", (data: Buffer, isBinary) => {
    count();
    // Messages still arrive while a socket closes, when its seat may be another's.
    if (socket.readyState !== socket.OPEN) return;
    try {
      if (isBinary) line.close(REFUSED.badMessage);
      else hear(data.toString());
    } catch (error) {
      console.error(error);
      line.close();
    }
  });
}
