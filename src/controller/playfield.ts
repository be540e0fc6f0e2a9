// The game as it is on the screen: which cell a pointer is over, and whether the player can act there yet.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import type { Point } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import type { Cell } from "../core/types.js";
import { cellAt, quadAt } from "../gestures/pixels.js";
import { tryOut } from "../kernel/wrappers.js";
import { isInScene } from "../parts/scenes/areas.js";
import { isUntouched } from "./kept-moves.js";
import { fitInScene, sceneOf } from "./scene.js";
import { hasClock, isPaced } from "./time.js";

/** A game in play, as gestures see it and act on it. A controller has one, and so does the terminal. */
export interface Playfield {
  readonly game: Game;
  readonly state: State;
  /** Whether there is no pointer and no Shift, as in the terminal. A gesture may then use the keys in another way. */
  readonly keysOnly?: boolean;
  /** The moves that have been made, but that `state` has yet to take in. */
  readonly waiting: readonly Move[];
  readonly tileSize: number;
  readonly busy: boolean;
  /** While `busy`, the state at which the tiles were last at rest. */
  readonly lastAtRest: State;
  /** How far above its cells the stack is drawn, in tiles. */
  readonly creep: number;
  readonly paused: boolean;
  /** Whether the clock and the player must wait for a clearing to be shown. */
  readonly isWaitingForWaves: boolean;
  /** Whether the view is still gliding to the scene in play. The clock and the player wait meanwhile. */
  readonly isChangingScene: boolean;
  /** Returns whether the move was accepted, or kept for later. `startFrom` is where dragged tiles are drawn now. */
  play(move: Move, startFrom?: readonly Sprite[]): boolean;
  /** As `play`, but no one hears of a refusal. It is for the repeats of a held key, which the terminal lacks. */
  playIfAllowed?(move: Move): boolean;
  /** Lets dragged tiles glide home, to their cells or to the tray. */
  putBack(sprites: readonly Sprite[]): void;
}

/**
 * Whether the frames have yet to show the board that a move would be made on. A paced game's frames are never behind.
 */
export const isBehind = ({ busy, state }: Playfield): boolean => busy && !isPaced(state);

/** Whether a move that the player makes now has to wait for the frames. The moves of a falling piece never wait. */
export const keepsMoves = (playfield: Playfield): boolean => isBehind(playfield) && playfield.state.piece === undefined;

/** Whether a move from the hand has to wait for a paced board. Such a move means the same once the board is at rest. */
export function isTooEarly(
  { game, state, waiting }: Pick<Playfield, "game" | "state" | "waiting">,
  move: Move,
): boolean {
  if (!state.hand || !isPaced(state) || move.type === "booster") return false;
  // The rules may be at rest before the frames are. A shot that overtook a kept one then would take its bubble.
  if (!state.isMoving) return waiting.length > 0;
  const turn = tryOut(game, state, move);
  return !turn.ok && turn.reason === "busy";
}

/** Whether the frames have yet to show all of the last move, and so the piece that is now in play. */
export const isPieceUnseen = (playfield: Playfield): boolean =>
  isBehind(playfield) && playfield.lastAtRest.movesPlayed !== playfield.state.movesPlayed;

/** Whether a key may act now. `cursor` is left out where the key acts on no piece of the board. */
export function isOpenToKeys(playfield: Playfield, cursor?: Cell): boolean {
  if (playfield.isChangingScene) return false;
  return keepsMoves(playfield)
    ? !cursor || isUntouched(playfield.lastAtRest.board, playfield.state.board, cursor)
    : !playfield.isWaitingForWaves;
}

/** Whether a pointer may act at a cell now. It must wait for a new falling piece to show, unless a clock is running. */
export function isOpenToPointer(playfield: Playfield, at: Cell): boolean {
  const { state } = playfield;
  return isOpenToKeys(playfield, at) && (state.piece === undefined || !isPieceUnseen(playfield) || hasClock(state));
}

/** A pointer's `y` in the board's own pixels, which differ from the screen's while the stack creeps up. */
export const withoutCreep = ({ creep, tileSize }: Playfield, y: number): number => y + creep * tileSize;

/** The cell of the scene under a pointer, or the top left of the quad there. */
export function cellPointedAt(playfield: Playfield, { x, y }: Point, isForQuad: boolean): Cell | undefined {
  const scene = sceneOf(playfield);
  const place = [playfield.state.board, x, withoutCreep(playfield, y), playfield.tileSize] as const;
  const cell = cellAt(...place);
  if (!cell || !isInScene(scene, cell)) return undefined;
  if (!isForQuad) return cell;
  const quad = quadAt(...place);
  return quad && fitInScene(scene, quad, { width: 2, height: 2 });
}

/** The cell under a pointer that is near that cell's center. A click nearer to a corner is meant for the quad there. */
export function cellCenteredAt(playfield: Playfield, point: Point): Cell | undefined {
  const isCentral = (pixels: number): boolean => Math.abs(((pixels / playfield.tileSize) % 1) - 0.5) < 0.25;
  return isCentral(point.x) && isCentral(withoutCreep(playfield, point.y))
    ? cellPointedAt(playfield, point, false)
    : undefined;
}
