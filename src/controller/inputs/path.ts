import { tileAt } from "../../board/board.js";
import { pointOf, tilingOf, type Point } from "../../board/plane.js";
import { inDrawingOrder, restingSprites, type Sprite } from "../../board/sprites.js";
import { lastOf } from "../../core/built-ins.js";
import { clamp } from "../../core/numbers.js";
import type { Cell } from "../../core/types.js";
import { extendPath } from "../../gestures/trail.js";
import { neighbors } from "../../reducers/neighbors.js";
import { viewOf } from "../../timeline/view.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { isInPresentScene, sceneOf } from "../scene.js";
import { distance, trailGesture, type Trail } from "./trail.js";

const LIFTED_SCALE = 1.2;
/** How far the pointer goes, in tiles, while the piece that it has met slides into the cell behind. */
const MAKING_WAY = 0.3;

/** The piece follows the pointer, and those that it meets step into its place. */
export function pathGesture(playfield: Playfield): Gesture {
  const tiling = tilingOf(playfield.state.board);
  const placeOf = (cell: Cell): Point => pointOf(cell, tiling);
  /** Where the pointer holds the piece, and how far it has gone since the path last grew. */
  let grip: { at: Point; gone: number } | undefined;

  const stepTo = (trail: Trail, cell: Cell): Trail =>
    isInPresentScene(playfield, cell) ? extendPath(playfield.state.board, trail, cell) : trail;

  function extend(trail: Trail, cell: Cell): Trail {
    grip = undefined;
    return stepTo(trail, cell);
  }

  /**
   * The trail with one more step toward a point, if a step is open. So the piece goes around corners, and follows the
   * edge when the pointer is off the board.
   */
  function stepToward(trail: Trail, point: Point): Trail | undefined {
    const { board } = playfield.state;
    const away = (cell: Cell): number => distance(placeOf(cell), point);
    const last = lastOf(trail)!;
    const nearer = neighbors(board, last).filter((cell) => away(cell) < away(last));
    return nearer
      .sort((a, b) => away(a) - away(b))
      .map((cell) => stepTo(trail, cell))
      .find((next) => next !== trail);
  }

  function follow(before: Trail, from: Point, to: Point): Trail {
    let trail = before;
    for (let next = stepToward(trail, to); next; next = stepToward(trail, to)) trail = next;
    const { x, y, width, height } = viewOf(playfield.state.board, sceneOf(playfield));
    const at = { x: clamp(to.x, x, x + width - 1), y: clamp(to.y, y, y + height - 1) };
    const gone = distance(from, to);
    const past =
      trail.length > before.length
        ? Math.max(0.5 - distance(to, placeOf(lastOf(trail)!)), gone - 0.5)
        : (grip?.gone ?? 0) + gone;
    grip = { at, gone: trail.length < before.length ? MAKING_WAY : past };
    return trail;
  }

  function spritesOf(trail: Trail): Sprite[] {
    const { board } = playfield.state;
    const keyOf = ({ col, row }: Cell): string => `${col},${row}`;
    const carried = tileAt(board, trail[0]!)!.id;
    // In a paced game a cell may have been emptied since the path went through it.
    const idIn = new Map(trail.map((cell) => [keyOf(cell), tileAt(board, cell)?.id ?? 0]));
    const places = new Map([[carried, grip?.at ?? placeOf(lastOf(trail)!)]]);
    trail.slice(1).forEach((cell, step) => {
      const id = idIn.get(keyOf(cell))!;
      const [from, to] = [placeOf(cell), placeOf(trail[step]!)];
      const share = grip && step === trail.length - 2 ? clamp(grip.gone / MAKING_WAY) : 1;
      idIn.set(keyOf(trail[step]!), id);
      places.set(id, { x: to.x + (from.x - to.x) * (1 - share), y: to.y + (from.y - to.y) * (1 - share) });
    });
    const sprites = restingSprites(board).map((sprite) => ({
      ...sprite,
      ...places.get(sprite.tile.id),
      ...(sprite.tile.id === carried && { scale: LIFTED_SCALE }),
    }));
    return inDrawingOrder(sprites);
  }

  function finish(cells: Trail): void {
    const sprites = spritesOf(cells);
    if (cells.length > 1) playfield.play({ type: "path", cells }, sprites);
    else playfield.putBack(sprites);
  }

  const gesture = trailGesture(playfield, { extend, follow, finish, stepsByArrows: tiling === "square" });
  return {
    ...gesture,
    needed: () => gesture.selected().slice(0, 1),
    rise(lift, rows) {
      gesture.rise?.(lift, rows);
      grip &&= { ...grip, at: { ...grip.at, y: grip.at.y - rows } };
    },
    sprites() {
      const trail = gesture.selected();
      return trail.length > 0 ? spritesOf(trail) : undefined;
    },
  };
}
