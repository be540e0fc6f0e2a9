// Connections to Redis, and messages about them that never hold a password.
import type { Redis, RedisOptions } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { messageOf } from "../node/outcome.js";
import { dropWhenSilent, FAILED_OVER, retryDelay, SEND_AGAIN } from "./failover.js";
import { answersKey, orderKey } from "./protocol.js";
import { readUrl } from "./read-url.js";
import { within } from "./within.js";

/** How long Redis may take over anything, in milliseconds. */
export const PATIENCE = 10_000;

/** What to do about some of the answers of Redis. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^(CROSSSLOT|MOVED|CLUSTERDOWN) |in cluster mode/, "it is a cluster, and a queue needs a single server"],
  [/(^NOPERM|unknown command).*\binfo\b/i, "the user must be allowed INFO, as with +info"],
  [/\b(READONLY|MASTERDOWN) /, "it is a replica, and a queue needs an address that leads to the primary"],
];

export interface Address {
  readonly options: RedisOptions;
  /** The host and port. */
  readonly name: string;
  /** Remembers a refusal whose command is being sent again, so that `failure` can name it if the retry fails too. */
  noteRefusal(error: Error): void;
  /**
   * The error has no `cause`, because the errors of ioredis list a command's arguments, which may hold the password.
   */
  failure(what: string, error: unknown): TilefallError;
}

export function readAddress(url: unknown): Address {
  const { options, name, secrets } = readUrl(url);
  let refusal = { message: "", at: -Infinity };
  return {
    options,
    name,
    noteRefusal({ message }) {
      refusal = { message, at: performance.now() };
    },
    failure(what, error) {
      let reason = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? "no reason given");
      if (performance.now() - refusal.at < PATIENCE && !FAILED_OVER.test(reason))
        reason += `, after ${refusal.message}`;
      const safe = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), reason);
      const advice = ADVICE.find(([answer]) => answer.test(reason))?.[1];
      return new TilefallError("redis-failed", `${what} Redis at ${name}: ${safe}${advice ? ` (${advice})` : ""}`);
    },
  };
}

/**
 * Fails at the first refusal. Once connected, the client reconnects by itself and follows the address to a new primary.
 * It emits `refused` for each answer of Redis that makes it reconnect.
 */
export async function connect(Client: typeof Redis, address: Address, options: RedisOptions): Promise<Redis> {
  let redis: Redis | undefined;
  let isStarted = false;
  const reconnectOnError = (error: Error): false | typeof SEND_AGAIN => {
    if (!isStarted || !FAILED_OVER.test(error.message)) return false;
    address.noteRefusal(error);
    redis?.emit("refused", error);
    return SEND_AGAIN;
  };
  try {
    const defaults = { disconnectTimeout: 100, retryStrategy: retryDelay };
    const client = new Client({ ...defaults, ...address.options, ...options, reconnectOnError, lazyConnect: true });
    redis = client;
    const refused = new Promise<never>((_, reject) => client.on("error", reject));
    // This `del` tests the server: any command tests the password, a write fails on a replica, and two keys of
    // different slots fail on a cluster. No run has these keys.
    const tested = client.connect().then(() => client.del(orderKey(""), answersKey("")));
    await within(Math.max(PATIENCE, address.options.connectTimeout ?? 0), Promise.race([refused, tested]));
    isStarted = true;
    dropWhenSilent(client);
    return client;
  } catch (error) {
    redis?.disconnect();
    throw address.failure("cannot connect to", error);
  }
}
