// Connections to Redis, and messages about them that never hold a password.
import { isIP } from "node:net";
import type { Redis, RedisOptions } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { messageOf } from "../node/outcome.js";
import { orderKey, PULSE_KEY } from "./protocol.js";
import { within } from "./within.js";

/** How long Redis may take over anything, in milliseconds. */
export const PATIENCE = 10_000;

/** ioredis takes any of its options from a URL, ahead of ours. A queue does not work with these. */
const OWN_SETTINGS = ["keyPrefix", "maxRetriesPerRequest", "retryStrategy", "reconnectOnError"];

/** What to do about some of the answers of Redis. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^(CROSSSLOT|MOVED|CLUSTERDOWN) |in cluster mode/, "it is a cluster, and a queue needs a single server"],
  [/(^NOPERM|unknown command).*\binfo\b/i, "the user must be allowed INFO, as with +info"],
];

export interface Address {
  readonly url: string;
  /** For a server that has a name and speaks TLS. Node sends no name unless told to, and many hosts route by it. */
  readonly tls?: { readonly servername: string };
  /** The host and port. */
  readonly name: string;
  /** The cause is left out, because the errors of ioredis list a command's arguments. */
  failure(what: string, error: unknown): TilefallError;
}

export function readAddress(url: unknown): Address {
  let parsed: URL | undefined;
  let secrets: string[] = [];
  try {
    parsed = new URL(url as string);
    const passwords = [decodeURIComponent(parsed.password), parsed.password, parsed.searchParams.get("password")];
    secrets = passwords.filter((password): password is string => !!password);
  } catch {
    parsed = undefined;
  }
  // A "/", "?" or "#" in a password ends the host early, and would put part of the password in its place.
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol) || !/^(\/\d*)?(\?[^@]*)?$/.test(afterHost(parsed))) {
    throw new TilefallError(
      "bad-argument",
      "redis must be a URL with any user:password@ percent-encoded, such as redis://localhost:6379 or rediss://host:6380/0",
    );
  }
  const { hostname, protocol, searchParams } = parsed;
  const setting = OWN_SETTINGS.find((key) => searchParams.has(key));
  if (setting !== undefined) {
    const advice = setting === "keyPrefix" ? "To keep queues apart, use a database, as in /3" : "The queue sets it";
    throw new TilefallError("bad-argument", `redis: remove "${setting}" from the URL. ${advice}`);
  }
  const hasName = isIP(hostname.replace(/^\[|\]$/g, "")) === 0;
  const name = `${parsed.hostname}:${parsed.port || "6379"}`;
  return {
    url: parsed.href,
    name,
    ...(protocol === "rediss:" && hasName && { tls: { servername: hostname } }),
    failure(what, error) {
      const reason = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? "no reason given");
      const safe = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), reason);
      const advice = ADVICE.find(([answer]) => answer.test(reason))?.[1];
      return new TilefallError("redis-failed", `${what} Redis at ${name}: ${safe}${advice ? ` (${advice})` : ""}`);
    },
  };
}

const afterHost = ({ pathname, search, hash }: URL): string => pathname + search + hash;

/** Fails at the first refusal. Once it is connected, it reconnects by itself. */
export async function connect(Client: typeof Redis, address: Address, options: RedisOptions): Promise<Redis> {
  let redis: Redis | undefined;
  try {
    const client = new Client(address.url, { ...options, tls: address.tls, lazyConnect: true, disconnectTimeout: 100 });
    redis = client;
    const refused = new Promise<never>((_, reject) => client.on("error", reject));
    // Any command tests the password. One with two keys also finds out a cluster, which has them in different slots.
    const tested = client.connect().then(() => client.exists(PULSE_KEY, orderKey("")));
    await within(PATIENCE, Promise.race([refused, tested]));
    return client;
  } catch (error) {
    redis?.disconnect();
    throw address.failure("cannot connect to", error);
  }
}
