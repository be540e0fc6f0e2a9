// Each player has a well, and points become garbage for the other's.
import type { Game } from "../api/game.js";
import type { State, VisibleState } from "../api/state.js";
import { concatEvents } from "../board/apply-events.js";
import { TilefallError } from "../core/errors.js";
import { conflict } from "../core/problems.js";
import { resumeStream } from "../core/rng.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { rulesOf } from "../kernel/game.js";
import { pieceProblem } from "../kernel/kinds/make-tile.js";
import { rivalOf, withOwn, type Form } from "./form.js";
import { dropGarbage, GARBAGE, isWellEmpty } from "./garbage.js";
import type { DuelState, Player, VisibleDuelState } from "./types.js";

export const POINTS_A_GARBAGE = 70;
export const FOR_EMPTY_WELL = 30;
const MOST_AT_ONCE = 30;

function checkLevel({ level, catalog }: Rules): void {
  const refuse = (field: string, message: string): never => {
    throw new TilefallError("bad-level", [conflict([field], message)]);
  };
  if ((level.piece ?? "quad") === "quad") {
    refuse("piece", 'piece must be "pair", "capsule" or "column" in a duel whose boards are "own"');
  }
  const flaw = pieceProblem(catalog, GARBAGE);
  if (flaw !== undefined) refuse("mechanics", `a duel whose boards are "own" sends garbage: ${flaw}`);
}

/** Turns a move's points into garbage, which cancels the mover's own before any goes to the other. */
function attack(state: DuelState, player: Player, points: number, bonus: number): DuelState {
  const rival = rivalOf(player);
  const total = Math.max(state.carried[player] + points, 0);
  const made = Math.floor(total / POINTS_A_GARBAGE) + bonus;
  const canceled = Math.min(made, state.pending[player]);
  const pending = withOwn(state.pending, player, state.pending[player] - canceled);
  pending[rival] += made - canceled;
  return { ...state, pending, carried: withOwn(state.carried, player, total % POINTS_A_GARBAGE) };
}

function withGame(state: DuelState, player: Player, game: State): DuelState {
  return { ...state, games: withOwn(state.games, player, game), scores: withOwn(state.scores, player, game.score) };
}

const rankOf = ({ status }: VisibleState): number => (status === "won" ? 2 : status === "playing" ? 1 : 0);

export function ownBoards(game: Game): Form {
  const rules = rulesOf(game);
  checkLevel(rules);
  const mustWait = ({ games }: VisibleDuelState, player: Player): boolean =>
    !rules.level.clock && games[player]!.movesPlayed > games[rivalOf(player)]!.movesPlayed;

  return {
    games: 2,
    mustWait,

    follow(before, player, { state: after, events }) {
      const { score, movesPlayed } = before.games[player]!;
      const clears = events.some((event) => event.type === "removed" && event.wave > 0);
      let state = attack(before, player, after.score - score, clears ? before.earned[player] : 0);
      state = withGame(state, player, after);
      if (clears) {
        const earned = withOwn(state.earned, player, isWellEmpty(rules, after) ? FOR_EMPTY_WELL : 0);
        return { state: { ...state, earned }, events };
      }
      const count = Math.min(state.pending[player], MOST_AT_ONCE);
      if (after.movesPlayed === movesPlayed || after.status !== "playing" || count === 0) return { state, events };

      const draw = resumeStream(state.rng);
      const buried = dropGarbage(rules, after, count, draw);
      const pending = withOwn(state.pending, player, state.pending[player] - count);
      return {
        state: { ...withGame(state, player, buried.state), pending, rng: draw.state() },
        events: concatEvents(events, buried.events),
      };
    },

    ranks(state) {
      const [first, second] = state.games as [VisibleState, VisibleState];
      const isOwedDrop = (player: Player): boolean =>
        state.games[player]!.status === "playing" && mustWait(state, rivalOf(player));
      const goesOn = (first.status === "playing" && second.status === "playing") || isOwedDrop(0) || isOwedDrop(1);
      return goesOn ? undefined : [rankOf(first), rankOf(second)];
    },
  };
}
