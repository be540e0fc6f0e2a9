// Connections to Redis, and messages about them that never hold a password.
import type { Redis, RedisOptions } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { messageOf } from "../node/outcome.js";
import { within } from "./within.js";

/** How long Redis may take over anything, in milliseconds. */
export const PATIENCE = 10_000;

export interface Address {
  readonly url: string;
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
      "redis must be a URL such as redis://localhost:6379 or rediss://user:password@host:6380/0, with any special characters of the password percent-encoded",
    );
  }
  const name = `${parsed.hostname}:${parsed.port || "6379"}`;
  return {
    url: parsed.href,
    name,
    failure(what, error) {
      const reason = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? "no reason given");
      const safe = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), reason);
      return new TilefallError("redis-failed", `${what} Redis at ${name}: ${safe}`);
    },
  };
}

const afterHost = ({ pathname, search, hash }: URL): string => pathname + search + hash;

/** Fails at the first refusal. Once it is connected, it reconnects by itself. */
export async function connect(Client: typeof Redis, address: Address, options: RedisOptions): Promise<Redis> {
  const redis = new Client(address.url, { ...options, lazyConnect: true, disconnectTimeout: 100 });
  const refused = new Promise<never>((_, reject) => redis.on("error", reject));
  try {
    await within(PATIENCE, Promise.race([refused, redis.connect().then(() => redis.ping())]));
    return redis;
  } catch (error) {
    redis.disconnect();
    throw address.failure("cannot connect to", error);
  }
}
