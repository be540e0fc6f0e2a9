// Plays today's challenge on the local server, submits it, and shows the leaderboard.
import { ask } from "./ask.js";
import { playChallenge, type Challenge } from "./client.js";

const replay = playChallenge((await ask("/challenge")) as Challenge);
console.log(await ask("/scores", { name: process.argv[2] ?? "hints", replay }));
console.log(await ask("/leaderboard"));
