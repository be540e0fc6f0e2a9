import { expect, it } from "vitest";
import { inTheMiddle, TWO_BOARDS } from "../../support/scenes.js";
import { sit } from "./support.js";

const countTiles = (screen: string) =>
  screen
    .match(/^│.*│/gm)
    .join("")
    .match(/[●△■◇★○▼□]/g).length;

it.each(["matchThree", "hexSwap"])("shows only the present scene of %s, with no arrows to the rest", (preset) => {
  const screen = sit(inTheMiddle(preset)).screen();
  expect(countTiles(screen)).toBe(5 * 6);
  expect(screen).toMatch(/scene 1 of 2[^]*Goals of this scene/);
  expect(screen).not.toMatch(/[↑↓←→]/);
});

it("scrolls within a scene that is too large", () => {
  const { press, screen } = sit(inTheMiddle("matchThree"));
  press("up up up up up");
  expect(screen(20, 9)).toMatch(/^[^↑]*↓/);
  press("down down down down down down down");
  expect(screen(20, 9)).toMatch(/↑[^↓]*$/);
});

it.each([false, true])("glides to the next scene, with pace %s", (pace) => {
  const { controller, press, screen } = sit({ ...TWO_BOARDS, pace });
  expect(countTiles(screen())).toBe(4 * 3);
  press("right up space");
  controller.press("down");
  const widths = new Set<number>();
  for (let ms = 0; ms < 20_000; ms += 30) {
    widths.add(/╭.*╮/.exec(screen())[0].length);
    controller.wait(30);
  }
  expect([...widths]).toEqual([19, 23]);
  expect(countTiles(screen())).toBe(5 * 5);
  expect(screen()).toMatch(/scene 2 of 2[^]*\[ . \]/);
});
