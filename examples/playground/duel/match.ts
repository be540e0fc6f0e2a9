import { createGame, type Move } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuelControllers, type DuelControllers } from "tilefall/controller";
import { createDuel, recordDuel, type Duel, type DuelMove, type DuelState } from "tilefall/duel";
import { encodeReplay } from "tilefall/replay";
import { motion } from "../board/motion.js";
import { Keeper, type Snapshot } from "../keeper.js";
import { randomSeed } from "../play/setup.js";
import { isAgainstClock } from "../play/time.js";
import { routes } from "../routes.js";
import type { Bout } from "./bouts.js";

export const RIVALS = { Easy: 0.35, Fair: 0.6, Hard: 1 };

interface Kept {
  readonly seed: string;
  readonly skill: number;
  readonly state: DuelState;
  readonly moves: readonly DuelMove[];
}

const skillOf = (given: unknown): number =>
  Object.values(RIVALS).find((skill) => String(skill) === String(given)) ?? RIVALS.Fair;

/** A duel between the player, who is 0, and a bot. It is kept as it goes, so a reload, Back or its card returns to it. */
export class Match {
  readonly duel: Duel;
  /** Both wells run at once, and neither player waits for the other. */
  readonly isRealTime: boolean;
  readonly boards: DuelControllers;
  skill = RIVALS.Fair;
  private seed = "";
  private readonly keeper: Keeper<Kept>;

  constructor(
    readonly bout: Bout,
    query: URLSearchParams,
  ) {
    this.duel = createDuel(createGame(bout.level), bout);
    this.isRealTime = isAgainstClock(this.duel.game.level);
    const player = bout.boards === "shared" ? 0 : undefined;
    const options = { tileSize: 1, player, ...motion(this.duel.game.level) } as const;
    const seed = query.get("seed") || randomSeed();
    const first = { seed, skill: skillOf(query.get("skill")), state: this.duel.start(seed), moves: [] };
    this.boards = createDuelControllers(this.duel, first.state, options);
    this.keeper = new Keeper(() => this.snapshot(), routes.duel(bout.id));
    this.keeper.begin((kept) => this.open(kept ?? first));

    let before = this.standing;
    this.boards.subscribe(() => {
      const { standing } = this;
      if (this.isRealTime && standing === before) this.keeper.keepSoon();
      else this.keep();
      before = standing;
    });
  }

  get state(): DuelState {
    return this.boards.state;
  }

  get isFresh(): boolean {
    return this.boards.moves.length === 0;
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

  keep(): void {
    this.keeper.keep();
  }

  /** It changes with each landing, and at the end. */
  private get standing(): string {
    return [this.state.status, ...this.state.games.map(({ movesPlayed }) => movesPlayed)].join();
  }

  private snapshot(): Snapshot<Kept> {
    const { seed, skill, state } = this;
    return {
      game: { seed, skill, state, moves: this.boards.moves },
      fields: { seed, skill: String(skill) },
      isUnderWay: !this.isFresh && state.status === "playing",
    };
  }

  private open({ seed, skill, state, moves }: Kept): void {
    this.boards.reset(this.duel.restore(state), moves);
    [this.seed, this.skill] = [seed, skillOf(skill)];
  }
}
