// Each player has a well, and sends garbage into the other's.
import type { Game } from "../api/game.js";
import type { TileSpec } from "../api/level.js";
import type { State, VisibleState } from "../api/state.js";
import { joinEvents } from "../board/apply-events.js";
import { TilefallError } from "../core/errors.js";
import { conflict } from "../core/problems.js";
import type { Rng } from "../core/rng.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { rulesOf, generatorOf } from "../kernel/wrappers.js";
import { isDropGame } from "../parts/falling/shapes.js";
import { pieceProblem } from "../parts/layers/make-tile.js";
import { attackOf } from "./attacks.js";
import { GARBAGE_FALL } from "./chain.js";
import { withDelay } from "./delay.js";
import type { DuelForm } from "./form.js";
import { dropGarbage } from "./garbage.js";
import type { GarbageOptions } from "./options.js";
import { rankOf } from "./outcome.js";
import { withoutPending } from "./pending.js";
import { rivalOf, withValueFor } from "./players.js";
import type { DuelState, Player, VisibleDuelState } from "./types.js";

const MAX_GARBAGE_AT_ONCE = 30;

function checkLevel({ level, catalog, input }: Rules, garbage: TileSpec): void {
  const refuse = (field: string, message: string): never => {
    throw new TilefallError("bad-level", [conflict([field], message)]);
  };
  if (input.traits.fillsBoard && !isDropGame(level)) {
    refuse(
      "input",
      `input "${level.input}" has no well for garbage, which a duel whose boards are "own" needs. Play it on a "shared" board`,
    );
  }
  if ((level.piece ?? "quad") === "quad") {
    refuse("piece", 'piece must be "pair", "capsule" or "column" in a duel whose boards are "own"');
  }
  const flaw = pieceProblem(catalog, garbage);
  if (flaw !== undefined) refuse("mechanics", `a duel whose boards are "own" sends garbage: ${flaw}`);
}

function withGame(state: DuelState, player: Player, game: State): DuelState {
  return {
    ...state,
    games: withValueFor(state.games, player, game),
    scores: withValueFor(state.scores, player, game.score),
  };
}

const rngOf = ({ rng, rngs }: DuelState, player: Player): Rng => rngs?.[player] ?? rng!;

const withRng = (state: DuelState, player: Player, rng: Rng): DuelState =>
  state.rngs ? { ...state, rngs: withValueFor(state.rngs, player, rng) } : { ...state, rng };

export function ownBoards(game: Game, options: GarbageOptions): DuelForm {
  const rules = rulesOf(game);
  const attack = attackOf(rules, options);
  checkLevel(rules, attack.tile);
  /** Once one player's time is up, the other plays out what is left of theirs. */
  const isLeftAlone = ({ games }: VisibleDuelState, player: Player): boolean =>
    games[rivalOf(player)]!.reason === "out-of-time";
  const mustWait = (state: VisibleDuelState, player: Player): boolean => {
    const { movesPlayed, isMoving } = state.games[player]!;
    const isAhead = movesPlayed > state.games[rivalOf(player)]!.movesPlayed;
    return isAhead && !rules.level.clock && !isMoving && !isLeftAlone(state, player);
  };

  const wells: DuelForm = {
    boardCount: 2,
    mustWait,
    whoseTime: (state, player) => (mustWait(state, player) ? undefined : player),

    applyTurn(before, player, { state: after, events }, chain) {
      if (after.isMoving || chain.isGarbage) return { state: withGame(before, player, after), events };
      const state = withGame(attack.send(before, player, chain, after), player, after);
      const count = Math.min(state.pending[player], MAX_GARBAGE_AT_ONCE);
      if (!chain.hasMove || chain.hasCleared || after.status !== "playing" || count === 0) return { state, events };

      const draw = generatorOf(game).load(rngOf(state, player));
      const tiles = Array.from({ length: count }, (_, place) => ({
        ...attack.tile,
        color: state.colors?.[player][place],
      }));
      const buried = dropGarbage(rules, after, tiles, draw);
      return {
        state: withRng(withGame(withoutPending(state, player, count), player, buried.state), player, draw.state()),
        events: joinEvents(events, buried.events),
        chain: GARBAGE_FALL,
      };
    },

    ranks(state) {
      const [first, second] = state.games as [VisibleState, VisibleState];
      // With no clock, the duel ends only once both players have made as many drops, and the last has come to rest.
      const isOwedDrop = (player: Player): boolean => {
        const { status, isMoving = false } = state.games[player]!;
        const isOwed = (isMoving && !rules.level.clock) || mustWait(state, rivalOf(player));
        return status === "playing" && (isOwed || isLeftAlone(state, player));
      };
      const goesOn = (first.status === "playing" && second.status === "playing") || isOwedDrop(0) || isOwedDrop(1);
      return goesOn ? undefined : [rankOf(first), rankOf(second)];
    },
  };
  return options.delayTicks === undefined ? wells : withDelay(wells, rules.level, options.delayTicks);
}
