// How much garbage a move makes: for its points or, in a game of capsules, for its lines.
import type { TileSpec } from "../api/level.js";
import type { State } from "../api/state.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { hasBottle } from "../parts/falling/shapes.js";
import type { Chain } from "./chain.js";
import { isWellEmpty } from "./garbage.js";
import type { GarbageOptions } from "./options.js";
import { sendGarbage } from "./pending.js";
import { withValueFor } from "./players.js";
import type { DuelState, Player, VisibleDuelState } from "./types.js";

export const POINTS_PER_GARBAGE = 70;
export const EMPTY_WELL_BONUS = 30;

/** The points that one garbage costs from `marginTicks` on, step by step. The price halves every two steps. */
const MARGIN_PRICES = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
const TICKS_PER_PRICE = 16 * 60;

/** How many points make one garbage, at this time on a player's clock. */
export function priceOfGarbage({ marginTicks }: GarbageOptions, { clocks }: VisibleDuelState, player: Player): number {
  if (marginTicks === undefined || clocks![player] < marginTicks) return POINTS_PER_GARBAGE;
  const step = Math.floor((clocks![player] - marginTicks) / TICKS_PER_PRICE);
  return MARGIN_PRICES[Math.min(step, MARGIN_PRICES.length - 1)]!;
}

/** Without a `minChain` nothing is too short, so even points that come with no clearing make garbage. */
export const isTooShort = ({ minChain = 1 }: GarbageOptions, waves: number): boolean =>
  minChain > 1 && waves < minChain;

interface Attack {
  /** The tile that falls into a well. If garbage has colors, they are in the duel's state. */
  readonly tile: TileSpec;
  /** The duel with a chain's garbage on its way. `after` is the mover's game once the chain is over. */
  send(state: DuelState, player: Player, chain: Chain, after: State): DuelState;
}

function byPoints(rules: Rules, options: GarbageOptions): Attack {
  function spend(before: DuelState, player: Player, { points: scored, hasCleared }: Chain): DuelState {
    const price = priceOfGarbage(options, before, player);
    const points = Math.max(before.carried[player] + scored, 0);
    const bonus = hasCleared ? before.earned[player] : 0;
    return {
      ...sendGarbage(before, player, { count: Math.floor(points / price) + bonus }, options.delayTicks),
      earned: withValueFor(before.earned, player, before.earned[player] - bonus),
      carried: withValueFor(before.carried, player, points % price),
    };
  }

  return {
    tile: { kind: "garbage" },
    send(before, player, chain, after) {
      // A falling price may come down to the carried points. They wait for the next clearing, so that a tick sends nothing.
      if (chain.points === 0 && !chain.hasCleared) return before;
      const state = isTooShort(options, chain.waves) ? before : spend(before, player, chain);
      const hasEmptied = chain.hasCleared && isWellEmpty(rules, after);
      return hasEmptied ? { ...state, earned: withValueFor(state.earned, player, EMPTY_WELL_BONUS) } : state;
    },
  };
}

const byLines = (options: GarbageOptions): Attack => ({
  tile: { kind: "plain" },
  send(state, player, { colors, waves }) {
    if (colors.length < 2 || isTooShort(options, waves)) return state;
    return sendGarbage(state, player, { count: colors.length, colors }, options.delayTicks);
  },
});

export const attackOf = (rules: Rules, options: GarbageOptions): Attack =>
  hasBottle(rules) ? byLines(options) : byPoints(rules, options);
