import { expect, it } from "vitest";
import { swap } from "../../support/pace.js";
import { at } from "../../support/words.js";
import { sit } from "./support.js";

const LEVEL = { preset: "matchThree", board: ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"], refill: false };

it("marks and words each move of a script, and arms its booster", () => {
  const script = [swap("22 23"), { type: "booster", name: "hammer", at: at(4, 0) }];
  const { controller, press, screen } = sit({ ...LEVEL, script }, { boosters: { shuffle: 1, hammer: 1 } });
  expect(screen()).toContain("Next: swap the marked tiles.");
  expect(screen().match(/\( . \)/g)).toHaveLength(2);
  press("space up");
  expect(screen()).toMatch(/Not that move\. +Next: swap/);
  press("down left left space down");
  expect(screen()).toContain("Next: press 2 to use the hammer on the marked tile.");
  press("1");
  expect(screen()).toContain("Not that move.");
  press("2 up up right right");
  expect(screen()).toContain("Next: use the hammer on the marked tile.");
  press("space");
  expect(controller.session.moves).toEqual(script);
  expect(screen()).not.toContain("Next:");
});

it("offers the boosters that rescue a game, and says from what", () => {
  const rows = ["....c....", ...Array(3).fill(".........")];
  const layers = [{ rows, legend: { c: { kind: "countdown", data: { moves: 1 } } } }];
  const { controller, press, screen } = sit({ ...LEVEL, layers }, { boosters: { hammer: 1, defuse: 1 } });
  press("down left left space down");
  expect(screen()).toContain("A countdown ran out. Press 2 for the defuse, or e to end the game.");
  press("1");
  expect(controller.router.aiming).toBe(null);
  expect(screen()).toContain("Press 2 for the defuse");
  press("2");
  expect(controller.session.state.status).toBe("playing");
});
