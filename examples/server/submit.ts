// Plays today's challenge on the local server, submits it, and shows the leaderboard.
import { playChallenge, type Challenge } from "./client.js";

const server = `http://127.0.0.1:${process.env.PORT ?? 8080}`;

async function ask(path: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(server + path, init).catch(() => {
    console.error(`Nothing answers at ${server}. Start the server with: npm run server`);
    process.exit(1);
  });
  if (!response.ok) process.exitCode = 1;
  return response.json();
}

const replay = playChallenge((await ask("/challenge")) as Challenge);
const body = JSON.stringify({ name: process.argv[2] ?? "hints", replay });
console.log(await ask("/scores", { method: "POST", headers: { "content-type": "application/json" }, body }));
console.log(await ask("/leaderboard"));
