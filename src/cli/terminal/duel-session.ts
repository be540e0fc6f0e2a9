import { hasEnded } from "../../api/state.js";
import { joinEvents } from "../../board/apply-events.js";
import { duelMove, type BotName } from "../../bots/index.js";
import { isPaced } from "../../controller/time.js";
import { ticksAllowed } from "../../duel/delay.js";
import { createDuel, type Duel, type DuelStartOptions, type DuelState } from "../../duel/index.js";
import type { GarbageOptions } from "../../duel/options.js";
import type { Game, GameEvent, Move, Turn } from "../../index.js";
import { figure } from "../output.js";
import { Session } from "./session.js";

/** How long the bot thinks about a piece, where there is a clock. */
const TICKS_A_DROP = 120;

/** A game against a bot: in a well each if the level's pieces allow it, and otherwise on one board. */
export class DuelSession extends Session {
  readonly bot: BotName;
  duelState: DuelState;
  private readonly duel: Duel;
  private ticksThought = 0;

  constructor(game: Game, seed: string, bot: BotName, options: GarbageOptions = {}, start: DuelStartOptions = {}) {
    super(game, seed, {});
    this.bot = bot;
    this.duel = createDuel(game, { ...options, boards: (game.level.piece ?? "quad") === "quad" ? "shared" : "own" });
    this.duelState = this.duel.start(seed, start);
  }

  override get ended(): boolean {
    return this.duelState.status === "over";
  }

  /** How the duel stands, in a sentence. */
  get verdict(): string {
    const { status, winner, scores } = this.duelState;
    const result =
      status === "playing" ? "Unfinished" : winner === null ? "A draw" : winner === 0 ? "You won" : "You lost";
    return `${result} against ${this.bot}, with ${figure(scores[0])} points to ${figure(scores[1])}.`;
  }

  /** Makes the player's move and the bot's answers. On one board, the events are those of both. */
  override play(move: Move): Turn {
    return move.type === "tick" ? this.passTime(move.count ?? 1) : this.playBoth(move);
  }

  override undo(): boolean {
    return false;
  }

  /** With a delay, the two clocks take a long tick in steps that keep them close enough together. */
  private passTime(ticks: number): Turn {
    const lists: (readonly GameEvent[])[] = [];
    do {
      const count = Math.min(ticks, ticksAllowed(this.duel, this.duelState, 0));
      const turn = this.playBoth({ type: "tick", count });
      if (!turn.ok) return turn;
      lists.push(turn.events);
      ticks -= count;
    } while (ticks > 0 && !this.ended);
    return { ok: true, state: this.state, events: joinEvents(...lists) };
  }

  private playBoth(move: Move): Turn {
    // With `pace` the bot's move takes time too, which the player can only watch.
    const isWatching = move.type === "tick" && isPaced(this.state) && !this.duel.mayMove(this.duelState, 0);
    const turn = isWatching
      ? ({ ok: true, state: this.duelState, events: [] } as const)
      : this.duel.play(this.duelState, 0, move);
    if (!turn.ok) return { ...turn, state: this.state };
    this.moves.push(move);
    this.duelState = turn.state;
    const answers = this.duel.boards === "shared" ? this.takeTurns(isWatching ? move : undefined) : [];
    if (this.duel.boards === "own") this.keepUp(move);
    this.state = this.duelState.games[0] ?? this.state;
    if (hasEnded(this.state)) this.playOut();
    return { ok: true, state: this.state, events: joinEvents(turn.events, ...answers) };
  }

  private playBot(
    move = duelMove(this.duel, this.duelState, 1, { bot: this.bot, seed: this.seed }),
  ): readonly GameEvent[] {
    const turn = move && this.duel.play(this.duelState, 1, move);
    this.duelState = turn?.state ?? this.duelState;
    return turn?.events ?? [];
  }

  private get isBotsBoardMoving(): boolean {
    return this.duelState.games.at(-1)?.isMoving === true;
  }

  private takeTurns(tick: Move | undefined): (readonly GameEvent[])[] {
    const answers = tick && this.isBotsBoardMoving ? [this.playBot(tick)] : [];
    while (this.duel.mayMove(this.duelState, 1) && !this.isBotsBoardMoving) answers.push(this.playBot());
    return answers;
  }

  /** Plays the bot's game to its end once the player's has ended: the bot may have a chain to finish, or time left. */
  private playOut(): void {
    while (this.duel.mayMove(this.duelState, 1)) {
      this.playBot();
      this.playBot({ type: "tick", count: TICKS_A_DROP });
    }
  }

  private keepUp(move: Move): void {
    if (move.type === "tick") {
      this.playBot(move);
      if (!this.isBotsBoardMoving) this.ticksThought += move.count ?? 1;
    }
    if (this.game.level.clock ? this.ticksThought >= TICKS_A_DROP : !this.duel.mayMove(this.duelState, 0)) {
      this.ticksThought = 0;
      this.playBot();
    }
  }
}
