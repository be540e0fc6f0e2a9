import { randomUUID } from "node:crypto";
import type { AddressInfo } from "node:net";
import { buildPage } from "./build-page.js";
import { dailyRoutes } from "./daily.js";
import { Rooms } from "./rooms.js";
import { Saves } from "./saves.js";
import { createGameServer } from "./server.js";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { PORT, GRACE_MS, ROOMS_DIR, ORIGIN, DAILY_SECRET } = process.env;

const port = Number(PORT ?? 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail("PORT must be a number from 0 to 65535");
const graceMs = Number(GRACE_MS || 10_000);
if (!Number.isInteger(graceMs) || graceMs < 1000) fail("GRACE_MS must be a whole number from 1000");
if (ORIGIN && !(/^https?:/.test(ORIGIN) && URL.canParse(ORIGIN)))
  fail("ORIGIN must be an address, such as https://games.example.com");

function restoreRooms(): Rooms {
  try {
    return new Rooms(new Saves(ROOMS_DIR || ".rooms"), graceMs);
  } catch (error) {
    fail(`${String(error)}. Set ROOMS_DIR to use another folder`);
  }
}

// With no secret of its own, the server deals another daily board after each restart.
const routes = { ...(await buildPage()), ...dailyRoutes(DAILY_SECRET || randomUUID()) };
const server = createGameServer(restoreRooms(), routes, ORIGIN && new URL(ORIGIN).origin);
server.on("error", (error) => fail(`${error.message}. Set PORT to use another port`));
server.listen(port, "127.0.0.1", () => {
  console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
