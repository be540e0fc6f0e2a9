import type { IncomingMessage, Server } from "node:http";
import { WebSocketServer } from "ws";
import { serveSocket } from "./connection.js";
import type { Kind } from "./games.js";
import { serve, type Reply, type Routes } from "./http.js";
import { SOCKET_PATH } from "./protocol.js";
import { MAX_ROOMS, type Rooms } from "./rooms.js";

/** A guest's messages stay under 33,000 characters. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Hosts games over WebSocket, beside any other `routes`. `publicOrigin` is the page's if a proxy serves it. */
export function createGameServer(rooms: Rooms, routes: Routes, publicOrigin?: string): Server {
  /** A browser lets any site open a socket or send a POST, but says which site it is. Other clients name none. */
  function isOwnPage({ headers: { origin, host = "" } }: IncomingMessage): boolean {
    return origin === undefined || origin === publicOrigin || (LOOPBACK.test(host) && origin === `http://${host}`);
  }

  function openRoom(request: IncomingMessage, kind: Kind): Reply {
    if (!isOwnPage(request)) return [403, { error: "bad-origin", message: "Set ORIGIN to this page's origin." }];
    const room = rooms.open(kind);
    return room ? [200, { room }] : [503, { error: "too-many-rooms", message: "The server is full. Try again later." }];
  }

  const server = serve({
    ...routes,
    "GET /health": () => [200, { ok: true }],
    "POST /rooms/level": (request) => openRoom(request, "level"),
    "POST /rooms/duel": (request) => openRoom(request, "duel"),
  });
  server.maxConnections = 10 * MAX_ROOMS;

  const sockets = new WebSocketServer({
    noServer: true,
    path: SOCKET_PATH,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => answer(isOwnPage(req), 403),
  });
  server.on("upgrade", (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => serveSocket(socket, rooms));
  });

  const timer = setInterval(() => rooms.poll(), 1000);
  return server.on("close", () => clearInterval(timer));
}
