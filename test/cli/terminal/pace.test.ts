import { describe, expect, it } from "vitest";
import { sit } from "./support.js";

function wait(player, seconds) {
  for (let frame = 0; frame < 30 * seconds; frame++) player.wait(1000 / 30);
}

describe("a paced game in the terminal", () => {
  const board = ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"];
  const level = { preset: "matchThree", board, refill: false, mustMatch: false, pace: true };
  const LEFT = "left left down space down";

  it("takes a second move while the first is shown, with the cursor in sight", () => {
    const { player, press, screen } = sit(level);
    press(LEFT);
    wait(player, 0.1);
    expect(screen()).toMatch(/\[.+\]/);
    press("right right right right space down");
    expect(player.session.state).toMatchObject({ movesPlayed: 2, score: 600, isMoving: true });
    wait(player, 1);
    expect(player.session.state.isMoving).toBe(false);
  });

  it("says what is busy, and undoes a move with its cascade", () => {
    const { player, press, screen } = sit(level);
    press(`${LEFT} space down`);
    expect(screen()).toContain("Wait for those tiles to settle.");
    wait(player, 1);
    press("h h");
    wait(player, 0.1);
    press("u");
    expect(player.session.state).toMatchObject({ movesPlayed: 1, isMoving: false });
    expect([player.paused, screen()]).toEqual([false, expect.stringContaining("h hint")]);
  });

  it("counts a time limit down, and a row that R brings at once", () => {
    const { player, press, screen } = sit({ preset: "panels", pace: true, time: 600, rise: { ticks: 300 } });
    wait(player, 2);
    expect(screen()).toMatch(/Time left +8[^]*Row in +3[^]*r raise/);
    press("r");
    expect(screen()).toMatch(/Row in +5/);
    wait(player, 9);
    expect(screen()).toContain("Time is up.");
  });

  it.each([{ moves: 1 }, { time: 100 }])("decides a duel once the player's game has ended by %j", (fields) => {
    const { player, press } = sit({ preset: "pairs", pace: true, ...fields }, { against: "greedy" });
    press("space");
    wait(player, 3);
    expect(player.session.ended).toBe(true);
  });

  it.each([
    [{ preset: "sameGame" }, [2]],
    [{ preset: "pairs" }, [1, 1]],
    [{ preset: "pairs", clock: { fallTicks: 60, sweepTicks: 0 } }, [1, 1]],
  ])("gives a bot's moves in %j their time, and then the player the turn", (fields, played) => {
    const { player, press } = sit({ ...fields, pace: true }, { against: "greedy" });
    press("h h");
    wait(player, 3);
    const { games } = player.session.duelState;
    expect(games.map(({ movesPlayed }) => movesPlayed)).toEqual(played);
    expect([games.some(({ isMoving }) => isMoving), player.message ?? ""]).toEqual([
      false,
      expect.not.stringMatching(/Wait/),
    ]);
  });
});
