import type { Move } from "../api/moves.js";
import { isPaused, type State, type Turn } from "../api/state.js";
import { tileAt } from "../board/board.js";
import { rectangle, tilingOf, type Point } from "../board/plane.js";
import { restingSprite, type Sprite } from "../board/sprites.js";
import { sameJson } from "../core/json.js";
import type { Board, Cell } from "../core/types.js";
import type { Landing } from "../parts/pieces/landing.js";
import { aimsAtQuads, CURSOR_REPEATS, type Gesture, type RepeatRate, type Keystroke } from "./gesture.js";
import { isIncidental } from "./incidental.js";
import { boosterGesture } from "./inputs/booster.js";
import { gestureOf } from "./inputs/index.js";
import { cacheLast } from "./inputs/cache-last.js";
import { ARROW_STEPS } from "./bindings.js";
import { rowsRisenIn } from "./paced/creep.js";
import { fitInScene, sceneOf } from "./scene.js";
import {
  cellCenteredAt,
  cellPointedAt,
  isBehind,
  isOpenToKeys,
  isOpenToPointer,
  isPieceUnseen,
  withoutCreep,
  type Playfield,
} from "./playfield.js";
import { isPaced } from "./time.js";
import type { Pieces } from "./tray.js";
import type { Control, ControllerFrame } from "./types.js";

type Marks = Pick<ControllerFrame, "selected" | "cursor" | "preview" | "slot" | "landing" | "guide">;

/** Feeds the pointer and the keys to the gesture of the level's input or of a booster, and keeps the cursor. */
export class GestureRouter {
  gesture: Gesture;
  /** The booster whose cells are being picked. */
  aiming: string | null = null;
  private readonly ownGesture: Gesture;
  private readonly previewOf: (move: Move) => Cell[];
  private cursor: Cell = { col: 0, row: 0 };
  private isUsingKeys = false;
  /** Where the pointer is, in pixels. */
  private pointer: Point | undefined;
  private press: { at: Cell; x: number; y: number; dragged: boolean } | undefined;

  constructor(private readonly playfield: Playfield) {
    this.gesture = this.ownGesture = gestureOf(playfield);
    this.previewOf = cacheLast(playfield, (move) => playfield.game.preview(playfield.state, move));
  }

  /** The top-left cell under the cursor. */
  get at(): Cell {
    return this.inScene(this.cursor);
  }

  /** Where the tiles of the player's next move would land. A falling piece stays on its way while a booster is aimed. */
  get landing(): readonly Landing[] {
    return (this.playfield.state.piece ? this.ownGesture : this.gesture).landing?.() ?? [];
  }

  /** Shows the cursor at a cell, or as near to the cell as the scene allows. */
  pointAt(cell: Cell): void {
    [this.cursor, this.isUsingKeys] = [this.inScene(cell), true];
  }

  down(x: number, y: number): void {
    const at = this.targetOf({ x, y });
    if (this.isUsingKeys || this.press?.dragged) this.letGo();
    this.isUsingKeys = false;
    if (this.isInPlay() && isOpenToKeys(this.playfield) && this.gesture.grab?.(this.inTiles({ x, y }))) {
      this.press = { at: at ?? this.cursor, x, y, dragged: true };
      return;
    }
    this.press =
      at && this.isInPlay() && isOpenToPointer(this.playfield, at) ? { at, x, y, dragged: false } : undefined;
    this.cursor = this.press?.at ?? this.cursor;
  }

  move(x: number, y: number): void {
    const { press, playfield } = this;
    const over = this.targetOf({ x, y });
    this.pointer = { x, y };
    this.gesture.hover?.(this.inTiles({ x, y }));
    if (!press) return;
    const { tileSize } = playfield;
    const pull = { at: press.at, over, x, y: withoutCreep(playfield, y), dx: x - press.x, dy: y - press.y, tileSize };
    const phase = this.gesture.pull?.(pull);
    if (phase === "dragging") press.dragged = true;
    if (phase === "done") this.press = undefined;
  }

