import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback that delays each direction. `portOf` gives the server's port, or nothing while it is down. */
export async function startBadLine(portOf: () => string | undefined, delayMs: number) {
  const sockets: Socket[] = [];
  const upgraded: Socket[] = [];
  const cutOff = new Set<Socket>();

  function relay(from: Socket, to: Socket) {
    // Timers of one length fire in the order in which they were set.
    const later = (pass: () => unknown) => setTimeout(() => cutOff.has(from) || pass(), delayMs);
    sockets.push(from);
    from.setNoDelay().on("error", () => {});
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
  }

  const proxy = createServer((outer) => {
    const port = portOf();
    if (!port) return outer.destroy();
    const inner = connect(Number(port), "127.0.0.1");
    outer.on("data", (data) => /^upgrade: websocket/im.test(String(data)) && upgraded.push(outer, inner));
    relay(outer, inner);
    relay(inner, outer);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => (proxy.close(), sockets.forEach((socket) => socket.destroy())));

  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    /** The WebSockets that are open lose everything from now on, and neither end is told. New ones work. */
    cut: () => upgraded.forEach((socket) => cutOff.add(socket)),
  };
}
