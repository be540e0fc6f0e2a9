// Has two bots play a duel on the local server.
import { ask } from "./ask.js";
import { playOnServer } from "./duel-client.js";

const { winner, scores, moves } = await playOnServer(ask, ["greedy", "lookahead"]);
console.log({ winner, scores, moves: moves.length });
