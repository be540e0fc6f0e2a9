import { createGame, presetNames, tileAt } from "tilefall";
import { createController } from "tilefall/controller";
import { record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { PACE, swap } from "../support/pace.js";
import { cells, resign, shift } from "../support/words.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const FRAME = 1000 / 60;
const BOARD = ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"];
const written = (fields = {}, options = {}) =>
  open({ preset: "matchThree", board: BOARD, refill: false, mustMatch: false, pace: PACE, ...fields }, options);

function frames(controller, count) {
  return Array.from({ length: count }, () => controller.advance(FRAME));
}

/** The farthest that a sprite which can be seen goes from one frame to the next. */
function longestLeap(shown) {
  const leaps = shown.slice(1).flatMap(({ sprites }, place) =>
    sprites.flatMap(({ tile, x, y, alpha }) => {
      const before = shown[place].sprites.filter((sprite) => sprite.tile.id === tile.id);
      return before.length > 0 && alpha > 0.7
        ? Math.min(...before.map((last) => Math.hypot(x - last.x, y - last.y)))
        : [];
    }),
  );
  return leaps.reduce((most, leap) => Math.max(most, leap), 0);
}

const spriteIn = ({ sprites }, { id }) => sprites.find(({ tile }) => tile.id === id);

describe("a player who hurries", () => {
  const presets = presetNames.filter((preset) => createGame({ preset }).level.input !== "drop");

  it.each(presets)("sees %s with no jumps, every event once, and no lag", (preset) => {
    const told = [];
    const onTurn = (_, turn) => told.push(...turn.events);
    const { game, controller } = open({ preset, pace: true, whenStuck: "end" }, { onTurn });
    const { percent, pick } = chanceOf(1);
    const shown = [controller.advance(0)];
    for (let count = 0; count < 150 || controller.state.isMoving; count++) {
      const move = count < 150 && percent(8) && pick(game.legalMoves(controller.state));
      if (move) controller.play(move);
      shown.push(controller.advance(FRAME));
    }
    // A row that a move brings takes no time of the rules'.
    shown.push(...frames(controller, preset === "panels" ? 30 : 2));
    expect(longestLeap(shown)).toBeLessThan(1);
    expect(shown.at(-1).busy).toBe(false);
    expectBoardShown(controller, shown.at(-1));
    const heard = shown.flatMap(({ events }) => events);
    expect([heard.length, new Set([...heard, ...told]).size]).toEqual([told.length, told.length]);
    const scores = shown.map(({ tally }) => tally.score);
    expect([scores.at(-1), scores]).toEqual([controller.state.score, scores.toSorted((a, b) => a - b)]);
    expect(record(game, "controller", controller.moves).score).toBe(controller.state.score);
  });

  it("has a swipe taken while tiles move, and counted at once", () => {
    const { controller, drag } = written();
    drag(at(2, 2), at(2, 3));
    frames(controller, 5);
    drag(at(6, 2), at(6, 3));
    expect(controller.advance(FRAME)).toMatchObject({ busy: true, tally: { movesPlayed: 2 } });
  });

  it("sees a long path in the time of one move", () => {
    const { controller } = open({ preset: "orbs", pace: true });
    const path = cells("00 10 20 30 40 50 51 41 31 21 11 01 02 12 22 32 42 52 53 43 33 23 13 03 04 14 24 34 44 54");
    const carried = tileAt(controller.state.board, path[0]);
    const first = controller.advance(0);
    controller.play({ type: "path", cells: path });
    const shown = [first, ...frames(controller, 10)];
    expect(longestLeap(shown)).toBeLessThan(1);
    expect(spriteIn(shown.at(-1), carried)).toMatchObject({ x: expect.closeTo(5), y: expect.closeTo(4) });
  });
});

describe("the pictures of a cascade", () => {
  it("keep to its ticks: the swap, then the clearing, then the fall", () => {
    const { controller } = written();
    const [cleared, above] = [at(0, 3), at(0, 2)].map((cell) => tileAt(controller.state.board, cell));
    controller.play(swap("22 23"));
    const shown = [controller.advance(0), ...frames(controller, 35)];
    const [held, falls] = [PACE.move + PACE.clear, PACE.move + PACE.clear + PACE.hover];
    expect(spriteIn(shown[PACE.move], cleared).scale).toBeCloseTo(1);
    expect([spriteIn(shown[held - 2], cleared).scale < 1, spriteIn(shown[held + 1], cleared)]).toEqual([
      true,
      undefined,
    ]);
    expect([falls, falls + PACE.fall].map((tick) => spriteIn(shown[tick], above).y)).toEqual([2, expect.closeTo(3)]);
  });

  it("are the same for one long frame as for many short ones", () => {
    const [slow, quick] = [written({}, { catchUpMs: 500 }).controller, written().controller];
    for (const controller of [slow, quick]) controller.play(swap("22 23"));
    const ys = ({ sprites }) => sprites.map(({ y }) => Math.round(100 * y));
    expect(ys(slow.advance(30 * FRAME))).toEqual(ys(frames(quick, 30).at(-1)));
  });

  it("stop with a pause, and are skipped at speed 0 while the rules keep their time", () => {
    const { controller } = written();
    controller.play(swap("22 23"));
    const before = frames(controller, 5).at(-1);
    controller.paused = true;
    expect(controller.advance(1000).sprites).toEqual(before.sprites);

    const still = written({}, { speed: 0, waitForWaves: true }).controller;
    still.play(swap("22 23"));
    expectBoardShown(still, still.advance(0));
    expect(toRest(still, FRAME).ms).toBeCloseTo(33 * FRAME);
  });

  it("play to their end when the player resigns", () => {
    const { controller } = written();
    const first = controller.advance(0);
    controller.play(swap("22 23"));
    controller.play(resign);
    const shown = [first, ...frames(controller, 35)];
    expect([shown[20].tally.status, shown.at(-1).tally.status, longestLeap(shown) < 0.5]).toEqual([
      "playing",
      "over",
      true,
    ]);
  });

  it("go on from a state that was saved in their midst", () => {
    const { game, controller } = written();
    controller.play(swap("22 23"));
    const resumed = createController(game, controller.state, { tileSize: TILE });
    expect(resumed.busy).toBe(true);
    expectBoardShown(resumed, toRest(resumed));
  });
});

describe("a tick", () => {
  it("leaves a selection alone, unless it takes the piece away", () => {
    for (const [cell, kept] of [
      [at(5, 0), [at(5, 0)]],
      [at(0, 0), []],
    ]) {
      const { controller, click } = written();
      controller.play(swap("22 23"));
      click(cell);
      expect(toRest(controller).selected).toEqual(kept);
    }
  });

  it("cancels no swipe, although other tiles come into its cells", () => {
    const { controller, hold, center } = written();
    controller.play(swap("22 23"));
    hold(at(0, 1));
    toRest(controller);
    controller.pointerMove(...center(at(1, 1)));
    expect(controller.moves.at(-1)).toEqual(swap("01 11"));
  });

  it("cancels no drag, under which other tiles go on falling", () => {
    const { controller, hold, center } = written({ input: "shift" });
    const falling = tileAt(controller.state.board, at(0, 2));
    controller.play(shift("column", 2, 1));
    hold(at(4, 0), at(4, 1));
    const shown = frames(controller, 40);
    expect([longestLeap(shown) < 0.5, spriteIn(shown.at(-1), falling).y]).toEqual([true, 3]);
    controller.pointerUp(...center(at(4, 1)));
    expect(controller.moves.at(-1)).toEqual(shift("column", 4, 1));
  });

  it("lets tiles glide as they fall out of a dragged line, and shows none more than twice", () => {
    for (const [wait, from, to] of [
      [12, [25, 25], [125, 25]],
      [0, [125, 125], [105, 125]],
    ]) {
      const game = createGame({ preset: "dragMatch", pace: true });
      const controller = createController(game, game.start(0), { tileSize: TILE });
      controller.play(game.hint(controller.state));
      frames(controller, wait);
      controller.pointerDown(...from);
      controller.pointerMove(...to);
      const shown = frames(controller, 60);
      expect(longestLeap(shown)).toBeLessThan(1);
      for (const { sprites } of shown) expect(new Set(sprites.map(({ key }) => key)).size).toBe(sprites.length);
    }
  });

  it("lets a carried piece glide home if it has to fall, and keeps a path that only crosses a fall", () => {
    const carry = (...trail) => {
      const { controller, hold } = written({ input: "path" });
      controller.play({ type: "path", cells: cells("22 23") });
      frames(controller, PACE.move);
      hold(...trail);
      return frames(controller, 40);
    };
    const fallen = carry(at(2, 0), at(3, 0));
    expect([fallen.at(-1).selected, longestLeap(fallen) < 0.6]).toEqual([[], true]);
    expect(carry(at(3, 0), at(2, 0)).at(-1).selected).toEqual(cells("30 20"));
  });
});

describe("a stack that rises with time", () => {
  const rising = () => open({ preset: "panels", pace: true, rise: { ticks: 100 } });

  it("creeps up through the entry of each row", () => {
    const { controller } = rising();
    const piece = tileAt(controller.state.board, at(0, 11));
    const shown = frames(controller, 250);
    expect([shown[49].creep, spriteIn(shown[49], piece).y, spriteIn(shown[249], piece).y]).toEqual([0.5, 10.5, 8.5]);
    expect(longestLeap(shown)).toBeLessThan(0.03);
  });

  it("glides up for R", () => {
    const { controller, keys } = rising();
    const piece = tileAt(controller.state.board, at(0, 11));
    const shown = frames(controller, 30);
    keys("r");
    shown.push(...frames(controller, 20));
    expect([longestLeap(shown) < 0.15, spriteIn(shown.at(-1), piece).y]).toEqual([true, expect.closeTo(9.8)]);
  });

  it("glides for the R that tops it out, too", () => {
    const { controller, keys } = rising();
    const shown = [];
    while (controller.state.status === "playing") {
      keys("r");
      shown.push(...frames(controller, 15));
    }
    expect([controller.state.reason, longestLeap(shown) < 0.15]).toEqual(["topped-out", true]);
  });

  it.each([
    ["slide", ({ click }) => click(at(0, 10.1)), [at(0, 10)]],
    ["swap", ({ click }) => click(at(0, 10.1)), [at(0, 10)]],
    ["path", ({ hold }) => hold(at(0, 10.1), at(1, 10.1)), [at(0, 10), at(1, 10)]],
    ["shift", ({ hold }) => hold(at(0, 10.1), at(0.4, 10.1)), []],
  ])("takes along what a %s has picked", (input, pick, selected) => {
    const opened = open({ preset: "panels", input, pace: true, rise: { ticks: 100 } });
    frames(opened.controller, 90);
    pick(opened);
    const shown = frames(opened.controller, 20);
    expect([shown.at(-1).selected, longestLeap(shown) < 0.03]).toEqual([selected, true]);
  });

  it("is aimed at where it is drawn, and takes the pointer and the cursor along", () => {
    const { controller, hold, center, keys } = rising();
    frames(controller, 90);
    hold(at(0, 10.1));
    frames(controller, 20);
    controller.pointerMove(...center(at(1, 10.1)));
    expect(controller.moves.at(-1)).toMatchObject({ type: "swap", from: at(0, 10) });
    keys("ArrowRight");
    const [{ row }] = controller.advance(0).cursor;
    expect(frames(controller, 200).at(-1).cursor[0].row).toBeLessThan(row);
  });
});
