// The game as it is on the screen: which cell a pointer is over, and whether the player can act there yet.
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import type { Point } from "../board/plane.js";
import type { Cell } from "../core/types.js";
import { cellAt, quadAt } from "../gestures/pixels.js";
import { tryOut } from "../kernel/game.js";
import { isInScene } from "../parts/scenes/areas.js";
import type { Seat } from "./gesture.js";
import { isUntouched } from "./kept-moves.js";
import { fitInScene, sceneOf } from "./scene.js";
import { hasClock, isPaced } from "./time.js";

/** What a hand needs to know beside the game. */
export interface Table extends Seat {
  readonly tileSize: number;
  readonly busy: boolean;
  /** While `busy`, the state at which the tiles were last at rest. */
  readonly shown: State;
  /** How far above its cells the stack is drawn, in tiles. */
  readonly creep: number;
  readonly paused: boolean;
  /** Whether the clock and the player must wait for a clearing to be shown. */
  readonly isHeld: boolean;
  /** Whether the view is still gliding to the scene in play. The clock and the player wait meanwhile. */
  readonly isChangingScene: boolean;
}

/**
 * Whether the frames have yet to show the board that a move would be made on. A paced game's frames are never behind.
 */
export const isBehind = ({ busy, state }: Table): boolean => busy && !isPaced(state);

/** Whether a move that the player makes now has to wait for the frames. The moves of a falling piece never wait. */
export const keepsMoves = (table: Table): boolean => isBehind(table) && table.state.piece === undefined;

/** Whether a paced game would refuse a move from the hand only for now. Such a move means the same once the board is at rest. */
export function isTooEarly({ game, state }: Table, move: Move): boolean {
  const turn = state.hand && state.isMoving && move.type !== "booster" ? tryOut(game, state, move) : undefined;
  return turn?.ok === false && turn.reason === "busy";
}

/** Whether the frames have yet to show all of the last move, and so the piece that is now in play. */
export const isPieceUnseen = (table: Table): boolean =>
  isBehind(table) && table.shown.movesPlayed !== table.state.movesPlayed;

/** Whether a key may act now. `cursor` is left out where the key acts on no piece of the board. */
export function isOpenToKeys(table: Table, cursor?: Cell): boolean {
  if (table.isChangingScene) return false;
  return keepsMoves(table) ? !cursor || isUntouched(table.shown.board, table.state.board, cursor) : !table.isHeld;
}

/** Whether a pointer may act at a cell now. It must wait for a new falling piece to show, unless a clock is running. */
export function isOpenToPointer(table: Table, at: Cell): boolean {
  const { state } = table;
  return isOpenToKeys(table, at) && (state.piece === undefined || !isPieceUnseen(table) || hasClock(state));
}

/** A pointer's `y` in the board's own pixels, which differ from the screen's while the stack creeps up. */
export const onStack = ({ creep, tileSize }: Table, y: number): number => y + creep * tileSize;

/** The cell of the scene under a pointer, or the top left of the quad there. */
export function cellPointedAt(table: Table, { x, y }: Point, isForQuad: boolean): Cell | undefined {
  const scene = sceneOf(table);
  const place = [table.state.board, x, onStack(table, y), table.tileSize] as const;
  const cell = cellAt(...place);
  if (!cell || !isInScene(scene, cell)) return undefined;
  if (!isForQuad) return cell;
  const quad = quadAt(...place);
  return quad && fitInScene(scene, quad, { width: 2, height: 2 });
}

/** The cell under a pointer that is near that cell's center. A click nearer to a corner is meant for the quad there. */
export function cellAround(table: Table, point: Point): Cell | undefined {
  const isCentral = (pixels: number): boolean => Math.abs(((pixels / table.tileSize) % 1) - 0.5) < 0.25;
  return isCentral(point.x) && isCentral(onStack(table, point.y)) ? cellPointedAt(table, point, false) : undefined;
}
