import { describe, expect, it } from "vitest";
import { wellLevel } from "../../support/wells.js";
import { sit } from "./support.js";

describe("a well in the terminal", () => {
  it("shows a capsule's bond, where it will land, and the next pieces in their shape", () => {
    const { press, screen } = sit({ preset: "capsules", pieces: ["AB", "CA", "AA", "BB"] });
    expect(screen()).toContain("(●==△)");
    expect(screen()).toMatch(/\.●\..*\.△\.|\.△\.[^]*\.●\.|\.●\.[^]*\.△\./);
    expect(screen()).toContain("■  ●   ●  ●   △  △");
    press("up");
    expect(screen()).toMatch(/╭●╮.*\n.*╰△╯/);
  });

  it("shows a hint as the piece where it would land, and nowhere else", () => {
    const { press, screen } = sit(wellLevel("pairs", "....../.....A/.....A", { pieces: ["A/A"] }));
    press("h");
    expect(screen().match(/\(.\)|\.●\./g)).toEqual(["(●)", "(●)"]);
    expect(screen()).toContain("drop it where it is marked");
  });
});

describe("a duel in the terminal", () => {
  it("has the bot answer each drop, and shows its well and the garbage", () => {
    const { controller, press, screen } = sit(wellLevel("pairs", "..AB/..AB/..AB.C", { pieces: ["B/A"] }), {
      against: "random",
    });
    press("space");
    expect(controller.session.duelState.games.map(({ movesPlayed }) => movesPlayed)).toEqual([1, 1]);
    expect(screen()).toMatch(/You +360[^]*Incoming +0[^]*-\)/);
    press("e e");
    expect(screen()).toContain("You lost against random, with 360 points to 0.");
  });

  it("gives the turn back on one board", () => {
    const { controller, press } = sit({ preset: "sameGame" }, { against: "greedy" });
    press("h h");
    expect([controller.session.state.movesPlayed, controller.session.duelState.turn]).toEqual([2, 0]);
  });

  it("keeps both clocks going with a delay, and lets the bot outlast the player", () => {
    const level = { preset: "columns", clock: { fallTicks: 60, sweepTicks: 0 } };
    const { controller, press } = sit(level, { against: "greedy", delayTicks: 4, minChain: 2 });
    for (let waits = 0; waits < 9; waits++) controller.wait(500);
    expect(controller.session.duelState.clocks).toEqual([270, 270]);
    for (let drops = 0; drops < 9 && !controller.session.ended; drops++) press("space");
    expect(controller.session.duelState).toMatchObject({ status: "over", winner: 1 });
  });

  it("has the bot keep time where there is a clock", () => {
    const { controller } = sit({ preset: "columns", clock: { fallTicks: 60, sweepTicks: 0 } }, { against: "greedy" });
    for (let waits = 0; waits < 9; waits++) controller.wait(500);
    expect(controller.session.duelState.games.map(({ movesPlayed }) => movesPlayed)).toEqual([0, 2]);
  });
});
