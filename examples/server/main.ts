import { randomUUID } from "node:crypto";
import type { AddressInfo } from "node:net";
import { createDailyServer } from "./server.js";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const port = Number(process.env.PORT ?? 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail("PORT must be a number from 0 to 65535");

// With no secret of its own, the server deals another board after each restart.
const server = createDailyServer(process.env.DAILY_SECRET || randomUUID());
server.on("error", (error) => fail(`${error.message}. Set PORT to use another port`));
server.listen(port, "127.0.0.1", () => {
  console.log(`The daily challenge is at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
