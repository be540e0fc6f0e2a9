import type { Level } from "tilefall";
import { tabSlot } from "../../storage.js";
import { remark } from "../../ui/notices.js";
import { fieldNames } from "../words.js";
import { restoreStep, UndoHistory, type Direction, type Step } from "./history.js";
import { same } from "./schema.js";
import { mergeSheets, textOf, withLevel, type Sheet } from "./sheet.js";
import { adoptOldDraft, newId, shelf } from "./shelf.js";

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

const savedStep = tabSlot("editor:open", restoreStep);

const fresh = (): Step => shelf.list().at(-1) ?? { id: newId(), sheet: { level: NEW_LEVEL, isSample: true } };

/**
 * The level that this tab has open. Each change is saved at once, with or without errors. Undo and redo concern only
 * this tab's own changes.
 */
export class Desk {
  onChange?: () => void;
  private step = savedStep.load() ?? fresh();
  private readonly history = new UndoHistory();
  private gesture: unknown;

  constructor() {
    savedStep.save(this.step);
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
    return this.history.peek("earlier") !== undefined;
  }

  get canRedo(): boolean {
    return this.history.peek("later") !== undefined;
  }

  /**
   * Changes in a row with one `gesture`, such as a brush stroke or typing in a field, are undone together. If they end
   * where they began, there is nothing to undo, and what could be redone still can.
   */
  change(edit: (sheet: Sheet) => Sheet, gesture?: unknown): void {
    this.follow();
    const sheet = edit(this.sheet);
    if (same(sheet, this.sheet)) return;
    const start = this.isAmid(gesture) ? this.history.peek("earlier") : undefined;
    if (start && textOf(sheet) === textOf(start.sheet) && same(sheet.level, start.sheet.level)) {
      this.abandon(gesture);
      return;
    }
    if (!start) this.history.add(this.step);
    this.gesture = gesture;
    this.save({ id: this.id, sheet: { ...sheet, isSample: undefined } });
  }

  /** Takes back the changes of a gesture that is under way, as if they had never been made. */
  abandon(gesture: unknown): void {
    this.follow();
    const start = this.isAmid(gesture) ? this.history.retract() : undefined;
    if (!start) return;
    this.endGesture();
    this.save(start);
  }

  /** Whether the last change was made with this gesture. */
  isAmid(gesture: unknown): boolean {
    return gesture !== undefined && gesture === this.gesture;
  }

  paint(edit: (draft: Level) => Level, gesture?: unknown): void {
    this.change((sheet) => withLevel(sheet, edit(sheet.level)), gesture);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** Opens a level of the shelf, or a new one. The level that was open stays on the shelf. */
  open(sheet: Sheet, id = newId()): void {
    this.history.add(this.step);
    this.endGesture();
    this.turnTo({ id, sheet });
  }

  remove(): void {
    this.follow();
    shelf.remove(this.id);
    const { sheet, id } = fresh();
    this.open(sheet, id);
  }

  undo(): void {
    this.travel("earlier");
  }

  redo(): void {
    this.travel("later");
  }

  /** Takes up what another tab has made of this level. */
  follow(): void {
    const sheet = shelf.read(this.id);
    if (!sheet || same(sheet, this.sheet)) return;
    for (const direction of ["earlier", "later"] as const) this.history.diverge(direction, this.step);
    this.endGesture();
    this.show({ id: this.id, sheet });
    remark("This level was changed in another tab.");
  }

  private travel(direction: Direction): void {
    this.follow();
    const step = this.history.peek(direction);
    if (!step) return;
    this.history.go(direction, this.step);
    this.endGesture();
    if (step.id === this.id) this.save({ id: step.id, sheet: this.withOtherTabs(step) });
    else this.turnTo(step);
    if (!same(this.sheet, step.sheet)) this.history.diverge(direction, step);
  }

  /** A step's sheet, with what other tabs have done since. */
  private withOtherTabs({ sheet, leftAs }: Step): Sheet {
    if (!leftAs) return sheet;
    const { sheet: merged, clashes } = mergeSheets({ base: leftAs, lead: this.sheet, other: sheet });
    if (clashes.length > 0) remark(`Another tab has changed this since, so it stays: ${fieldNames(clashes)}.`);
    return merged;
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
