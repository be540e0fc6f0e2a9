import { listTiles } from "tilefall";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { inTheMiddle, OPENING, TWO_BOARDS, VIEWS } from "../support/scenes.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const isGliding = ({ view }) => view.x > 0 && view.x < 5;
const isInMiddle = ({ col, row }) => col >= 3 && col < 8 && row >= 2 && row < 8;

/** Every frame of 10 ms until rest, each with the game's ticks. */
function film(controller) {
  const frames = [];
  do frames.push({ ...controller.advance(10), ticks: controller.state.ticks });
  while (frames.at(-1).busy);
  return frames;
}

it("shows the whole of a board with no scenes, as one object", () => {
  const { controller, hint } = open({ preset: "matchThree", board: { width: 6, height: 7 } });
  const { view } = controller.advance(0);
  controller.play(hint);
  expect([view, controller.view]).toEqual(Array(2).fill({ x: 0, y: 0, width: 6, height: 7 }));
  expect(toRest(controller).view).toBe(view);
});

describe.each([false, true])("the glide to the next scene, with pace %s", (pace) => {
  const level = { ...TWO_BOARDS, pace, time: 6000 };

  it("takes its time, in which no tile moves and the clock waits", () => {
    const { controller, game } = open(level);
    controller.play(OPENING);
    const frames = film(controller);
    const glide = frames.filter(isGliding);
    expect([frames[0].view, frames.at(-1).view]).toEqual(VIEWS);
    expect(Math.abs(glide.length - 70)).toBeLessThan(3);
    for (const { sprites, ticks } of glide) {
      expect(sprites.filter(({ alpha }) => alpha > 0)).toEqual(glide[0].sprites.filter(({ alpha }) => alpha > 0));
      expect(ticks).toBe(glide[0].ticks);
    }
    const after = frames.slice(frames.indexOf(glide.at(-1)));
    expect(after.filter(({ sprites }) => sprites.some(({ y }) => y % 1 !== 0)).length).toBeGreaterThan(8);
    expect([frames[0].tally.scene, glide[0].tally.scene]).toEqual([0, 1]);
    expectBoardShown(controller, frames.at(-1));
    expect(verify(game, "controller", record(game, "controller", controller.moves)).ok).toBe(true);
  });

  it.each([{ reducedMotion: true }, { speed: 0 }])("is a cut with %o", (options) => {
    const { controller } = open(level, options);
    controller.play(OPENING);
    const frames = film(controller);
    expect([frames.filter(isGliding), frames.at(-1).view]).toEqual([[], VIEWS[1]]);
  });

  it("takes no move, and is over at once on a reset", () => {
    const { controller, before, drag, keys } = open({ ...level, mustMatch: false });
    controller.play(OPENING);
    while (!isGliding(controller.advance(10)));
    drag(at(5, 4), at(6, 4));
    keys("Enter", "ArrowRight");
    const { movesPlayed } = toRest(controller).tally;
    expect([movesPlayed, controller.advance(10).busy]).toEqual([1, false]);

    controller.reset(before);
    controller.play(OPENING);
    while (!isGliding(controller.advance(10)));
    controller.reset(before);
    expect(controller.advance(0)).toMatchObject({ view: VIEWS[0], busy: false, tally: { scene: 0 } });
  });

  it("shows a move that the page plays meanwhile only once it has arrived", () => {
    const { controller } = open({ ...level, board: TWO_BOARDS.board.replaceAll(".", "?"), mustMatch: false });
    controller.play(OPENING);
    while (!isGliding(controller.advance(10)));
    expect(controller.play({ type: "swap", from: at(5, 4), to: at(6, 4) }).ok).toBe(true);
    const isSwapping = ({ sprites }) => sprites.some(({ x }) => x % 1 !== 0);
    const frames = film(controller);
    expect([frames.some(isSwapping), frames.filter(isGliding).some(isSwapping)]).toEqual([true, false]);
  });

  it("takes the cursor along", () => {
    const { controller, keys } = open(level);
    keys("ArrowRight", "ArrowRight", "Enter", "ArrowDown");
    const frames = film(controller);
    expect(frames.filter(isGliding).flatMap(({ cursor }) => cursor)).toEqual([]);
    expect(frames.at(-1).cursor).toEqual([at(7, 0)]);
  });
});

