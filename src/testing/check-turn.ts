import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, type State, type Turn } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import { checkEvents } from "./check-events.js";
import { checkScenes } from "./check-scenes.js";
import { expectJson, expectSame, expectThat, frozenCopy, reactiveCopy, viaJson } from "./expect.js";

export const REPEATABLE =
  "the same seed and moves must give the same game (a mechanic must draw with context.draw, and keep nothing outside context.state and its tiles)";

/** Every other type of move is an input's. */
const SIDE_MOVES: readonly Move["type"][] = ["steer", "spin", "lower", "tick", "raise", "booster", "custom", "resign"];

export const isBoardMove = ({ type }: Move): boolean => !SIDE_MOVES.includes(type);

/** Plays one move, and checks all that `play` promises of it. */
export function checkTurn(game: Game, before: State, move: Move, usedIds: Set<number>): Turn {
  const input = viaJson({ state: before, move });
  const turn = game.play(before, move);
  expectSame({ state: before, move }, input, "input", "play must not change its input");
  expectJson(turn, "turn");

  const first = viaJson(turn);
  expectSame(game.play(before, move), first, "on a second try, turn", REPEATABLE);
  const resumed = game.play(frozenCopy(game.restore(input.state)), frozenCopy(move));
  expectSame(resumed, first, "after saving and restoring, turn", REPEATABLE);
  const proxied = game.play(reactiveCopy(before), reactiveCopy(move));
  expectSame(proxied, first, "behind proxies, turn", REPEATABLE);

  checkEvents(before.board, turn.events, turn.state.board, usedIds);
  checkScenes(game.level, before, turn);
  if (game.level.pace) checkDates(before, turn);
  if (turn.ok) {
    expectThat(!hasEnded(before), "a game that has ended must accept no move");
    checkCounters(before, move, turn.state, turn.events);
    checkEnding(turn.state, turn.events);
    if (move.type === "tick") checkTicks(game, before, move.count ?? 1, turn.state);
  } else {
    expectThat(turn.state === before, "a rejected move must return the very state that was passed in");
    expectThat(turn.reason === "no-match" || turn.events.length === 0, "of rejections, only no-match may have events");
    expectThat(!hasEnded(before) || turn.reason === "game-over", "a game that has ended must answer game-over");
  }
  return turn;
}

/** A front-end that follows only the events must show the score, goals, moves and hand that the state has. */
function checkCounters(before: State, move: Move, after: State, events: readonly GameEvent[]): void {
  const told = {
    score: before.score,
    movesLeft: before.movesLeft,
    left: before.goals.map((goal) => goal.left),
    hand: before.hand,
  };
  for (const event of events) {
    if (event.type === "goal") told.left[event.index] = event.left;
    if (event.type === "movesLeft") told.movesLeft = event.left;
    if (event.type === "hand") told.hand = event.hand;
    if (event.type !== "scored") continue;
    told.score += event.points;
    expectSame(event.total, told.score, "total", "a scored event must carry the score after it");
  }
  const { score, movesLeft, hand } = after;
  const left = after.goals.map((goal) => goal.left);
  expectSame(
    { score, movesLeft, left, hand },
    told,
    "state",
    "the events must tell the score, the goals and the moves left, and any hand",
  );

  // Any number of pieces may land within one tick.
  if (move.type !== "tick") {
    const played = before.movesPlayed + (isBoardMove(move) ? 1 : 0);
    expectSame(after.movesPlayed, played, "movesPlayed", "board moves, and no others, must count as moves played");
  }
  const boosters = { ...before.boosters };
  if (move.type === "booster") boosters[move.name] = (boosters[move.name] ?? 0) - 1;
  expectSame(after.boosters, boosters, "boosters", "a booster must be spent when it is used, and only then");
}

function checkDates(before: State, { state, events }: Turn): void {
  const ticks = [before.ticks, ...events.map(({ tick }) => tick), state.ticks];
  expectThat(
    ticks.every((tick, place) => tick !== undefined && tick >= (ticks[place - 1] ?? 0)),
    "each event of a paced game must have its tick, in order and within the call's",
  );
}

export function checkNoRunaway({ reason }: State): void {
  expectThat(
    reason !== "runaway",
    "every turn must come to rest, but a mechanic keeps one going until the game ends as runaway",
  );
}

function checkEnding(state: State, events: readonly GameEvent[]): void {
  checkNoRunaway(state);
  const told = events.flatMap((event, index) =>
    event.type === "ended" ? [{ index, status: event.status, reason: event.reason }] : [],
  );
  const due = hasEnded(state) ? [{ index: events.length - 1, status: state.status, reason: state.reason }] : [];
  expectSame(told, due, "ended", "the last event of a game, and no other, must be ended, with its status and reason");
}

/** Recording joins ticks, which is only right if it makes no difference how time is cut up. */
function checkTicks(game: Game, before: State, count: number, after: State): void {
  const singles = Math.min(count, 20);
  const rest = count - singles;
  const parts = [...Array<number>(singles).fill(1), Math.floor(rest / 2), Math.ceil(rest / 2)].filter(Boolean);
  const split = parts.reduce((state, part) => game.play(state, { type: "tick", count: part }).state, before);
  expectSame(split, after, "in parts, state", "many ticks at once must equal that many single ones");
}
