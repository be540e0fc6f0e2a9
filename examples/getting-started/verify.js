import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { verify } from "tilefall/replay";
import { level, seed } from "./level.js";

const replay = JSON.parse(readFileSync(process.argv[2], "utf8"));
const verdict = verify(createGame(level), seed, replay, { requireEnded: true });
console.log(verdict.ok ? `Verified: ${verdict.state.score}` : `Refused: ${verdict.reason}`);
