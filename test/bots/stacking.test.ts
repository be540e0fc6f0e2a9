import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";

describe("lookahead", () => {
  it("builds chains in pairs", () => {
    const { cascades, endings } = simulate(createGame({ preset: "pairs" }), {
      bot: "lookahead",
      games: 2,
      seed: 1,
      maxMoves: 60,
    });
    expect(cascades.length).toBeGreaterThan(5);
    expect(endings).toEqual({ unfinished: 2 });
  });

  it("clears the viruses of capsules", () => {
    expect(simulate(createGame({ preset: "capsules" }), { bot: "lookahead", games: 5, seed: 1 }).wins).toBe(5);
  });
});
