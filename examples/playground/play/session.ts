import type { Game, Move, StartOptions, State, Turn } from "tilefall";
import { createController, type Controller } from "tilefall/controller";
import { createHistory, encodeReplay, record, seek, type History } from "tilefall/replay";
import { motion } from "../board/motion.js";
import { Keeper, type Snapshot } from "../keeper.js";
import { recordResult } from "../progress.js";
import type { Setup } from "./setup.js";
import { isSmall, takeBack } from "./take-back.js";
import { isAgainstClock } from "./time.js";

interface Round extends Pick<Setup, "seed" | "moves">, Pick<StartOptions, "luck"> {
  /** How much of its score is in the player's total already. */
  readonly credited?: number;
}

interface Kept extends Round {
  /** The games that a restart or a new deal has put aside, the latest last. */
  readonly earlier?: readonly Round[];
}

const MOST_EARLIER = 10;

/** One player's game, with undo. It is kept as it goes, so a reload, Back or its card returns to it. */
export class Session {
  readonly game: Game;
  readonly controller: Controller;
  onTurn?: (move: Move, turn: Turn, before: State) => void;

  private round: Omit<Kept, "moves">;
  private readonly keeper: Keeper<Kept>;

  constructor(private readonly setup: Setup) {
    this.game = setup.game;
    const onTurn = (move: Move, turn: Turn, before: State): void => this.hear(move, turn, before);
    const dealt = this.game.start(setup.seed, setup.start);
    this.controller = createController(this.game, dealt, { tileSize: 1, onTurn, ...motion(this.game.level) });
    const first = { seed: setup.seed, luck: setup.start.luck, moves: setup.moves };
    this.round = first;
    this.keeper = new Keeper(() => this.snapshot(), setup.card);
    this.keeper.begin((kept) => this.open(kept ?? first));
  }

  get state(): State {
    return this.controller.state;
  }

  get seed(): string {
    return String(this.round.seed);
  }

  get luck(): number {
    return this.round.luck ?? 0;
  }

  get isFresh(): boolean {
    const { moves } = this.controller;
    // With pace alone, ticks at rest change nothing.
    return isAgainstClock(this.game.level) ? moves.length === 0 : moves.every(({ type }) => type === "tick");
  }

  get canUndo(): boolean {
    return !this.isFresh || this.earlier.length > 0;
  }

  /** Takes back a move. With none to take back, it returns to the game before. */
  undo(): void {
    const { round, earlier } = this;
    const { moves } = this.controller;
    const before = earlier.at(-1);
    // Time that has passed since a restart is not worth a press of its own.
    if (before && this.state.movesPlayed === 0 && moves.every(isSmall)) {
      this.open({ ...before, earlier: earlier.slice(0, -1) });
    } else {
      this.open({ ...round, moves: takeBack(this.game, this.historyOf({ ...round, moves })) });
    }
    this.keep();
  }

  /** Deals again, and puts the present game aside. */
  restart(seed = this.round.seed, luck = this.luck): void {
    const { earlier = [], ...round } = this.round;
    const aside = this.isFresh ? [] : [{ ...round, moves: this.controller.moves }];
    this.open({ seed, luck: luck || undefined, moves: [], earlier: [...earlier, ...aside].slice(-MOST_EARLIER) });
    this.keep();
  }

  /** The game so far, as the text of a link. */
  link(): string {
    return encodeReplay(record(this.game, this.round.seed, this.controller.moves, this.startOf(this.round)));
  }

  keep(): void {
    this.credit();
    this.keeper.keep();
  }

  private snapshot(): Snapshot<Kept> {
    const { status } = this.state;
    const hasEnded = status === "won" || status === "lost" || status === "over";
    return {
      game: { ...this.round, moves: this.controller.moves },
      fields: this.setup.isDealtByAddress ? { seed: this.seed, luck: this.luck ? String(this.luck) : undefined } : {},
      isUnderWay: this.canUndo && !hasEnded,
    };
  }

  /** Adds the game to the player's progress. One with nothing to reach counts as it goes, since it may never be ended. */
  private credit(): void {
    const { game, state, round, setup } = this;
    if (!setup.entry) return;
    const isEndless = game.level.goals.length === 0 && game.level.target === null;
    const hasNewPoints = isEndless && state.status === "playing" && state.score > (round.credited ?? 0);
    const result = hasNewPoints ? game.play(state, { type: "resign" }).state : state;
    const credited = recordResult(setup.entry, setup.entry.staged ? game.level.stage : 1, result, round.credited);
    this.round = { ...round, credited };
  }

  private get earlier(): readonly Round[] {
    return this.round.earlier ?? [];
  }

  private startOf({ luck }: Pick<Round, "luck">): StartOptions {
    return { ...this.setup.start, luck };
  }

  private historyOf(round: Round): History {
    const { seed, moves } = round;
    return seek(this.game, createHistory(this.game, seed, { ...this.startOf(round), moves }), moves.length);
  }

  private open({ seed, luck, moves, credited, earlier }: Kept): void {
    this.controller.reset(this.historyOf({ seed, luck, moves }).state, moves);
    this.round = { seed, luck, credited, earlier };
  }

  private hear(move: Move, turn: Turn, before: State): void {
    const { state } = turn;
    if (move.type === "tick" && !before.isMoving && !isAgainstClock(this.game.level)) return;
    // A cascade that is kept unfinished plays on by itself after a reload, so its waves need not each be kept.
    const hasSettled = !state.isMoving && (before.isMoving === true || state.score !== before.score);
    const matters = !isSmall(move) || hasSettled || state.status !== "playing";
    if (turn.ok && matters) this.keep();
    else if (turn.ok) this.keeper.keepSoon();
    this.onTurn?.(move, turn, before);
  }
}
