import { createGame } from "tilefall";
import { defineGame, saga } from "tilefall/lean";

// A level that was stored with a save makes the game again.
const { level } = defineGame(saga, { moves: 5 });
defineGame(saga, level);
createGame(level);
