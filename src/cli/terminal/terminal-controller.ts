import { MAX_TICKS } from "../../api/moves.js";
import { botMove } from "../../bots/bot-move.js";
import type { MoveHandling } from "../../controller/controller.js";
import { GestureRouter } from "../../controller/gesture-router.js";
import { positionsPiece } from "../../controller/incidental.js";
import { bindingsOf, controlOf } from "../../controller/bindings.js";
import { cellsOfBooster } from "../../controller/inputs/booster.js";
import { rowsRisenIn } from "../../controller/paced/creep.js";
import { PacedProjector } from "../../controller/paced/projector.js";
import { isTooEarly } from "../../controller/playfield.js";
import { sceneOf } from "../../controller/scene.js";
import { scriptedMove } from "../../controller/script.js";
import { isPaced, Metronome } from "../../controller/time.js";
import type { Cell, Move } from "../../index.js";
import type { Frame } from "../../timeline/index.js";
import { inWords } from "../tile-words.js";
import { Animation } from "./animation.js";
import type { Campaign } from "./campaign.js";
import { DuelSession } from "./duel-session.js";
import { hintFor, type Hint } from "./hints.js";
import type { Session } from "./session.js";
import { describeTurn } from "./words.js";

/** The keys that a browser, and so the controller's bindings, know by another name. */
const BROWSER_KEYS = new Map(
  Object.entries({ left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", space: " " }),
);
const BINDINGS = bindingsOf();
const OFF_BOARD: Cell = { col: -1, row: -1 };

/** A booster or a mechanic's own move, as a digit key offers it. */
export type DigitMove = Move<"booster" | "custom">;

/** Turns keys and the passing of time into moves. It does no input or output of its own. */
export class TerminalController {
  readonly campaign: Campaign;
  router: GestureRouter;
  hint: Hint | undefined;
  animation: Animation | undefined;
  message: string | undefined;
  paused = false;
  showsHelp = false;
  /** Moves from the hand that came too early for a paced board. They are played once it is at rest. */
  readonly keptMoves: Move[] = [];
  private lastKey = "";
  private readonly metronome = new Metronome();
  /** Shows a paced game, in place of `animation`. */
  private projector: PacedProjector | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.router = this.newRouter();
    this.jumpToState();
  }

  get session(): Session {
    return this.campaign.session;
  }

  /** What the keys 1 to 9 do. */
  get digitMoves(): DigitMove[] {
    const { game, state } = this.session;
    const customs = game.mechanics.flatMap(({ moves = {} }) => Object.keys(moves));
    return [
      ...Object.keys(state.boosters).map((name) => ({ type: "booster", name }) as const),
      ...customs.map((name) => ({ type: "custom", name }) as const),
    ].slice(0, 9);
  }

  /** The script's next move, once the board is at rest. */
  get scriptHint(): Hint | undefined {
    const move = this.isAnimating || this.session.state.isMoving ? undefined : scriptedMove(this.session);
    return move && hintFor(move, this.session);
  }

  /** Whether the screen changes without a key being pressed. */
  get needsFrames(): boolean {
    return this.isAnimating || this.clockRuns;
  }

  /** Whether the end of a turn is being shown, which the game does not wait for. */
  get isAnimating(): boolean {
    return this.animation !== undefined || (this.projector?.busy === true && !this.session.state.isMoving);
  }

  /** The frame to draw; `undefined` for the board at rest. */
  get frame(): Frame | undefined {
    return this.needsFrames || this.session.state.isMoving
      ? (this.projector?.frame(this.router.gesture.sprites?.()) ?? this.animation?.frame)
      : undefined;
  }

  press(key: string): void {
    const { hint, lastKey } = this;
    this.animation = this.message = this.hint = undefined;
    this.lastKey = key;
    this.projector?.hurry();

    if (this.showsHelp || key === "?") this.showsHelp = !this.showsHelp;
    else if (key === "u") this.undo();
    else if (key === "n" || key === "e") this.leaveGame(key, lastKey === key);
    else if (this.session.ended) return;
    else if (key === "p" || this.paused) this.paused = !this.paused && this.session.isRealTime;
    else if (key === "escape") this.router.startAfresh();
    else if (key === "h") this.offerHint(hint);
    else if (/^[1-9]$/.test(key)) this.playOrAim(this.digitMoves[Number(key) - 1]);
    else this.passToRouter(key);
  }

  /** Lets time pass, for an animation or the clock. */
  wait(ms: number): void {
    if (this.animation?.advance(ms) === false) this.animation = undefined;
    this.projector?.pass(ms);
    if (!this.clockRuns || this.projector?.isChangingScene) return;
    const count = Math.min(this.metronome.ticksIn(ms), MAX_TICKS);
    if (count > 0) this.play({ type: "tick", count });
    const kept = this.session.state.isMoving ? undefined : this.keptMoves.shift();
    if (kept) this.play(kept, { wasMadeEarlier: true });
  }

  private get clockRuns(): boolean {
    const { isRealTime, state } = this.session;
    const isInPlay = state.status === "playing" && !this.session.ended;
    return isRealTime && isInPlay && !this.paused && !this.showsHelp && this.router.aiming === null;
  }

  /** Shows the session's state at once, as after an undo. */
  private jumpToState(): void {
    const { game, state } = this.session;
    this.keptMoves.length = 0;
    // A stack cannot creep by less than a line of text, so here its rows rise at once.
    this.projector = isPaced(state)
      ? new PacedProjector({ ...game, level: { ...game.level, rise: null } }, state)
      : undefined;
  }

  /** A router for the game in play, with its cursor in the middle. Any key ends an animation, so it is never `busy`. */
  private newRouter(): GestureRouter {
    const { session, keptMoves } = this;
    const isChangingScene = (): boolean => this.projector?.isChangingScene === true;
    const router = new GestureRouter({
      game: session.game,
      get state() {
        return session.state;
      },
      keysOnly: true,
      get waiting() {
        return keptMoves.slice();
      },
      tileSize: 1,
      get lastAtRest() {
        return session.state;
      },
      busy: false,
      creep: 0,
      paused: false,
      isWaitingForWaves: false,
      get isChangingScene() {
        return isChangingScene();
      },
      play: (move, startFrom) => this.keepIfEarly(move) || this.play(move, { startFrom }),
      putBack: () => undefined,
    });
    const { at, width, height } = sceneOf(session);
    router.pointAt({ col: at.col + ((width - 1) >> 1), row: at.row + ((height - 1) >> 1) });
    return router;
  }

  private passToRouter(key: string): void {
    const control = controlOf(BINDINGS, { key: BROWSER_KEYS.get(key) ?? key });
    const isTaken = control !== undefined && this.router.key(control);
    if (!isTaken && key === "f" && this.router.gesture.fire) this.message = "There is nothing to fire here.";
  }

  /** Returns whether the move is kept. In a duel none is, since the bot would move first and change the board. */
  private keepIfEarly(move: Move): boolean {
    const { session, keptMoves: waiting } = this;
    const { game, state } = session;
    const isKept = !(session instanceof DuelSession) && isTooEarly({ game, state, waiting }, move);
    if (isKept) waiting.push(move);
    return isKept;
  }

  private play(
    move: Move,
    { startFrom, wasMadeEarlier }: Pick<MoveHandling, "startFrom" | "wasMadeEarlier"> = {},
  ): boolean {
    const { game, state: before } = this.session;
    const { aiming } = this.router;
    const turn = this.session.play(move);
    this.router.notice(move, before, turn, wasMadeEarlier);
    if (turn.state.status !== "playing" || turn.state.scene !== before.scene) this.keptMoves.length = 0;
    this.message = describeTurn(before, turn) ?? (aiming === null ? this.message : `Used the ${inWords(aiming)}.`);
    const hasMoved = turn.state.movesPlayed !== before.movesPlayed;
    if (hasMoved || rowsRisenIn(turn.events, before.board) !== 0) this.hint = undefined;
    this.projector?.add({ ...turn, move }, { startFrom, ...(positionsPiece(move) && { speed: 0 }) });
    // A game against the clock cannot wait for an animation, and steering must feel immediate.
    const animates = !this.projector && game.level.clock === null && !positionsPiece(move);
    const options = { startFrom, scenes: game.level.scenes, scene: before.scene };
    if (animates && turn.events.length > 0) this.animation = new Animation(before.board, turn.events, options);
    return turn.ok;
  }

  private offerHint(shown: Hint | undefined): void {
    const { router, session } = this;
    router.startAfresh();
    if (session.state.isMoving) {
      this.message = "Ask for a hint once the board is at rest.";
      return;
    }
    const move = shown?.move ?? botMove(session.game, session.state, { bot: "greedy", seed: "hint" });
    if (!move) {
      this.message = "There is no move to suggest.";
    } else if (shown) {
      this.play(move);
    } else {
      this.hint = hintFor(move, session);
      router.pointAt({ ...router.at, ...this.hint.at });
      router.gesture.prepare?.(move);
      this.message = `Hint: ${this.hint.words}. Press h to play it.`;
    }
  }

  private undo(): void {
    this.router.startAfresh();
    if (!this.session.undo()) this.message = "There is nothing to undo.";
    else this.paused = this.session.isAgainstClock;
    this.jumpToState();
  }

  // Either key throws away a game in progress, so a slip of the finger must not be enough.
  private leaveGame(key: "n" | "e", confirmed: boolean): void {
    const { ended } = this.session;
    if (ended && key === "e") return;
    if (!ended && !confirmed) {
      this.message = `Press ${key} again to ${key === "e" ? "end this game" : "start a new game"}.`;
      return;
    }
    this.lastKey = "";
    this.paused = false;
    this.router.startAfresh();
    if (key === "e") {
      this.play({ type: "resign" });
    } else {
      this.campaign.advance();
      this.router = this.newRouter();
      this.jumpToState();
    }
  }

  private playOrAim(move: DigitMove | undefined): void {
    if (!move) return;
    this.router.startAfresh();
    const { game, state } = this.session;
    const cells = move.type === "booster" && cellsOfBooster(game, move.name);
    if (!cells) {
      this.play(move);
      return;
    }
    // The booster is tried on a cell off the board. If only the cell is wrong, the player may pick one. Otherwise the
    // refusal is shown.
    const trial: Move = { ...move, at: OFF_BOARD, ...(cells === 2 && { to: OFF_BOARD }) };
    const [turn, next] = [game.play(state, trial), scriptedMove(this.session)];
    const isAsked = next?.type === "booster" && next.name === move.name;
    if (!state.isMoving && (isAsked || (!turn.ok && turn.reason === "off-board"))) this.router.aim(move.name);
    else this.play(trial);
  }
}
