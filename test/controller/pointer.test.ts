import { createGame, listTiles, presetNames } from "tilefall";
import { createController } from "tilefall/controller";
import { describe, expect, it } from "vitest";
import marblesLevel from "../../examples/mechanics/marbles.json";
import { marbles } from "../../examples/mechanics/marbles.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

describe("a second finger", () => {
  it.each(presetNames)("makes no move in %s, whichever finger trembles or lifts first", (preset) => {
    for (const [first, second] of [
      [at(1, 4), at(4, 1)],
      [at(-2, 4), at(1, 4)],
    ]) {
      for (const lifted of [
        [first, second],
        [second, first],
      ]) {
        const { controller, center, hold } = open({ preset });
        hold(first);
        hold(second);
        for (const cell of lifted) {
          controller.pointerMove(center(cell)[0] + 1, center(cell)[1]);
          controller.pointerUp(...center(cell));
        }
        expect([controller.moves, controller.advance(0).selected, controller.busy]).toEqual([[], [], false]);
      }
    }
  });

  it("puts a dragged line back, and the next stroke counts again", () => {
    const { controller, center, hold, drag } = open({ preset: "dragMatch", mustMatch: false });
    hold(at(0, 0), at(2, 0));
    hold(at(4, 4));
    for (const cell of [at(2, 0), at(4, 4)]) controller.pointerUp(...center(cell));
    expectBoardShown(controller, toRest(controller));
    drag(at(0, 1), at(1, 1));
    expect(controller.moves).toEqual([{ type: "shift", axis: "row", index: 1, by: 1 }]);
  });
});

it("picks a second marble in place of the first, and rolls that one", () => {
  const game = createGame(marblesLevel, [marbles]);
  const state = game.start(1);
  const controller = createController(game, state, { tileSize: TILE });
  const click = ({ col, row }) => {
    controller.pointerDown((col + 0.5) * TILE, (row + 0.5) * TILE);
    controller.pointerUp((col + 0.5) * TILE, (row + 0.5) * TILE);
  };
  const [first, second] = listTiles(state.board).map((placed) => placed.at);
  [first, second].forEach(click);
  expect(controller.advance(0).selected).toEqual([second]);
  const roll = game.legalMoves(state).find(({ cells }) => cells[0].col === second.col && cells[0].row === second.row);
  click(roll.cells[1]);
  expect(controller.moves).toEqual([roll]);
});

it("shows the quad under the pointer on the board, once a booster has been put away", () => {
  const { controller, center, before } = open({ preset: "twist" }, {}, { boosters: { hammer: 1 } });
  const { width, height } = before.board;
  controller.aim("hammer");
  controller.pointerMove(...center(at(width - 1, height - 1)));
  controller.aim(null);
  expect(controller.advance(0).cursor).toEqual(
    [-2, -1].flatMap((up) => [-2, -1].map((left) => at(width + left, height + up))),
  );
});
