import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { expect, it } from "vitest";

/** The moves that clicks on these cells make. */
function clicks(preset, ...cells) {
  const game = createGame({ preset });
  const controller = createController(game, game.start(1), { tileSize: 10 });
  for (const [col, row] of cells) {
    controller.pointerDown(10 * col + 5, 10 * row + 5);
    controller.pointerUp(10 * col + 5, 10 * row + 5);
    controller.advance(5000);
  }
  return controller.moves.map(({ type }) => type).join(" ");
}

it("takes a click by the shape of the piece as it lies", () => {
  expect(clicks("columns", [3, 9], [3, 2], [3, 3])).toBe("steer spin drop");
  expect(clicks("pairs", [2, 1], [3, 2])).toBe("spin drop");
  expect(clicks("pairs", [2, 1], [2, 1], [2, 2])).toBe("spin spin spin");
  expect(clicks("capsules", [4, 1], [4, 9], [4, 9])).toBe("spin steer drop");
});
