// What a mechanic may see and do. Cells and figures are checked here, so that no mechanic can corrupt a game.
import type { Context } from "../../api/context.js";
import { checkCell, checkLayer, formatCell } from "../../board/board.js";
import { footprintOf } from "../../board/footprint.js";
import { canPass, cellAbove, cellsWithin, neighborsOf } from "../../board/geometry.js";
import { pickColor } from "../../board/palette.js";
import { movePieces } from "../../board/ring.js";
import { removeTile, spawnTile, tileOn, updateTile } from "../../board/tiles.js";
import { badArgument, checkInteger } from "../../core/errors.js";
import { copyJson, freezeJson, readJson } from "../../core/json.js";
import type { Cell, Layer } from "../../core/types.js";
import { isLike, kindOf, writtenKindOf } from "../../kernel/contracts/catalog.js";
import { reshuffle } from "../../kernel/deal/arrange.js";
import { changeTile, makeTile } from "../../kernel/kinds/make-tile.js";
import { drawBelow } from "../../kernel/live/chance.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { isMovable } from "../../kernel/live/masks.js";
import { MAX_REASON } from "../../kernel/live/save-limits.js";
import { addMoves } from "../../kernel/turn/endings.js";
import { skipFirstWave } from "../../kernel/turn/foresight.js";
import { addPoints } from "../../kernel/turn/score.js";
import { swapPieces } from "../inputs/swap-pieces.js";
import { isStruck } from "../layers/hits.js";
import { lend } from "../layers/lend.js";
import { queueStrike } from "../layers/strikes.js";
import { memoryOf, remember } from "./memory.js";

const FINE = 0x1000000;

function checkEndReason(reason: unknown): string {
  const fits = typeof reason === "string" && reason.length <= MAX_REASON;
  return fits ? reason : badArgument("reason", `text of at most ${MAX_REASON} characters`, reason);
}

const everyCellOf = ({ grid, rules }: Live): Cell[] => freezeJson(Array.from(rules.cells, (cell) => grid.at(cell)));

/**
 * `cause` is the name of its owner. `spend` is told what the costlier calls are worth, in ordinary ones. A built-in part
 * has none, and gets no copy of a tile or of the list of cells, so it must change neither.
 */
export function createContext(live: Live, cause: string, spend?: (uses: number) => void): Context {
  const { grid, rules } = live;
  const { level, catalog } = rules;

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
  const draw = (bound: number): number => drawBelow(live, checkInteger("bound", bound, 1, 0x100000000));
  const within = (at: Cell, across: number, along: number): Cell[] => {
    const cells = cellsWithin(grid, checkCell("cell", at), across, along);
    spend?.(cells.length >> 4);
    return cells.map((cell) => grid.at(cell));
  };

  return {
    level,
    get goals() {
      return live.saved.goals.map((goal) => ({ ...goal }));
    },
    get movesPlayed() {
      return live.saved.movesPlayed;
    },
    get movesLeft() {
      return live.saved.movesLeft;
    },
    get totalScore() {
      return live.saved.score;
    },
    get wave() {
      return live.turn.wave;
    },
    get state() {
      // A copy, so that a hook that changes it in place cannot reach the caller's state.
      return copyJson(memoryOf(live.saved, cause)) ?? null;
    },
    set state(value) {
      remember(live, cause, readJson(value, "bad-argument", "its state"));
    },

    cells() {
      spend?.(rules.cells.length >> 4);
      const everyCell = live.own(everyCellOf);
      if (rules.masks.length > 0) return everyCell.filter((at) => grid.isOpen(grid.find(at)));
      return spend ? [...everyCell] : everyCell;
    },
    cellsByColor() {
      const { cells } = rules;
      spend?.(cells.length >> 4);
      const lists: Cell[][] = [];
      while (lists.length < level.colors) lists.push([]);
      for (let place = 0; place < cells.length; place++) {
        const cell = cells[place]!;
        const color = grid.hasPiece(cell) ? tileOn(grid, cell)!.color : null;
        if (color !== null) lists[color]?.push(grid.at(cell));
      }
      return lists;
    },
    canPass: (from, to) => canPass(grid, open(from), open(to)),
    neighbors: (at) => neighborsOf(grid, open(at)).map((cell) => grid.at(cell)),
    cellsOf({ tile, at }) {
      const cells = footprintOf(grid, open(at), tile);
      spend?.(cells.length >> 4);
      return cells.map((cell) => grid.at(cell));
    },
    above(at) {
      const cell = cellAbove(grid, open(at));
      return cell === undefined ? undefined : grid.at(cell);
    },
    area: (at, radius) => within(at, checkInteger("radius", radius, 0), radius),
    line(at, axis, radius = 0) {
      if (!["row", "column"].includes(axis)) badArgument("axis", '"row" or "column"', axis);
      checkInteger("radius", radius, 0);
      return axis === "row" ? within(at, Infinity, radius) : within(at, radius, Infinity);
    },
    tileAt(at, layer = "piece") {
      const tile = tileOn(grid, find(at), checkLayer(layer));
      return tile && spend ? lend(tile) : tile;
    },
    kindOf: (tile) => writtenKindOf(catalog, tile),
    isLike: (tile, kind) => isLike(catalog, tile, kind),
    isMovable: (at) => isMovable(live, find(at)),
    isHit: (at) => isStruck(live, find(at)),
    removed: (kind) => live.turn.removedKinds.get(kind) ?? 0,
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
      live.turn.landed = swapPieces(live, find(from), find(to));
    },
    place(at, spec) {
      const tile = makeTile(catalog, spec, () => pickColor(rules.palette, draw(FINE) / FINE));
      if (!footprintOf(grid, open(at), tile).every((cell) => grid.isOpen(cell))) {
        throw new Error(`the ${tile.kind} at ${formatCell(at)} reaches over a hole or the edge`);
      }
      spawnTile(grid, open(at), kindOf(catalog, tile).layer, tile, cause);
    },
    change(at, change, layer = "piece") {
      const cell = filled(at, layer);
      updateTile(grid, cell, layer, changeTile(catalog, tileOn(grid, cell, layer)!, change), cause);
    },
    remove: (at, layer = "piece") => removeTile(grid, open(at), checkLayer(layer), cause),
    hit(cells) {
      queueStrike(live, { cells: cells.map(find), cause, reachesFloor: true }, grid.log?.source ?? -1);
    },
    shuffle() {
      spend?.(1000 + rules.cells.length);
      reshuffle(live);
      skipFirstWave(live);
    },
    score(points, at) {
      addPoints(live, checkInteger("points", points, -1e12, 1e12), at && open(at), cause);
    },
    addMoves(count) {
      addMoves(live, checkInteger("count", count, -1e12, 1e12));
    },
    count(goal, amount = 1, tile) {
      const index = checkInteger("goal", goal, 0, level.goals.length - 1);
      changeGoal(live, index, -checkInteger("amount", amount, -1e9, 1e9), checkInteger("tile.id", tile?.id ?? 0, 0));
    },
    win(reason = cause) {
      live.turn.winReason ??= checkEndReason(reason);
    },
    end(reason = cause) {
      live.turn.endReason ??= checkEndReason(reason);
    },
    lose(reason = cause) {
      live.turn.lossReason ??= checkEndReason(reason);
    },
    emit(name, data) {
      const event = { name, data: readJson(data, "bad-argument", "data") };
      grid.log?.emit("custom", event);
    },
  };
}
