// What a mechanic may see and do. Cells and figures are checked here, so that no mechanic can corrupt a game.
import { checkCell, checkLayer, formatCell } from "../core/board.js";
import { checkInteger } from "../core/errors.js";
import { copyJson, readJson } from "../core/json.js";
import { NOWHERE } from "../core/keys.js";
import { movePieces } from "../core/ring.js";
import { neighborsOf, removeTile, spawnTile, tileOn, updateTile } from "../core/tiles.js";
import type { Cell, Layer } from "../core/types.js";
import { reshuffle } from "./arrange.js";
import { addMoves } from "./endings.js";
import { isStruck } from "./hit.js";
import { lend } from "./hooks.js";
import { swapPieces } from "./inputs/swap.js";
import type { Live } from "./live.js";
import type { Context, Mechanic } from "./mechanic.js";
import { pickColor } from "./palette.js";
import { kindOf } from "./rules.js";
import { addPoints } from "./score.js";
import { changeTile, makeTile } from "./make-tile.js";
import { shiftWave } from "./waves.js";

const FINE = 0x1000000;

export function createContext(live: Live, owner: Mechanic): Context {
  const { grid, rules } = live;
  const { level, catalog } = rules;
  const cause = owner.name;
  const everyCell = Array.from(rules.cells, (cell) => Object.freeze(grid.at(cell)));

  const spend = (calls: number): void => {
    if ((live.budget -= calls) < 0) throw new Error("it loops, or uses its context outside its hook");
  };
  const find = (at: Cell): number => grid.find(checkCell("cell", at));
  const open = (at: Cell): number => {
    const cell = find(at);
    if (grid.isOpen(cell)) return cell;
    throw new Error(`${formatCell(at)} is a hole or off the board`);
  };
  const filled = (at: Cell, layer: Layer): number => {
    const cell = open(at);
    if (tileOn(grid, cell, checkLayer(layer))) return cell;
    throw new Error(`${formatCell(at)} has no ${layer}`);
  };
  const draw = (bound: number): number => live.chance(checkInteger("bound", bound, 1, 0x100000000));

  const context: Context = {
    level,
    get goals() {
      return live.goals.map((goal) => ({ ...goal }));
    },
    get movesPlayed() {
      return live.movesPlayed;
    },
    get state() {
      // A copy, so that a hook that changes it in place cannot reach the caller's state.
      const stored = Object.hasOwn(live.memory, owner.name) ? live.memory[owner.name] : null;
      return copyJson(stored) ?? null;
    },
    set state(value) {
      live.memory = { ...live.memory, [owner.name]: readJson(value, "bad-argument", "its state") };
    },

    cells() {
      spend(rules.cells.length >> 4);
      return live.piece === NOWHERE ? [...everyCell] : everyCell.filter((at) => grid.isOpen(grid.find(at)));
    },
    neighbors: (at) => neighborsOf(grid, open(at)).map((cell) => grid.at(cell)),
    tileAt(at, layer = "piece") {
      const tile = tileOn(grid, find(at), checkLayer(layer));
      return tile && lend(tile);
    },
    kindOf: (tile) => kindOf(catalog, tile),
    isMovable: (at) => grid.canMove(find(at)),
    isHit: (at) => isStruck(live, find(at)),
    removed: (kind) => live.removedKinds.get(kind) ?? 0,
    draw,

    move(moves) {
      const from = moves.map((move) => filled(move.from, "piece"));
      const to = moves.map((move) => open(move.to));
      const left = new Set(from);
      if (
        left.size < from.length ||
        new Set(to).size < to.length ||
        to.some((cell) => grid.hasPiece(cell) && !left.has(cell))
      ) {
        throw new Error("its moves share a cell");
      }
      grid.log?.nextStep();
      movePieces(grid, from, to, cause, (index) =>
        moves[index]!.path?.map((leg) => leg.map((at) => checkCell("path", at))),
      );
    },
    swap(from, to) {
      if (filled(from, "piece") === filled(to, "piece")) throw new Error("it swapped a cell with itself");
      grid.log?.nextStep();
      swapPieces(live, find(from), find(to));
    },
    place(at, { color, ...spec }) {
      const tile = makeTile(catalog, spec, () =>
        color === undefined
          ? pickColor(rules.palette, draw(FINE) / FINE)
          : checkInteger("color", color, 0, level.colors - 1),
      );
      spawnTile(grid, open(at), kindOf(catalog, tile).layer, tile, cause);
    },
    change(at, change, layer = "piece") {
      const cell = filled(at, layer);
      updateTile(grid, cell, layer, changeTile(catalog, level.colors, tileOn(grid, cell, layer)!, change), cause);
    },
    remove: (at, layer = "piece") => removeTile(grid, open(at), checkLayer(layer), cause),
    hit(cells) {
      live.pending.push({ cells: cells.map(find), cause, blast: true, source: grid.log?.source ?? -1 });
    },
    shuffle() {
      spend(1000 + rules.cells.length);
      reshuffle(live);
      // What falls into a match after this cannot be foreseen, so it must not be wave 1.
      if (live.wave === 0) shiftWave(live, 1);
    },
    score(points, at) {
      addPoints(live, checkInteger("points", points, -1e12, 1e12), at && open(at), cause);
    },
    addMoves(count) {
      addMoves(live, checkInteger("count", count, -1e12, 1e12));
    },
    lose(reason = cause) {
      live.doom ??= reason;
    },
    emit(name, data) {
      const event = { name, data: readJson(data, "bad-argument", "data") };
      grid.log?.emit("custom", event);
    },
  };
  // Every use counts against the hook's budget, so that any loop that waits on the game ends.
  return new Proxy(context, {
    get(target, name) {
      spend(1);
      return Reflect.get(target, name) as unknown;
    },
  });
}
