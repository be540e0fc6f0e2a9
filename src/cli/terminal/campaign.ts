import type { BotName } from "../../bots/index.js";
import type { GarbageOptions } from "../../duel/options.js";
import { createGame, createProgress, updateProgress, type Game, type StartOptions } from "../../index.js";
import { fullKit } from "../../levels/built-in.js";
import { isTilefallError } from "../failure.js";
import type { LoadedLevel } from "../load-level.js";
import { DuelSession } from "./duel-session.js";
import { Session } from "./session.js";

/** The games of one sitting: the next stage after a win, and otherwise a new deal. */
export class Campaign {
  session: Session;
  /** The game of the stage after this one, if the level has stages. */
  nextStage: Game | undefined;
  private previous: Session | undefined;
  private progress = createProgress();
  private gamesDealt = 1;
  private readonly loaded: LoadedLevel;
  private readonly seed: string;
  private readonly options: StartOptions;
  private readonly against: BotName | undefined;
  private readonly garbage: GarbageOptions;

  constructor(loaded: LoadedLevel, seed: string, options: StartOptions & GarbageOptions & { against?: BotName }) {
    const { boosters, luck, against, minChain, marginTicks, delayTicks } = options;
    this.garbage = { minChain, marginTicks, delayTicks };
    this.against = against;
    this.loaded = loaded;
    this.seed = seed;
    this.options = { boosters, luck };
    this.session = this.deal(loaded.game, seed);
    this.nextStage = this.stageAfter(loaded.game);
  }

  /** The points of the stages won before this game. */
  get total(): number {
    return this.progress.total;
  }

  /** The game worth saving: a deal that was only looked at does not replace the game before it. */
  get lastPlayed(): Session {
    const touched = this.session.moves.some((move) => move.type !== "tick");
    return touched ? this.session : (this.previous ?? this.session);
  }

  advance(): void {
    const { game, state } = this.session;
    const next = state.status === "won" ? this.nextStage : undefined;
    const session = this.deal(next ?? game, `${this.seed}-${++this.gamesDealt}`);
    this.previous = this.lastPlayed;
    this.session = session;
    if (!next) return;
    this.progress = updateProgress(this.progress, game.level.stage, state);
    this.nextStage = this.stageAfter(next);
  }

  private deal(game: Game, seed: string): Session {
    return this.against
      ? new DuelSession(game, seed, this.against, this.garbage, this.options)
      : new Session(game, seed, this.options);
  }

  private stageAfter({ level, mechanics }: Game): Game | undefined {
    const written = this.loaded.level;
    const stage = level.stage + 1;
    // There is no next stage if the file sets every field that its preset's stages vary, or has fields that fit only
    // one stage.
    if (
      Object.keys(fullKit().presets.get(level.preset)?.defaults.stage?.(stage) ?? {}).every((field) => field in written)
    )
      return undefined;
    try {
      return createGame({ ...written, stage }, mechanics);
    } catch (error) {
      if (isTilefallError(error)) return undefined;
      throw error;
    }
  }
}
