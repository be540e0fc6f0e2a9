// Keeps point bursts from running together, as "100100100" would. Each gets a place that is free for its whole life.
import { clamp } from "../core/numbers.js";
import type { Board } from "../core/types.js";
import type { BurstClip } from "./types.js";

// The room that a text takes at scale 1, in units of its font's size: bold digits with an outline.
const CHARACTER = 0.7;
const MARGIN = 0.25;
const LINE = 1.125;

/** The places to try, nearest first, as offsets in a full-grown burst's widths and heights. */
const PLACES = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-0.5, 0],
  [0.5, 0],
  [-0.5, -1],
  [0.5, -1],
  [-0.5, 1],
  [0.5, 1],
  [0, -2],
  [0, 2],
] as const;

/** A burst that finds no room within this many of its own lives would tell of nothing that is still on screen. */
const MOST_LIVES_TO_WAIT = 4;

/** In tiles. A large board has small tiles, so its text takes more of them. */
const fontSizeOn = ({ width, height }: Board): number => clamp(Math.max(width, height) / 20, 0.4, 0.8);

const widthOf = ({ text }: BurstClip): number => CHARACTER * text.length + MARGIN;

/** Whether two bursts ever touch. Both keep growing, so they are nearest when the first of them ends. */
function collide(a: BurstClip, b: BurstClip, fontSize: number): boolean {
  const end = Math.min(a.end, b.end);
  if (end <= Math.max(a.start, b.start)) return false;
  // The scale is twice the progress, and half of a text lies on each side of its center.
  const sizeA = (fontSize * (end - a.start)) / (a.end - a.start);
  const sizeB = (fontSize * (end - b.start)) / (b.end - b.start);
  return (
    Math.abs(a.y - b.y) < (sizeA + sizeB) * LINE - 1e-9 &&
    Math.abs(a.x - b.x) < sizeA * widthOf(a) + sizeB * widthOf(b) - 1e-9
  );
}

/** Moves a burst that would touch an earlier one, or one that is `shown`, aside. In a crowd it waits for room. */
export function keepApart<T extends BurstClip>(board: Board, bursts: readonly T[], shown: readonly BurstClip[]): T[] {
  const fontSize = fontSizeOn(board);
  const height = 2 * fontSize * LINE;
  /** The bursts that have a place, by the line of text that they are in. Only lines that are neighbors can touch. */
  const lines = new Map<number, BurstClip[]>();
  const lineOf = (y: number): number => Math.floor(y / height);
  const book = (burst: BurstClip): void => {
    const line = lines.get(lineOf(burst.y));
    if (line) line.push(burst);
    else lines.set(lineOf(burst.y), [burst]);
  };

  /**
   * The bursts that one could touch from any of its places. Bursts come in order of time, so ended ones are forgotten.
   */
  function neighborsOf(burst: BurstClip): BurstClip[] {
    const neighbors: BurstClip[] = [];
    for (let line = lineOf(burst.y) - 3; line <= lineOf(burst.y) + 3; line++) {
      const left = lines.get(line)?.filter(({ end }) => end > burst.start);
      if (!left) continue;
      lines.set(line, left);
      for (const other of left) {
        if (Math.abs(other.x - burst.x) < fontSize * (2 * widthOf(burst) + widthOf(other))) neighbors.push(other);
      }
    }
    return neighbors;
  }

  function place(burst: T): T | undefined {
    const neighbors = neighborsOf(burst);
    if (neighbors.length === 0) return burst;
    const life = burst.end - burst.start;
    const { view } = burst;
    let best: T | undefined;
    for (const [across, down] of PLACES) {
      const trial = { ...burst, x: burst.x + across * 2 * fontSize * widthOf(burst), y: burst.y + down * height };
      if (across !== 0 && trial.x !== clamp(trial.x, view.x, view.x + view.width - 1)) continue;
      if (down !== 0 && trial.y !== clamp(trial.y, view.y, view.y + view.height - 1)) continue;
      while (trial.start < (best?.start ?? burst.start + MOST_LIVES_TO_WAIT * life)) {
        const blocker = neighbors.find((other) => collide(trial, other, fontSize));
        if (blocker) Object.assign(trial, { start: blocker.end, end: blocker.end + life });
        else best = trial;
      }
      if (best?.start === burst.start) break;
    }
    return best;
  }

  shown.forEach(book);
  const placed: T[] = [];
  for (const burst of bursts.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const free = place(burst);
    if (!free) continue;
    book(free);
    placed.push(free);
  }
  return placed;
}
