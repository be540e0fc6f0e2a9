import { verify } from "tilefall/replay";
import { boosters, dayOf, game, MAX_MOVES, seedOf } from "./challenge.js";
import { MAX_BODY_BYTES, parseObject, readBody, type Reply, type Routes } from "./http.js";
import { readName, withEntry, type Entry } from "./leaderboard.js";

interface Today {
  readonly day: string;
  readonly seed: string;
  leaders: readonly Entry[];
}

/** The daily challenge. Its leaderboard is kept in memory, and starts afresh each day. */
export function dailyRoutes(secret: string, now = (): Date => new Date()): Routes {
  let current: Today | undefined;

  function today(): Today {
    const day = dayOf(now());
    if (current?.day !== day) current = { day, seed: seedOf(day, secret), leaders: [] };
    return current;
  }

  return {
    "GET /challenge"() {
      const { day, seed } = today();
      return [200, { day, level: game.level, seed, boosters }];
    },
    "POST /scores": async (request) => submit(await readBody(request), today()),
    "GET /leaderboard"() {
      const { day, leaders } = today();
      return [200, { day, leaders }];
    },
  };
}

function submit(body: string | undefined, today: Today): Reply {
  if (body === undefined) return [413, { error: "too-large", message: `Send at most ${MAX_BODY_BYTES} bytes` }];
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
