import { createGame, type Level, type Move } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuelControllers, type DuelControllers } from "tilefall/controller";
import { createDuel, recordDuel, type Duel, type DuelOptions, type DuelState } from "tilefall/duel";
import { encodeReplay } from "tilefall/replay";
import { motion } from "../board/motion.js";
import { findEntry } from "../catalog.js";
import { isAgainstClock, TICKS_A_SECOND } from "../play/time.js";

/** A duel on the menu. */
export interface Bout extends DuelOptions {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly level: Level;
}

export const bouts: readonly Bout[] = [
  {
    id: "falling-pairs",
    title: "Falling Pairs Duel",
    blurb: "Two wells at once. The bot does not wait for you.",
    boards: "own",
    marginTicks: 96 * TICKS_A_SECOND,
    level: findEntry("falling-pairs").level,
  },
  {
    id: "pairs",
    title: "Pairs Duel",
    blurb: "Bury your rival with long chains.",
    boards: "own",
    level: { preset: "pairs" },
  },
  {
    id: "capsules",
    title: "Capsules Duel",
    blurb: "Be the first to clear the bottle.",
    boards: "own",
    level: { preset: "capsules", stage: 3 },
  },
  {
    id: "columns",
    title: "Columns Duel",
    blurb: "Outlast your rival's well.",
    boards: "own",
    level: { preset: "columns" },
  },
  {
    id: "saga",
    title: "Saga Duel",
    blurb: "Take turns on one board.",
    boards: "shared",
    level: { preset: "saga", board: { width: 8, height: 8 }, moves: 20 },
  },
];

/** A duel in progress between the player, who is 0, and a bot. */
export class Match {
  readonly duel: Duel;
  /** Both wells run at once, and neither player waits for the other. */
  readonly isRealTime: boolean;
  readonly boards: DuelControllers;

  constructor(
    bout: Bout,
    private readonly seed: string,
    public skill: number,
  ) {
    this.duel = createDuel(createGame(bout.level), bout);
    this.isRealTime = isAgainstClock(this.duel.game.level);
    const player = bout.boards === "shared" ? 0 : undefined;
    const options = { tileSize: 1, player, ...motion(this.duel.game.level) } as const;
    this.boards = createDuelControllers(this.duel, this.duel.start(seed), options);
  }

  get state(): DuelState {
    return this.boards.state;
  }

  /** Whether the player must wait for the bot, which answers each drop, and on one board has its turns. */
  get isBotDue(): boolean {
    return this.state.status === "playing" && !this.duel.mayMove(this.state, 0);
  }

  link(): string {
    return encodeReplay(recordDuel(this.duel, this.seed, this.boards.moves));
  }

  botMove(): Move | undefined {
    return duelMove(this.duel, this.state, 1, { bot: "casual", skill: this.skill, seed: this.seed });
  }
}