it("is quicker when hurried", () => {
  const { controller } = open(TWO_BOARDS);
  controller.play(OPENING);
  controller.hurry();
  expect(Math.abs(film(controller).filter(isGliding).length - 70 / 4)).toBeLessThan(2);
});

it("drops the moves that were kept for a scene that has ended", () => {
  const board = "CBADEF#???/AABCFE#???/BCDBEF#???/EFEFDC#???";
  const scenes = [
    { at: at(0, 0), width: 6, height: 4, goals: [0] },
    { at: at(3, 0), width: 7, height: 4 },
  ];
  const { controller, drag } = open({ ...TWO_BOARDS, board, scenes, mustMatch: false });
  drag(at(5, 2), at(5, 3));
  drag(OPENING.from, OPENING.to);
  drag(at(3, 3), at(4, 3));
  for (let ms = 0; ms < 10_000; ms += 20) controller.advance(20);
  expect([controller.state.scene, controller.state.movesPlayed]).toEqual([1, 2]);
});

describe("input in a scene", () => {
  it("keeps the cursor inside, and the four cells of a turn", () => {
    const { controller, keys, click } = open(inTheMiddle("twist", { mustMatch: false }));
    keys(...Array(12).fill(["ArrowLeft", "ArrowUp"]).flat());
    expect(controller.advance(0).cursor[0]).toEqual(at(3, 2));
    keys(...Array(12).fill(["ArrowRight", "ArrowDown"]).flat());
    expect(controller.advance(0).cursor).toEqual([at(6, 6), at(7, 6), at(6, 7), at(7, 7)]);
    click(at(2, 2));
    click(at(7.4, 1.6));
    expect(controller.moves).toEqual([{ type: "rotate", at: at(6, 2), direction: "cw" }]);
  });

  it("wraps a dragged line within it, as the rules then do", () => {
    const { controller, before, hold, center } = open(inTheMiddle("dragMatch", { mustMatch: false }));
    const placesIn = (sprites) => new Map(sprites.map(({ tile, x, y }) => [tile.id, at(x, y)]));
    hold(at(4, 3), at(6, 3));
    const dragged = placesIn(controller.advance(0).sprites);
    let events;
    controller.configure({ onTurn: (_, turn) => ({ events } = turn) });
    controller.pointerUp(...center(at(6, 3)));
    const expected = new Map(listTiles(before.board).map(({ tile, at }) => [tile.id, at]));
    for (const { id, to, cause } of events) if (cause === "shift") expected.set(id, to);
    expect(events.filter(({ cause }) => cause === "shift")).toHaveLength(5);
    expect(dragged).toEqual(expected);
  });

  it("carries a piece along its edge when the pointer leaves", () => {
    const { controller, drag } = open(inTheMiddle("orbs"));
    drag(at(4, 3), at(0, 3), at(0, 5));
    expect(controller.moves[0].cells).toEqual([at(4, 3), at(3, 3), at(3, 4), at(3, 5)]);
  });

  it.each(["rockets", "blast", "dragMatch", "twist", "link", "orbs", "hexSwap"])(
    "never picks or moves a tile outside it, whatever a monkey does in %s",
    (preset) => {
      const { controller, before, keys } = open(inTheMiddle(preset, { colors: 4, moves: null }), { speed: 8 });
      const outside = listTiles(before.board).filter(({ at }) => !isInMiddle(at));
      const homes = new Map(outside.map(({ tile, at }) => [tile.id, controller.layout.place(at)]));
      const chance = chanceOf(preset.length);
      const point = () => [chance.below(10 * TILE), chance.below(10 * TILE)];
      const acts = [
        () => controller.pointerDown(...point()),
        () => controller.pointerMove(...point()),
        () => controller.pointerUp(...point()),
        () => keys(chance.pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter"])),
      ];
      for (let turn = 0; turn < 400; turn++) {
        chance.pick(acts)();
        const { sprites, selected, cursor, preview } = controller.advance(50);
        expect([...selected, ...cursor, ...preview].filter((cell) => !isInMiddle(cell))).toEqual([]);
        const strays = sprites.filter(
          ({ tile, x, y }) => homes.has(tile.id) && (homes.get(tile.id).x !== x || homes.get(tile.id).y !== y),
        );
        expect(strays).toEqual([]);
      }
    },
  );
});
