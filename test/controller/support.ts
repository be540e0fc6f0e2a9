import { createGame, listTiles } from "tilefall";
import { createController } from "tilefall/controller";
import { expect } from "vitest";

export const TILE = 50;
export const at = (col, row) => ({ col, row });

/** A dealt game with its controller, and a pointer that is aimed in cells. They may be fractions. */
export function open(level, options = {}, start = {}) {
  const game = createGame(level);
  const before = game.start("controller", start);
  const controller = createController(game, before, { tileSize: TILE, ...options });
  const center = ({ col, row }) => {
    const { x, y } = controller.layout.place(at(Math.round(col), Math.round(row)));
    return [(x + col - Math.round(col) + 0.5) * TILE, (y + row - Math.round(row) + 0.5) * TILE];
  };
  const hold = (first, ...rest) => {
    controller.pointerDown(...center(first));
    for (const cell of rest) controller.pointerMove(...center(cell));
  };
  const drag = (...cells) => {
    hold(...cells);
    controller.pointerUp(...center(cells.at(-1)));
  };
  const keys = (...names) => names.map((key) => controller.keyDown(typeof key === "string" ? { key } : key));
  return { game, before, controller, center, hold, drag, click: drag, keys, hint: game.hint(before) };
}

/** Runs frames until the board is at rest. Returns the last, with all the events that began and the time taken. */
export function toRest(controller, step = 16) {
  const events = [];
  for (let ms = step; ms < 100_000; ms += step) {
    const frame = controller.advance(step);
    events.push(...frame.events);
    if (!frame.busy) return { ...frame, events, ms };
  }
  throw new Error("it never came to rest");
}

export function expectBoardShown({ state, layout }, { sprites }) {
  const resting = listTiles(state.board).map(({ tile, at }) => ({ tile, ...layout.place(at), scale: 1, alpha: 1 }));
  const byId = (a, b) => a.tile.id - b.tile.id;
  expect(sprites.toSorted(byId)).toMatchObject(resting.sort(byId));
}
