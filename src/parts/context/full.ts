// All that a hook may see and do. Cells and figures are checked here, so that no mechanic can corrupt a game.
import type { Context } from "../../api/context.js";
import { checkCell, checkLayer, formatCell } from "../../board/board.js";
import { footprintOf, keepWhole } from "../../board/footprint.js";
import { canPass, cellAbove, neighborsOf } from "../../board/geometry.js";
import { pickColor } from "../../board/palette.js";
import { movePieces } from "../../board/ring.js";
import { removeTile, spawnTile } from "../../board/tiles.js";
import { badArgument, checkInteger } from "../../core/errors.js";
import { copyJson, readJson } from "../../core/json.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import { reshuffle } from "../../kernel/deal/reshuffle.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { MAX_REASON } from "../../kernel/live/save-limits.js";
import { joinReasons } from "../../kernel/live/turn-state.js";
import { addMoves } from "../../kernel/turn/endings.js";
import { skipFirstWave } from "../../kernel/turn/foresight.js";
import { addPoints } from "../../kernel/turn/score.js";
import { swapPieces } from "../inputs/swap-pieces.js";
import { makeTile } from "../layers/make-tile.js";
import { queueStrike } from "../layers/strikes.js";
import { cellReaders, createBasicContext, type BasicContext, type Spend } from "./basic.js";
import { memoryOf, remember } from "./memory.js";

/** A hook draws only whole numbers, so a fraction is one of this many steps. */
const DRAW_STEPS = 0x1000000;

function checkEndReason(reason: unknown): string {
  const fits = typeof reason === "string" && reason.length <= MAX_REASON;
  return fits ? reason : badArgument("reason", `text of at most ${MAX_REASON} characters`, reason);
}

/** What the whole context has beside the basic one. */
function restOfContext(
  live: Live,
  cause: string,
  basic: BasicContext,
  spend?: Spend,
): Omit<Context, keyof BasicContext> {
  const { grid, rules } = live;
  const { level, catalog } = rules;
  const { find, open, filled } = cellReaders(grid);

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

    canPass: (from, to) => canPass(grid, open(from), open(to)),
    neighbors: (at) => neighborsOf(grid, open(at)).map((cell) => grid.at(cell)),
    cellsOf({ tile, at }) {
      const cells = footprintOf(grid, open(at), tile);
      spend?.(cells.length >> 4);
      return cells.map((cell) => grid.at(cell));
    },
    above(at) {
      const cell = cellAbove(grid, open(at));
      return cell !== undefined && grid.isOpen(cell) ? grid.at(cell) : undefined;
    },
    removed: (kind) => live.turn.removedKinds.get(kind) ?? 0,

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
      keepWhole(grid, from, to);
      grid.log?.nextStep();
      movePieces(grid, from, to, cause, (index) =>
        moves[index]!.path?.map((leg) => leg.map((at) => checkCell("path", at))),
      );
    },
    swap(from, to) {
      if (filled(from, "piece") === filled(to, "piece")) throw new Error("it swapped a cell with itself");
      keepWhole(grid, [find(from), find(to)], [find(to), find(from)]);
      grid.log?.nextStep();
      live.turn.landed = swapPieces(live, find(from), find(to));
    },
    place(at, spec) {
      const tile = makeTile(catalog, spec, () => pickColor(rules.palette, basic.draw(DRAW_STEPS) / DRAW_STEPS));
      if (!footprintOf(grid, open(at), tile).every((cell) => grid.isOpen(cell))) {
        throw new Error(`the ${tile.kind} at ${formatCell(at)} reaches over a hole or the edge`);
      }
      spawnTile(grid, open(at), kindOf(catalog, tile).layer, tile, cause);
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
      live.turn.ends = joinReasons(live.turn.ends, [checkEndReason(reason)]);
    },
    lose(reason = cause) {
      live.turn.losses = joinReasons(live.turn.losses, [checkEndReason(reason)]);
    },
    emit(name, data) {
      const event = { name, data: readJson(data, "bad-argument", "data") };
      grid.log?.emit("custom", event);
    },
  };
}

export function createContext(live: Live, cause: string, spend?: Spend): Context {
  const basic = createBasicContext(live, cause, spend);
  // Not a spread, which would turn the getters into their present values.
  return Object.assign(restOfContext(live, cause, basic, spend), basic);
}
