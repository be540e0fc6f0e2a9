import type { Level } from "tilefall";
import { remark } from "../../ui/notices.js";
import { same } from "./schema.js";
import { restoreSheet, withLevel, type Sheet } from "./sheet.js";
import { adoptOldDraft, newId, shelf, tabSlot } from "./shelf.js";

/** A level of the shelf, as it was at one time. */
interface Step {
  readonly id: string;
  readonly sheet: Sheet;
}

const MOST_STEPS = 200;
const MOST_STORED_CHARS = 300_000;

export const NEW_LEVEL: Level = {
  name: "My level",
  preset: "saga",
  colors: 5,
  moves: 20,
  goals: [{ kind: "jelly" }],
  board: ["#??????#", ...Array<string>(6).fill("????????"), "#??????#"],
  layers: [
    {
      rows: ["........", "........", ...Array<string>(4).fill("..jjjj.."), "........", "........"],
      legend: { j: { kind: "jelly" } },
    },
  ],
};

const restoreStep = (saved: unknown): Step => ({ id: (saved as Step).id, sheet: restoreSheet((saved as Step).sheet) });
const savedStep = tabSlot("editor:open", restoreStep);
const savedHistory = tabSlot("editor:history", (saved) => (saved as unknown[][]).map((side) => side.map(restoreStep)));

/** The last steps that there is room to store, and at least one. */
function storable(steps: readonly Step[]): Step[] {
  let room = MOST_STORED_CHARS;
  const first = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1;
  return steps.slice(Math.min(first, steps.length - 1));
}

const fresh = (): Step => shelf.list().at(-1) ?? { id: newId(), sheet: { level: NEW_LEVEL, isSample: true } };

/** The level that this tab has open, with undo and redo. Each change is saved at once, with or without errors. */
export class Desk {
  onChange?: () => void;
  private step = savedStep.load() ?? fresh();
  private readonly earlier: Step[];
  private readonly later: Step[];
  private gesture: unknown;

  constructor() {
    [this.earlier = [], this.later = []] = savedHistory.load() ?? [];
    this.show({ id: this.id, sheet: shelf.read(this.id) ?? this.sheet });
  }

  get id(): string {
    return this.step.id;
  }

  get sheet(): Sheet {
    return this.step.sheet;
  }

  get draft(): Level {
    return this.sheet.level;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.later.length > 0;
  }

  /** Changes in a row with one `gesture`, such as a brush stroke or typing in a field, are undone together. */
  change(edit: (sheet: Sheet) => Sheet, gesture?: unknown): void {
    this.follow();
    const sheet = edit(this.sheet);
    if (same(sheet, this.sheet)) return;
    this.remember(gesture);
    this.save({ id: this.id, sheet: { ...sheet, isSample: undefined } });
  }

  paint(edit: (draft: Level) => Level, gesture?: unknown): void {
    this.change((sheet) => withLevel(sheet, edit(sheet.level)), gesture);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** Opens a level of the shelf, or a new one. The level that was open stays on the shelf. */
  open(sheet: Sheet, id = newId()): void {
    this.remember();
    this.turnTo({ id, sheet });
  }

  remove(): void {
    this.follow();
    shelf.remove(this.id);
    const { sheet, id } = fresh();
    this.open(sheet, id);
  }

  undo(): void {
    this.travel(this.earlier, this.later);
  }

  redo(): void {
    this.travel(this.later, this.earlier);
  }

  /** Takes up what another tab has made of this level, as a step that can be undone. */
  follow(): void {
    const sheet = shelf.read(this.id);
    if (!sheet || same(sheet, this.sheet)) return;
    this.remember(shelf);
    this.show({ id: this.id, sheet });
    remark("This level was changed in another tab.");
  }

  private travel(from: Step[], to: Step[]): void {
    this.follow();
    const step = from.pop();
    if (!step) return;
    to.push(this.step);
    this.endGesture();
    savedHistory.save([this.earlier, this.later].map(storable));
    if (step.id === this.id) this.save(step);
    else this.turnTo(step);
  }

  private remember(gesture?: unknown): void {
    if (gesture !== undefined && gesture === this.gesture) return;
    this.gesture = gesture;
    this.later.length = 0;
    if (this.earlier.push(this.step) > MOST_STEPS) this.earlier.shift();
    savedHistory.save([storable(this.earlier), []]);
  }

  /** Another tab may have changed that level since the step was taken, so the shelf's copy wins. */
  private turnTo({ id, sheet }: Step): void {
    const stored = shelf.read(id);
    if (stored || sheet.isSample) this.show({ id, sheet: stored ?? sheet });
    else this.save({ id, sheet });
  }

  private save(step: Step): void {
    shelf.write(step.id, step.sheet);
    this.show(step);
  }

  private show(step: Step): void {
    this.step = step;
    savedStep.save(step);
    this.onChange?.();
  }
}

let desk: Desk | undefined;

/** The tab's one desk, which outlasts the editor's screen even where nothing can be stored. */
export function theDesk(): Desk {
  desk ??= new Desk();
  const old = adoptOldDraft();
  if (old) desk.open(old.sheet, old.id);
  desk.follow();
  return desk;
}
