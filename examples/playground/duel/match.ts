import { createGame, type Level, type Move, type State, type Turn } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuel, type Duel, type DuelOptions, type DuelState } from "tilefall/duel";
import { findEntry } from "../catalog.js";
import { isAgainstClock } from "../play/time.js";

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
  state: DuelState;

  constructor(
    { level, boards }: Bout,
    private readonly seed: string,
    public skill: number,
  ) {
    this.duel = createDuel(createGame(level), { boards });
    this.isRealTime = isAgainstClock(this.duel.game.level);
    this.state = this.duel.start(seed);
  }

  /** Whether the player must wait for the bot, which answers each drop, and on one board has its turns. */
  get isBotDue(): boolean {
    return this.state.status === "playing" && !this.duel.mayMove(this.state, 0);
  }

  gameAt(seat: number): State {
    return this.state.games[seat] as State;
  }

  /** A move on one of the boards. On a shared one it is whoever's turn it is, except that only the player resigns. */
  play(seat: 0 | 1, move: Move): Turn {
    const turn = this.duel.play(this.state, move.type === "resign" ? 0 : (this.state.turn ?? seat), move);
    this.state = turn.state;
    return { ...turn, state: this.gameAt(seat) };
  }

  botMove(): Move | undefined {
    return duelMove(this.duel, this.state, 1, { bot: "casual", skill: this.skill, seed: this.seed });
  }
}
