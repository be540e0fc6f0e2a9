import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { expect, it, onTestFinished, vi } from "vitest";
import { listenToKeys } from "../../examples/playground/input/keys.js";

const game = createGame({ preset: "sameGame", board: "AAB/AAB" });

/** For how many frames the playground shows what these keys do. */
function framesAfter(keys: string[]): number {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("Element", class {});
  onTestFinished(() => vi.unstubAllGlobals());
  const controller = createController(game, game.start(1), { tileSize: 1 });
  listenToKeys({ view: { canvas: {} }, controller, scheme: {}, touch() {} }, new Map(), new AbortController().signal);
  for (const key of keys) page.dispatchEvent(Object.assign(new Event("keydown"), { key }));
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
