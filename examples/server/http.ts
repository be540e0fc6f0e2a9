import type { IncomingMessage, ServerResponse } from "node:http";

/** An honest submission takes about 2 kB. */
export const MAX_BODY_BYTES = 64 * 1024;

export type Reply = readonly [status: number, body: unknown];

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

export function send(response: ServerResponse, [status, body]: Reply): void {
  response.writeHead(status, {
    "content-type": "application/json; charset=utf-8",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
    // Otherwise Node would read the rest of an oversized body, to use the connection again.
    ...(status === 413 && { connection: "close" }),
  });
  response.end(`${JSON.stringify(body)}\n`);
}
