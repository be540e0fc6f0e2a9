// Runs in a blank page. `start` attaches a game to a new canvas, and keeps what the tests ask about in globals.
import { createGame } from "../../../src/index.js";
import { createController } from "../../../src/controller/index.js";
import { attach } from "../../../src/dom/index.js";

function start(level, style, options, { runsUnseen } = {}) {
  const game = createGame(level);
  const controller = createController(game, game.start(0), { tileSize: 50 });
  Object.assign(controller, { runsUnseen });
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const height = controller.view.height + (controller.layout.tray?.height ?? 0);
  Object.assign(canvas, { width: controller.view.width * 50, height: height * 50, style });
  const [page, drawn] = [document.body.innerHTML, []];
  const detach = attach(controller, canvas, { onFrame: (frame) => drawn.push(frame), ...options });
  Object.assign(window, { controller, canvas, page, drawn, detach });
}

/** Waits for a number of the browser's frames. */
async function framesPass(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

const made = () => window.controller.moves.filter(({ type }) => type !== "tick");

const said = () => document.querySelector("[aria-live]").textContent;

Object.assign(window, { attach, start, framesPass, made, said });
