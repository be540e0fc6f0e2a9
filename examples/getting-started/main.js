import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { record, verify } from "tilefall/replay";
import { level, seed } from "./level.js";

const TILE = 60;
const game = createGame(level);
const controller = createController(game, game.start(seed), { tileSize: TILE });

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");

// Positions and sizes are in tiles.
function square({ x, y }, size, color) {
  pen.fillStyle = color;
  pen.fillRect((x + 0.5 - size / 2) * TILE, (y + 0.5 - size / 2) * TILE, size * TILE, size * TILE);
}

function draw({ view, sprites, hand, landing, selected, cursor, tally }) {
  // The view is the part of the board to show. Below it, some games have a tray of pieces to play.
  // Sizing a canvas also wipes it.
  canvas.width = view.width * TILE;
  canvas.height = (view.height + (controller.layout.tray?.height ?? 0)) * TILE;
  pen.translate(-view.x * TILE, -view.y * TILE);
  for (const { tile, layer, x, y, scale, alpha } of [...sprites, ...hand]) {
    const color =
      tile.color === null ? `rgb(255 255 255 / ${alpha / 2})` : `hsl(${tile.color * 137} 85% 60% / ${alpha})`;
    square({ x, y }, (layer === "piece" ? 0.75 : 1) * scale, color);
  }
  for (const ghost of landing) square(ghost, 0.4, "gray");
  for (const cell of [...selected, ...cursor]) square(controller.layout.place(cell), 0.25, "white");

  const goals = tally.goals.map(({ kind, left }) => `${left} ${kind} to clear`);
  const ending = tally.status === "won" ? "You win!" : "Game over";
  const progress = tally.status === "playing" ? [`${tally.movesLeft} moves left`, ...goals] : [ending];
  document.querySelector("#status").textContent = [`Score ${tally.score}`, ...progress].join(" · ");
}

attach(controller, canvas, { onFrame: draw });

const replayText = () => JSON.stringify(record(game, seed, controller.moves));
function save() {
  try {
    localStorage.setItem("replay", replayText());
  } catch (error) {
    console.warn("Storage is full or blocked, so the game is not saved.", error);
  }
}
controller.configure({
  onTurn(move, { events }) {
    // There are 60 ticks a second, and in most of them nothing happens.
    if (events.length > 0) save();
  },
});

document.querySelector("#again").onclick = () => {
  controller.reset(game.start(seed));
  save();
};

try {
  const saved = JSON.parse(localStorage.getItem("replay"));
  const verdict = verify(game, seed, saved);
  if (verdict.ok) controller.reset(verdict.state, saved.moves);
} catch (error) {
  console.warn("The save cannot be read, so this is a new game.", error);
}

document.querySelector("#download").onclick = () => {
  const href = `data:application/json,${encodeURIComponent(replayText())}`;
  Object.assign(document.createElement("a"), { href, download: "replay.json" }).click();
};
