// Why a game has ended, in words.
import type { FullLevel } from "tilefall";

const REASONS = new Map([
  ["stuck", "No move is left."],
  ["out-of-moves", "The moves ran out."],
  ["resigned", "You ended the game."],
  ["goals", "Every goal is met."],
  ["cleared", "The board is clear."],
  ["topped-out", "The stack reached the top."],
  ["time-up", "The time is up."],
  ["out-of-time", "The time is up."],
  ["countdown", "A countdown reached zero."],
]);

/** Where an input has words of its own. */
const OWN_REASONS = new Map([
  ["drop stuck", "The well overflowed."],
  ["place stuck", "No piece fits."],
  ["shoot stuck", "No bubble can be shot."],
  ["shoot topped-out", "The bubbles crossed the line."],
]);

/** Nothing for a reason of a mechanic's own. */
export const reasonInWords = ({ input }: FullLevel, reason = ""): string | undefined =>
  OWN_REASONS.get(`${input} ${reason}`) ?? REASONS.get(reason);