  up(x: number, y: number, secondary: boolean): void {
    this.move(x, y);
    const { press, gesture } = this;
    // A finger that has lifted hovers over nothing.
    this.press = this.pointer = undefined;
    if (press?.dragged) gesture.release?.();
    else if (press && sameJson(this.targetOf({ x, y }), press.at)) {
      const under = aimsAtQuads(gesture) ? cellCenteredAt(this.playfield, { x, y }) : press.at;
      if (secondary || !under || !gesture.fire?.(under)) gesture.click?.(press.at, secondary);
    }
    gesture.hover?.(undefined);
  }

  /** The pointer has gone. A drag ends, but what was picked by a click stays picked. */
  leave(): void {
    if (this.press?.dragged) this.letGo();
    this.press = this.pointer = undefined;
    this.gesture.hover?.(undefined);
  }

  /** How a key repeats while it is held. Holding one steers and moves the cursor, but never makes move after move. */
  rateOf(control: Control): RepeatRate | undefined {
    return (this.gesture.repeats ?? CURSOR_REPEATS)[control];
  }

  /** Returns whether the key is one of the game's. */
  key(
    control: Control,
    { secondary = false, isRepeat = false }: Partial<Pick<Keystroke, "secondary" | "isRepeat">> = {},
  ): boolean {
    const { playfield, gesture, at } = this;
    if (control === "cancel") this.aim(null);
    if (!this.isInPlay()) return false;
    const way = ARROW_STEPS[control];
    const isOwn = way !== undefined || control === "confirm";
    if (isRepeat && !this.rateOf(control)) return isOwn;
    if (isOwn && this.press?.dragged) this.letGo();
    this.isUsingKeys ||= isOwn;
    const isOpen = isOpenToKeys(playfield, this.span.width > 0 ? at : undefined);
    if (isOpen && gesture.key?.({ control, way, secondary, isRepeat, cursor: this.cellsFrom(at) })) return true;
    if (control === "raise" && playfield.state.rise) {
      playfield.play({ type: "raise" });
      return true;
    }
    if (way) this.cursor = this.inScene({ col: at.col + way.col, row: at.row + way.row });
    else if (isOwn && isOpen) gesture.click?.(at, secondary);
    return isOwn;
  }

  /** Has the player pick the cells of a booster. `null` goes back to the level's input. */
  aim(booster: string | null): void {
    const gesture = booster === null ? this.ownGesture : boosterGesture(this.playfield, booster);
    this.letGo();
    [this.aiming, this.gesture] = [booster, gesture];
  }

  /**
   * Hears of each move, however it was made, and drops a selection that the move has outdated. After a move that
   * `wasMadeEarlier`, such as a kept one, the selection is for the next move, and stays.
   */
  notice(move: Move, before: State, { ok, state, events }: Turn, wasMadeEarlier = false): void {
    const goesOn = state.status === "playing";
    if (state.scene !== before.scene) {
      this.followScene(before);
    } else if (goesOn && (wasMadeEarlier || (ok && isPaced(state) && move.type === "tick"))) {
      if (state.board !== before.board) this.followPieces(before.board, state.board, rowsRisenIn(events, state.board));
    } else if (!ok) {
      if (events.length > 0) this.dropSelection();
    } else {
      // A mechanic's tick may take away the very tiles that are picked.
      const isUndisturbed = state.piece !== undefined || sameJson(state.board, before.board);
      if (!goesOn || !isIncidental(move, before, state) || !isUndisturbed) this.startAfresh();
    }
  }

  /** Drops whatever is picked, and the booster. */
  startAfresh(): void {
    this.dropSelection();
    [this.aiming, this.gesture] = [null, this.ownGesture];
  }

  /** Drops whatever is picked. Dragged tiles glide home. */
  letGo(): void {
    const sprites = this.gesture.sprites?.();
    this.dropSelection();
    if (sprites) this.playfield.putBack(sprites);
  }

