import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, type State } from "../api/state.js";
import { findRules, findWrapped } from "../kernel/wrappers.js";
import { nextWait } from "../parts/pace/waiting.js";
import { expectSame, expectThat } from "./expect.js";
import { resolveChoice, type Choice } from "./test-case.js";

const PROMISE =
  "a player who waits for rest must get the turn-based game (a mechanic must keep nothing outside context.state and its tiles, and must not ask for the level's pace)";

/**
 * The same level with no `pace`, if the two must play alike. Timed rows and `onTick` do not wait for rest, so differ.
 */
export function turnBasedOf(game: Game): Game | undefined {
  const { level, mechanics } = game;
  const isTimed = level.rise?.ticks !== undefined || mechanics.some(({ onTick }) => onTick);
  if (!level.pace || isTimed || findWrapped(game, ["start", "play"])) return undefined;
  return findRules(game)?.factory.make({ ...level, pace: false, time: null });
}

const withoutTime = ({ ticks, isMoving, ...rest }: State): object => rest;

/** Plays both games from their deals, and waits for rest in the paced one. `tell` hears each move of the paced game. */
export function checkWaiting(
  [paced, turnBased]: readonly [Game, Game],
  deal: (game: Game) => State,
  choices: readonly Choice[],
  tell: (move: Move, before: State) => void,
): void {
  let [state, expected] = [deal(paced), deal(turnBased)];
  const play = (move: Move): boolean => {
    tell(move, state);
    const turn = paced.play(state, move);
    ({ state } = turn);
    return turn.ok;
  };
  for (const choice of choices) {
    if (hasEnded(expected)) return;
    const move = resolveChoice(turnBased, expected, choice);
    const turn = move.type === "tick" ? undefined : turnBased.play(expected, move);
    if (!turn?.ok) continue;
    expectThat(play(move), `${PROMISE}, but the last move is taken only without pace`);
    while (state.isMoving) expectThat(play(nextWait(state)), "a board that is moving must take ticks");
    if ((state.ticks ?? 0) >= (paced.level.time ?? Infinity)) return;
    expected = turn.state;
    expectSame(withoutTime(state), withoutTime(expected), "at rest, state", PROMISE);
  }
}
