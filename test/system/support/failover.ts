import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import { folder } from "../../cli/support.js";
import { PATIENCE } from "./patience.js";
import { startRedis } from "./redis.js";

async function server(more) {
  const started = await startRedis({ dir: folder().root, more: ["--repl-diskless-sync-delay", "0", ...more] });
  const client = new Redis(started.url).on("error", () => {});
  onTestFinished(() => (client.disconnect(), started.stop()));
  return { ...started, client };
}

/**
 * A primary and its replica behind one address. As with a name in DNS, moving the address leaves the connections that
 * are open where they are.
 */
export async function startPair() {
  const old = await server([]);
  const next = await server(["--replicaof", "127.0.0.1", String(old.port)]);
  const isInStep = async () => (await next.client.info("replication")).includes("master_link_status:up");
  await vi.waitUntil(isInStep, { timeout: PATIENCE });

  async function replicate() {
    // WAIT covers only what came before this connection's last write.
    await old.client.incr("writes");
    await old.client.wait(1, PATIENCE);
  }
  // A new replica may take a second to answer for the first time, in which a run would end before its failover.
  await replicate();

  let target = old;
  const sockets = [];
  const front = createServer((outer) => {
    const inner = connect(target.port, "127.0.0.1");
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      sockets.push(from);
      from.setNoDelay().on("error", () => {});
      from.on("close", () => to.destroy()).pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  onTestFinished(() => (front.close(), sockets.forEach((socket) => socket.destroy())));

  return {
    old,
    next,
    url: `redis://127.0.0.1:${front.address().port}`,
    async promote() {
      await replicate();
      await next.client.replicaof("NO", "ONE");
    },
    demote: () => old.client.replicaof("127.0.0.1", next.port),
    moveAddress: () => void (target = next),
  };
}
