// The steps that one tab's Undo and Redo go back and forth through.
import { tabSlot } from "../../storage.js";
import { restoreSheet, type Sheet } from "./sheet.js";

/** A level of the shelf, as it was at one time. */
export interface Step {
  readonly id: string;
  readonly sheet: Sheet;
  /** If another tab has changed the level since: the sheet that this tab's own edit led to. */
  readonly leftAs?: Sheet;
}

export type Direction = "earlier" | "later";

const MOST_STEPS = 200;
const MOST_STORED_CHARS = 300_000;

export function restoreStep(saved: unknown): Step {
  const { id, sheet, leftAs } = saved as Step;
  return { id, sheet: restoreSheet(sheet), leftAs: leftAs && restoreSheet(leftAs) };
}

const savedHistory = tabSlot("editor:history", (saved) => (saved as unknown[][]).map((side) => side.map(restoreStep)));

/** The last steps that there is room to store, and at least one. */
function storable(steps: readonly Step[]): Step[] {
  let room = MOST_STORED_CHARS;
  const first = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1;
  return steps.slice(Math.min(first, steps.length - 1));
}

export class UndoHistory {
  private readonly steps: Record<Direction, Step[]>;
  /** What could be redone until the last step was added. */
  private cutOff: Step[] = [];

  constructor() {
    const [earlier = [], later = []] = savedHistory.load() ?? [];
    this.steps = { earlier, later };
  }

  /** The nearest step that way. */
  peek(direction: Direction): Step | undefined {
    return this.steps[direction].at(-1);
  }

  /** Takes the step that an edit is about to leave. */
  add(step: Step): void {
    this.cutOff = this.steps.later.splice(0);
    if (this.steps.earlier.push(step) > MOST_STEPS) this.steps.earlier.shift();
    this.save();
  }

  /** Takes back `add`, for an edit that has come to nothing, and returns its step. */
  retract(): Step | undefined {
    const step = this.steps.earlier.pop();
    this.steps.later = this.cutOff;
    this.save();
    return step;
  }

  /** Trades the present step for the nearest one that way. */
  go(direction: Direction, present: Step): void {
    this.steps[direction].pop();
    this.steps[direction === "earlier" ? "later" : "earlier"].push(present);
    this.save();
  }

  /** Notes that the level is no longer as this tab left it, which was `step`. */
  diverge(direction: Direction, { id, sheet }: Step): void {
    const next = this.peek(direction);
    if (next?.id !== id || next.leftAs) return;
    this.steps[direction].splice(-1, 1, { ...next, leftAs: sheet });
    this.save();
  }

  private save(): void {
    savedHistory.save([this.steps.earlier, this.steps.later].map(storable));
  }
}
