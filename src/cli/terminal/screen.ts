import type { WriteStream } from "node:tty";
import type { Size } from "./viewport.js";

// The alternate screen, with no cursor and no wrapping; and back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Takes over the terminal, and gives it back as it was. */
export class Screen {
  private shown: readonly string[] = [];
  private entered = false;
  private readonly output: WriteStream;

  constructor(output: WriteStream) {
    this.output = output;
  }

  /** A terminal that reports no size, as a serial line does, is taken to be the usual one. */
  get size(): Size {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  enter(): void {
    this.entered = true;
    this.shown = [];
    process.stdin.setRawMode(true);
    this.output.write(ENTER);
  }

  /** Safe to call twice, and after the terminal has gone. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.output.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  /** Writes only the lines that changed, so that nothing flickers over a slow link. */
  show(lines: readonly string[]): void {
    let text = "";
    for (let y = 0; y < Math.max(lines.length, this.shown.length); y++) {
      // Erasing comes first: after a line that fills the width, it would take the last character.
      if (lines[y] !== this.shown[y]) text += `\x1b[${y + 1};1H\x1b[2K${lines[y] ?? ""}`;
    }
    this.shown = lines;
    if (text) this.output.write(text);
  }

  clear(): void {
    this.shown = [];
    this.output.write("\x1b[2J");
  }
}