  /** The sprites of the hand, which stays in view while a booster is aimed. */
  handSprites(dealt: Pieces | undefined): Sprite[] {
    return (dealt && this.ownGesture.hand?.(dealt)) ?? [];
  }

  marks(): Marks {
    const { gesture, playfield } = this;
    if (!this.isInPlay() || playfield.isChangingScene)
      return { selected: [], cursor: [], preview: [], slot: null, landing: [], guide: [] };
    const focus = this.isUsingKeys ? this.at : this.pointer && this.targetOf(this.pointer);
    // While tiles move, a preview would be of a board that is not yet shown.
    const intended = isBehind(playfield) ? undefined : gesture.intended?.(focus);
    const showsCursor = this.isUsingKeys || (aimsAtQuads(gesture) && !isBehind(playfield));
    const { landing } = this;
    // The same goes for the ghosts of a landing.
    const isAhead = isPieceUnseen(playfield) || playfield.waiting.length > 0;
    const tiling = tilingOf(playfield.state.board);
    return {
      selected: gesture.selected?.() ?? [],
      cursor: gesture.cursor?.() ?? (focus && showsCursor ? this.cellsFrom(focus) : []),
      slot: gesture.slot?.() ?? null,
      landing: isAhead ? [] : landing.map(({ tile, to }) => restingSprite(tile, "piece", to, tiling)),
      guide: landing[0]?.corners?.slice() ?? [],
      preview: intended ? this.previewOf(intended).slice() : [],
    };
  }

  /** Drops the press and whatever is picked, as when the board has changed under them. */
  private dropSelection(): void {
    this.press = undefined;
    this.gesture.cancel?.();
  }

  /** Moves on to a new scene. The cursor keeps its place on the screen, and whatever was picked is dropped. */
  private followScene(before: State): void {
    const [old, { at }] = [sceneOf({ game: this.playfield.game, state: before }), sceneOf(this.playfield)];
    const { col, row } = fitInScene(old, this.cursor, this.span);
    this.cursor = { col: col - old.at.col + at.col, row: row - old.at.row + at.row };
    this.pointer = undefined;
    this.startAfresh();
  }

  /**
   * Moves the selection, the cursor and the press up with their pieces as new rows come in. A selection is dropped only
   * if one of its pieces has left its cell. Even then, a pointer that has dragged nothing yet can still swipe.
   */
  private followPieces(before: Board, after: Board, rows: number): void {
    const { gesture, press } = this;
    const lift = ({ col, row }: Cell): Cell => ({ col, row: Math.max(row - rows, 0) });
    const picked = gesture.needed?.() ?? gesture.selected?.() ?? [];
    if (picked.some((at) => tileAt(before, at)?.id !== tileAt(after, lift(at))?.id)) {
      if (press?.dragged) this.dropSelection();
      else gesture.cancel?.();
    }
    if (rows === 0) return;
    gesture.rise?.(lift, rows);
    this.cursor = lift(this.at);
    if (press) press.at = lift(press.at);
  }

  private get span(): NonNullable<Gesture["span"]> {
    return this.gesture.span ?? { width: 1, height: 1 };
  }

  private cellsFrom(corner: Cell): Cell[] {
    return rectangle(corner, this.span.width, this.span.height);
  }

  private inTiles({ x, y }: Point): Point {
    return { x: x / this.playfield.tileSize, y: y / this.playfield.tileSize };
  }

  private targetOf(point: Point): Cell | undefined {
    return cellPointedAt(this.playfield, point, aimsAtQuads(this.gesture));
  }

  private isInPlay(): boolean {
    const { state, paused } = this.playfield;
    // A game that waits to be rescued still takes a booster.
    return !paused && (state.status === "playing" || (this.aiming !== null && isPaused(state)));
  }

  private inScene(cell: Cell): Cell {
    return fitInScene(sceneOf(this.playfield), cell, this.span);
  }
}
