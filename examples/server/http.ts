import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";

/** An honest submission takes about 2 kB. */
export const MAX_BODY_BYTES = 64 * 1024;

/** A body with no type is sent as JSON. */
export type Reply = readonly [status: number, body: unknown, type?: string];

/** What answers each method and path, such as `GET /challenge`. */
export type Routes = Readonly<Record<string, (request: IncomingMessage) => Reply | Promise<Reply>>>;

export function serve(routes: Routes): Server {
  async function answer(request: IncomingMessage): Promise<Reply> {
    const route = routes[`${request.method ?? ""} ${request.url?.split("?")[0] ?? ""}`];
    return route ? route(request) : [404, { error: "not-found", routes: Object.keys(routes) }];
  }

  return createServer({ requestTimeout: 10_000 }, (request, response) => {
    answer(request).then(
      (reply) => send(response, reply),
      (error: unknown) => {
        // A sender that hangs up is no fault of the server's.
        if (!request.errored) console.error(error);
        send(response, [500, { error: "server-error" }]);
      },
    );
  });
}

/** The body, or nothing as soon as it is known to be too large. A sender need not state its length, or state it truly. */
export function readBody(request: IncomingMessage): Promise<string | undefined> {
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    // Unlike Buffer's toString, TextDecoder drops a byte order mark.
    request.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on("error", reject);
  });
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, [status, body, type]: Reply): void {
  response.writeHead(status, {
    "content-type": type ?? "application/json; charset=utf-8",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
    // Otherwise Node would read the rest of an oversized body, to use the connection again.
    ...(status === 413 && { connection: "close" }),
  });
  response.end(type ? body : `${JSON.stringify(body)}\n`);
}
