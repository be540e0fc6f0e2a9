import type { Level } from "tilefall";
import { savedDraft } from "./saved.js";

const MOST_UNDONE = 200;

/** The level being edited, with undo. Each change is saved at once, with or without errors. */
export class Desk {
  draft = savedDraft.load();
  onChange?: () => void;
  private readonly earlier: Level[] = [];
  private gesture: unknown;

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Changes in a row with one `gesture`, such as a brush stroke or typing in a field, are undone together. */
  change(draft: Level, gesture?: unknown): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (gesture === undefined || gesture !== this.gesture) this.earlier.push(this.draft);
    if (this.earlier.length > MOST_UNDONE) this.earlier.shift();
    this.set(draft, gesture);
  }

  undo(): void {
    this.set(this.earlier.pop() ?? this.draft, undefined);
  }

  private set(draft: Level, gesture: unknown): void {
    this.draft = draft;
    this.gesture = gesture;
    savedDraft.save(draft);
    this.onChange?.();
  }
}
