import { createGame, createRng, gravity, levelWarnings, parseBoard, refill } from "tilefall";
import { checkGame } from "tilefall/testing";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { at, eventsOf, show, swapOf, thrownBy } from "../support/words.js";

describe('gravity "none"', () => {
  it("lets nothing fall or slide", () => {
    const board = parseBoard("AB/../#.", { gravity: "none" });
    expect(gravity(board, { slide: true, throughHoles: true }).events).toEqual([]);
  });

  it("leaves gaps where they are", () => {
    const game = createGame({
      preset: "saga",
      gravity: "none",
      refill: false,
      whenStuck: "end",
      board: "BCDB/AABA/CDCD",
    });
    expect(show(game.play(game.start(1), swapOf(at(2, 1), at(3, 1))).state.board)).toBe("BCDB/...B/CDCD");
  });

  it("has refills appear in place", () => {
    const board = parseBoard("A./.B", { gravity: "none" });
    const { events } = refill(board, createRng(1), { colors: 3 });
    expect(events.map(({ at, from }) => [at, from])).toEqual([
      [at(0, 1), undefined],
      [at(1, 0), undefined],
    ]);
    const { sprites } = sample(buildTimeline(board, events), 50);
    expect(sprites.map(({ x, y }) => `${x}${y}`).sort()).toEqual(["00", "01", "10", "11"]);
  });

  it.each(["saga", "blast", "hexSwap", "link", "dragMatch"])(
    "plays %s, in which only the player moves pieces",
    (preset) => {
      const game = createGame({ preset, gravity: "none", board: { width: 5, height: 5 }, whenStuck: "end", moves: 5 });
      const { events } = game.play(game.start(1), game.hint(game.start(1)));
      expect(eventsOf({ events }, "moved").filter(({ wave }) => wave > 0)).toEqual([]);
      expect(eventsOf({ events }, "spawned").length).toBeGreaterThan(1);
      expect(levelWarnings(game)).toEqual([]);
      checkGame(game, { runs: 3, seed: 1 });
    },
  );

  it.each([
    [{ preset: "sameGame" }, "compress"],
    [{ preset: "pairs" }, "drop"],
    [{ preset: "panels" }, "rise"],
    [{ preset: "saga", portals: [{ from: at(0, 8), to: at(8, 0) }] }, "portals"],
  ])("is refused with %j", (level, field) => {
    const { code, message } = thrownBy(() => createGame({ ...level, gravity: "none" }));
    expect([code, message.includes(field), message.includes("gravity")]).toEqual(["bad-level", true, true]);
  });
});
