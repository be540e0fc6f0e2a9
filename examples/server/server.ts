import { createServer, type IncomingMessage, type Server } from "node:http";
import { verify } from "tilefall/replay";
import { boosters, dayOf, game, MAX_MOVES, seedOf } from "./challenge.js";
import { Duels } from "./duels.js";
import { MAX_BODY_BYTES, readBody, send, type Reply } from "./http.js";
import { readName, withEntry, type Entry } from "./leaderboard.js";

interface Today {
  readonly day: string;
  readonly seed: string;
  leaders: readonly Entry[];
}

const ROUTES = [
  "GET /challenge",
  "POST /scores",
  "GET /leaderboard",
  "POST /duels",
  "POST /duels/ID/join",
  "POST /duels/ID/moves",
  "GET /duels/ID",
];

const TOO_LARGE: Reply = [413, { error: "too-large", message: `Send at most ${MAX_BODY_BYTES} bytes` }];

/** A daily challenge, and duels. The leaderboard is kept in memory, and starts afresh each day. */
export function createDailyServer(secret: string, now = (): Date => new Date()): Server {
  const duels = new Duels(now);
  let current: Today | undefined;

  function today(): Today {
    const day = dayOf(now());
    if (current?.day !== day) current = { day, seed: seedOf(day, secret), leaders: [] };
    return current;
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    const route = `${request.method ?? ""} ${request.url?.split("?")[0] ?? ""}`;
    if (route === "POST /scores") return submit(await readBody(request), today());
    const [, id = ""] = /\/duels\/([^/]+)/.exec(route) ?? [];
    if (route === "POST /duels") return duels.open();
    if (route === `POST /duels/${id}/join`) return duels.join(id);
    if (route === `POST /duels/${id}/moves`) return move(await readBody(request), duels, id);
    if (route === `GET /duels/${id}`) return duels.show(id);
    const { day, seed, leaders } = today();
    if (route === "GET /challenge") return [200, { day, level: game.level, seed, boosters }];
    if (route === "GET /leaderboard") return [200, { day, leaders }];
    return route === "GET /" ? [200, { routes: ROUTES }] : [404, { error: "not-found", routes: ROUTES }];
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

function move(body: string | undefined, duels: Duels, id: string): Reply {
  if (body === undefined) return TOO_LARGE;
  const sent = parseObject(body);
  return sent
    ? duels.move(id, sent)
    : [400, { error: "bad-json", message: 'Send { "token": ..., "move": ... } as JSON' }];
}

function submit(body: string | undefined, today: Today): Reply {
  if (body === undefined) return TOO_LARGE;
  const sent = parseObject(body);
  if (!sent) return [400, { error: "bad-json", message: 'Send { "name": ..., "replay": ... } as JSON in UTF-8' }];
  const name = readName(sent.name);
  if (!name) return [400, { error: "bad-name", message: "A name has 1 to 24 printable characters" }];

  // The game, the seed and the boosters are the server's own, and the score is the one that it worked out.
  const verdict = verify(game, today.seed, sent.replay, { boosters, requireEnded: true, maxMoves: MAX_MOVES });
  if (!verdict.ok) {
    if (verdict.reason === "game-error") throw verdict.error;
    return [422, { error: verdict.reason, index: verdict.index }];
  }
  const { score } = verdict.state;
  today.leaders = withEntry(today.leaders, { name, score });
  const place = today.leaders.findIndex((entry) => entry.name === name);
  return [200, { score, rank: place < 0 ? null : place + 1 }];
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}
