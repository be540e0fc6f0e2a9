import { describe, expect, it } from "vitest";
import { sit } from "./support.js";

function wait(controller, seconds) {
  for (let frame = 0; frame < 30 * seconds; frame++) controller.wait(1000 / 30);
}

describe("a paced game in the terminal", () => {
  const board = ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"];
  const level = { preset: "matchThree", board, refill: false, mustMatch: false, pace: true };
  const LEFT = "left left down space down";

  it("takes a second move while the first is shown, with the cursor in sight", () => {
    const { controller, press, screen } = sit(level);
    press(LEFT);
    wait(controller, 0.1);
    expect(screen()).toMatch(/\[.+\]/);
    press("right right right right space down");
    expect(controller.session.state).toMatchObject({ movesPlayed: 2, score: 600, isMoving: true });
    wait(controller, 1);
    expect(controller.session.state.isMoving).toBe(false);
  });

  it("says what is busy, and undoes a move with its cascade", () => {
    const { controller, press, screen } = sit(level);
    press(`${LEFT} space down`);
    expect(screen()).toContain("Wait for those tiles to settle.");
    wait(controller, 1);
    press("h h");
    wait(controller, 0.1);
    press("u");
    expect(controller.session.state).toMatchObject({ movesPlayed: 1, isMoving: false });
    expect([controller.paused, screen()]).toEqual([false, expect.stringContaining("h hint")]);
  });

  const BUBBLES = { preset: "bubbles", pace: true };
  const made = ({ session }) => session.moves.filter(({ type }) => type !== "tick");

  it("keeps shots that are made while another flies, and plays them in order", () => {
    const { controller, press, screen } = sit(BUBBLES);
    press("space left space right right space");
    expect([made(controller).length, screen()]).toEqual([1, expect.not.stringContaining("Wait")]);
    wait(controller, 5);
    expect(made(controller).map(({ dx }) => Math.sign(dx))).toEqual([0, -1, 1]);
  });

  it.each(["u", "n n"])("drops a kept shot at %j", (keys) => {
    const { controller, press } = sit(BUBBLES);
    press(`space space ${keys}`);
    wait(controller, 3);
    expect(made(controller)).toEqual([]);
  });

  it("keeps a piece that is placed on a clearing line, and takes it out of the hand at once", () => {
    const blocks = { preset: "blocks", shapes: ["X"], board: "..../..../..../AA..", pieces: ["AA", "C", "D"] };
    const { controller, press, screen } = sit({ ...blocks, pace: true });
    press("space down down right space space down down space");
    expect([made(controller).length, screen(34, 24)]).toEqual([1, expect.not.stringMatching(/Wait|■/)]);
    wait(controller, 3);
    expect(made(controller).map(({ slot, at }) => [slot, at.row])).toEqual([
      [0, 3],
      [1, 3],
    ]);
  });

  it("counts a time limit down, and a row that R brings at once", () => {
    const { controller, press, screen } = sit({ preset: "panels", pace: true, time: 600, rise: { ticks: 300 } });
    wait(controller, 2);
    expect(screen()).toMatch(/Time left +8[^]*Row in +3[^]*r raise/);
    press("r");
    expect(screen()).toMatch(/Row in +5/);
    wait(controller, 9);
    expect(screen()).toContain("Time is up.");
  });

  it.each([{ moves: 1 }, { time: 100 }])("decides a duel once the player's game has ended by %j", (fields) => {
    const { controller, press } = sit({ preset: "pairs", pace: true, ...fields }, { against: "greedy" });
    press("space");
    wait(controller, 3);
    expect(controller.session.ended).toBe(true);
  });

  it.each([
    [{ preset: "sameGame" }, [2]],
    [{ preset: "pairs" }, [1, 1]],
    [{ preset: "pairs", clock: { fallTicks: 60, sweepTicks: 0 } }, [1, 1]],
  ])("gives a bot's moves in %j their time, and then the player the turn", (fields, played) => {
    const { controller, press } = sit({ ...fields, pace: true }, { against: "greedy" });
    press("h h");
    wait(controller, 3);
    const { games } = controller.session.duelState;
    expect(games.map(({ movesPlayed }) => movesPlayed)).toEqual(played);
    expect([games.some(({ isMoving }) => isMoving), controller.message ?? ""]).toEqual([
      false,
      expect.not.stringMatching(/Wait/),
    ]);
  });
});
