// How to catch the playground in the middle of a blast.
import { createGame, tileAt } from "tilefall";
import { playGame } from "tilefall/bots";
import { encodeReplay, record } from "tilefall/replay";
import { buildTimeline } from "tilefall/timeline";
import { findEntry } from "../playground/catalog.js";
import { routes } from "../playground/routes.js";

const SEED = "gifts";
const INTO_BLAST_MS = 110;

const walk = (across: number, down: number): string[] => [
  ...Array<string>(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"),
  ...Array<string>(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"),
];

/** The address of a game, the keys for its next swap, and how long after them a rocket flies. */
export function findBlast(): { address: string; keys: string[]; ms: number } {
  const game = createGame(findEntry("14-gift-boxes").level);
  const start = { boosters: { hammer: 3, freeSwap: 2, shuffle: 2, extraMoves: 1 } };
  const { moves } = playGame(game, { bot: "greedy", seed: SEED });
  let state = game.start(SEED, start);
  for (const [index, move] of moves.entries()) {
    const turn = game.play(state, move);
    const { cues } = buildTimeline(state.board, turn.events);
    const cue = cues.find(({ event }) => event.type === "triggered" && event.tile.kind.startsWith("rocket"));
    if (cue && move.type === "swap" && index > 1) {
      // Enter would fire a special piece, so the swap begins at the plain one.
      const [from, to] = tileAt(state.board, move.from)?.kind === "plain" ? [move.from, move.to] : [move.to, move.from];
      const toCorner = walk(-state.board.width, -state.board.height);
      return {
        address: routes.game(encodeReplay(record(game, SEED, moves.slice(0, index), start))),
        keys: [...toCorner, ...walk(from.col, from.row), "Enter", ...walk(to.col - from.col, to.row - from.row)],
        ms: Math.round(cue.ms) + INTO_BLAST_MS,
      };
    }
    state = turn.state;
  }
  throw new Error("No swap of this game fires a rocket. Choose another seed.");
}
