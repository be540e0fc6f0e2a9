import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { expect, it } from "vitest";
import { withHabits } from "../../examples/playground/input/habits.js";

const game = createGame({ preset: "sameGame", board: "AAB/AAB" });

/** For how many frames the playground shows what these keys do. */
function framesAfter(keys: string[]): number {
  const controller = withHabits(createController(game, game.start(1), { tileSize: 1 }), {});
  for (const key of keys) controller.keyDown({ key });
  return framesOf(controller);
}

function framesOf(controller): number {
  let frames = 0;
  while (controller.advance(10).busy) frames++;
  return frames;
}

it("shows a move by the keyboard at the usual pace, until the next key hurries it", () => {
  const usual = createController(game, game.start(1), { tileSize: 1 });
  usual.play({ type: "tap", at: { col: 0, row: 0 } });
  const frames = framesOf(usual);
  const tap = ["ArrowLeft", "ArrowUp", "Enter"];
  expect(framesAfter(tap)).toBe(frames);
  expect(framesAfter([...tap, "ArrowDown"])).toBeLessThan(frames / 3);
});
