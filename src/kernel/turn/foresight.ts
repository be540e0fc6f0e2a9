// The one owner of wave numbers, and of what a preview can foresee.
//
// A preview shows wave 1, and must be right without the generator, which a client may not have. So wave 1 of a move
// clears only what follows from the visible state. Where the generator has had a say before the first clearing, that
// number is skipped, and a probe, which plays a move for a preview, a hint or a bot, stops at the same point.
import type { EventLog } from "../../core/events.js";
import type { Rng } from "../../core/rng.js";
import type { LiveBoard } from "../live/live-board.js";

function shiftWave({ grid: { log }, turn }: LiveBoard, by: number): void {
  turn.wave += by;
  if (!log) return;
  log.nextStep();
  log.wave += by;
}

/** Says that what follows depends on the generator, and so is never wave 1. Returns whether it had to skip that. */
export function skipFirstWave(live: LiveBoard): boolean {
  const isFirst = live.turn.wave === 0;
  if (isFirst) shiftWave(live, 1);
  return isFirst;
}

/** Takes a skip back, unless a wave has followed it. */
export function unskipFirstWave(live: LiveBoard): void {
  if (live.turn.wave === 1) shiftWave(live, -1);
}

/** Gives the wave that is about to clear its number. */
export function numberWave(live: LiveBoard): void {
  const { turn } = live;
  const { log } = live.grid;
  if (turn.wave === 0 && turn.isUnforeseen) shiftWave(live, 1);
  // An earlier turn of one long tick has drawn. Only the events may tell, or the score would depend on how time is cut up.
  else if (log?.wave === 0 && log.isUnforeseen) log.wave++;
  shiftWave(live, 1);
}

/** Starts a new step in a log that goes on with another turn, whose events are numbered from `wave`. */
export function switchTurn(log: EventLog, wave: number): void {
  log.nextStep();
  log.wave = wave;
  log.isUnforeseen = false;
}

/**
 * Whether a draw must now come from a hash of the visible state, and not from the generator, so that a preview gets the
 * same number. That holds in every clearing, and in a move until its first clearing.
 */
export const isForeseen = ({ turn, wave }: LiveBoard): boolean =>
  wave.isClearing || (turn.wave === 0 && turn.stage === "move");

/** Lets the hooks that follow draw from the generator. The same board would otherwise give them the same number. */
export function unlockGenerator({ turn }: LiveBoard): void {
  if (turn.stage === "move") turn.stage = "hooks";
}

/** As `unlockGenerator`, once a board move's own waves are over. */
export function leaveMove(live: LiveBoard): void {
  unlockGenerator(live);
  // The hooks after a move of a user's input may be all the chance that its game has.
  live.turn.isUnforeseen = live.rules.input.traits.isCustom === true;
}

/** Hears of a hook's draw from the generator. */
export function noteDraw({ turn, grid: { log } }: LiveBoard): void {
  if (turn.wave > 0 || turn.stage !== "hooks") return;
  turn.isUnforeseen = true;
  if (log) log.isUnforeseen = true;
}

/** Whether the game is only being tried out, and is thrown away at the end of the call. */
export const isProbe = ({ driver }: LiveBoard): boolean => driver.isProbing;

/** Whether a probe has seen all that a preview may show. It then plays no more waves, and no hook that could begin one. */
export const hasSeenEnough = ({ driver, turn }: LiveBoard): boolean =>
  driver.isProbing && (turn.wave > 0 || turn.isUnforeseen);

/** Whether a probe has got past the phase `afterTurn`. All that follows it may depend on the generator. */
export const isPastProbe = ({ driver, turn: { phase } }: LiveBoard): boolean =>
  driver.isProbing && phase !== "afterMove" && phase !== "rest" && phase !== "afterTurn";

/** A probe may draw, for a shuffle or for gaps that were there already, but nothing that it reports depends on that. */
export const REHEARSAL_RNG: Rng = { c: 1, s0: 0.25, s1: 0.5, s2: 0.75 };

/** Plays as a probe, with no use of the game's generator. */
export function probing(live: LiveBoard, play: () => void): void {
  live.random.load(REHEARSAL_RNG);
  live.driver.isProbing = true;
  play();
  live.driver.isProbing = false;
}
