import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { playSilently } from "../../src/replay/play-silently.js";
import { range } from "../support/chance.js";
import { everyLevel } from "../support/levels.js";
import { kit, randomTurns } from "../support/player.js";
import { shift, show, tap, throughJson } from "../support/words.js";

describe("a game played on one grid, with no copies and no events", () => {
  // Such a game looks only where the last move changed the grid, and so may `play` on the state that it saved last.
  // A state that has been through JSON is loaded afresh.
  it.each(everyLevel)("is the game that play gives, from saves or not: %s", (_, level) => {
    const game = createGame(level);
    for (const seed of range(4)) {
      const turns = randomTurns(game, seed, 40);
      const moves = turns.map(({ move }) => move);
      for (const { before, move, state } of turns) {
        expect(JSON.stringify(game.play(throughJson(before), move).state), JSON.stringify(move)).toBe(
          JSON.stringify(state),
        );
      }
      for (const count of [Math.ceil(turns.length / 3), turns.length]) {
        expect(playSilently(game, seed, kit, moves.slice(0, count))).toEqual({ state: turns[count - 1].state });
      }
    }
  });

  it("sees a match that a tile makes by falling below the row that was moved", () => {
    const game = createGame({ preset: "dragMatch", mustMatch: false, refill: false, board: "A..../B.AA./CDEFC/DEFCD" });
    const { state } = playSilently(game, 1, {}, [shift("row", 3, 1), shift("row", 0, 1)]);
    expect(show(state.board)).toBe("...../B..../CDEFC/DDEFC");
  });

  it("stops at the first rejected move, with the state before it", () => {
    const game = createGame({ preset: "sameGame", board: "AABBC" });
    expect(playSilently(game, 1, {}, [tap(0, 0), tap(2, 0), tap(0, 0)])).toEqual({
      state: game.play(game.start(1), tap(0, 0)).state,
      rejected: { index: 1, reason: "no-match" },
    });
  });
});
