// The page around the PixiJS, Phaser and React examples: all of a game but the drawing of its board.
import { createGame, type Level, presetNames, type Tile } from "tilefall";
import { type Controller, type ControllerFrame, createController, type Layout } from "tilefall/controller";

const HELP = new Map([
  ["swap", "Swap two neighbors to make a match."],
  ["tap", "Tap a group of one color."],
  ["shift", "Drag a row or a column to make a match."],
  ["rotate", "Tap where four tiles meet to turn them."],
  ["drop", "Tap beside the piece to steer, on it to spin, and below it to drop."],
  ["link", "Drag through neighbors of one color."],
  ["path", "Carry a tile around the board to make matches."],
  ["slide", "Slide a tile sideways to make a match."],
]);

const SIGNS = new Map([
  ["plain", ""],
  ["stripedRow", "↔"],
  ["rocketRow", "↔"],
  ["stripedColumn", "↕"],
  ["rocketColumn", "↕"],
  ["wrapped", "+"],
  ["bomb", "+"],
  ["colorBomb", "★"],
  ["disco", "★"],
]);

/** What to write on a tile that is not plain, in place of a picture for each kind. */
export const signOf = ({ kind }: Tile): string => SIGNS.get(kind) ?? kind.charAt(0).toUpperCase();

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function write(id: string, text: string | number): void {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}

function listen(board: HTMLElement, controller: Controller): void {
  function pointOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width } = board.getBoundingClientRect();
    controller.configure({ tileSize: width / controller.layout.width });
    return [clientX - left, clientY - top];
  }

  board.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    // With the capture, a drag carries on past the edge of the board.
    board.setPointerCapture(event.pointerId);
    controller.pointerDown(...pointOf(event));
  };
  board.onpointermove = (event) => {
    if (event.isPrimary) controller.pointerMove(...pointOf(event));
  };
  board.onpointerup = (event) => {
    if (event.isPrimary) controller.pointerUp(...pointOf(event), event.button === 2);
  };
  board.onpointercancel = board.onpointerleave = controller.pointerCancel;
  board.oncontextmenu = (event) => event.preventDefault();
  // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("keydown", (event) => {
    const isForGame = event.target === board || event.target === document.body;
    if (isForGame && controller.keyDown(event)) event.preventDefault();
  });
}

/** Starts the preset that the address names, or else `usual`. Call `nextFrame` once a frame, and draw what it returns. */
export function startGame(usual: Level): { board: HTMLElement; layout: Layout; nextFrame: () => ControllerFrame } {
  const query = new URLSearchParams(location.search);
  const preset = presetNames.find((name) => name === query.get("preset")) ?? usual.preset;
  const game = createGame(preset === usual.preset ? usual : { preset });
  const speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
  const controller = createController(game, game.start(query.get("seed") ?? Date.now()), { tileSize: 50, speed });
  const { layout } = controller;

  const [board, menu] = [byId("board"), byId("preset") as HTMLSelectElement];
  board.style.setProperty("--aspect", String(layout.width / layout.height));
  listen(board, controller);
  menu.append(...presetNames.map((name) => new Option(name, name, false, name === preset)));
  menu.onchange = () => (location.search = `preset=${menu.value}`);
  byId("restart").onclick = () => {
    controller.reset(game.start(Date.now()));
    board.focus();
  };

  const { input, target } = game.level;
  const help = `${HELP.get(input) ?? ""}${target === null ? "" : ` Score ${target} to win.`}`;
  let last = performance.now();

  function nextFrame(): ControllerFrame {
    const now = performance.now();
    // A hidden tab gets no frames, and a clock should not catch up on that time.
    const frame = controller.advance(controller.state.clock ? Math.min(now - last, 250) : now - last);
    const { score, movesLeft, movesPlayed, status } = frame.tally;
    last = now;
    write("score", score);
    write("moves", movesLeft ?? movesPlayed);
    write("status", status === "playing" ? help : status === "won" ? "You win!" : "Game over. Try again?");
    return frame;
  }

  return { board, layout, nextFrame };
}
