// In a failover the address moves to a new primary, but open connections stay with the old one, which either refuses
// writes or says nothing. They have to be dropped and opened again.
import type { Redis } from "ioredis";

/** The answers of a server that is not, or not yet, the primary. Before Redis 7, a script's has other words in front. */
export const FAILED_OVER = /(^|[ -])(READONLY|MASTERDOWN|NOREPLICAS|UNBLOCKED|LOADING) /;

/** What `reconnectOnError` returns to reconnect and send the refused command again. */
export const SEND_AGAIN = 2;

/** In milliseconds. It is short enough for a sender to reconnect within `PATIENCE`. */
export const LONGEST_SILENCE = 6000;
export const LONGEST_RETRY_DELAY = 2000;

export const retryDelay = (tries: number): number => Math.min(250 * tries, LONGEST_RETRY_DELAY);

/** Drops a connection on which a command waits and nothing moves. TCP would take a quarter of an hour, or forever. */
export function dropWhenSilent(redis: Redis): void {
  const watch = (): void => {
    const { stream } = redis;
    // ioredis adds a listener for each refused command, and Node would warn of a leak.
    stream.setMaxListeners(0);
    stream.setTimeout(LONGEST_SILENCE).on("timeout", () => {
      if (redis.commandQueue.length > 0) stream.destroy(new Error(`no answer in ${LONGEST_SILENCE / 1000} seconds`));
    });
  };
  if (redis.status === "ready") watch();
  redis.on("connect", watch);
}

/**
 * Applies `dropWhenSilent` to the duplicate connections on which a BullMQ worker waits for jobs. Returns a function
 * that closes them for good.
 */
export function watchDuplicates(redis: Redis): () => void {
  const duplicate = redis.duplicate.bind(redis);
  const copies: Redis[] = [];
  redis.duplicate = (override?: object) => {
    // The time limits of a URL would cut each wait short.
    const copy = duplicate({ ...override, commandTimeout: undefined, socketTimeout: undefined });
    dropWhenSilent(copy);
    copies.push(copy);
    return copy;
  };
  return () => {
    // If BullMQ is closed while it waits for a duplicate to reconnect, it opens that duplicate once more.
    for (const copy of copies)
      copy
        .on("connect", () => copy.disconnect())
        .on("error", () => undefined)
        .disconnect();
  };
}
