/** How text looks. Colors are indexes into the terminal's palette of 256. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
}

/** Wraps text in a style. */
export type Paint = (text: string, style: Style) => string;

/** The styles of everything but tiles. The colors can be read on dark and on light terminals. */
export const STYLES = {
  strong: { bold: true },
  faint: { fg: 244 },
  accent: { fg: 172, bold: true },
  good: { fg: 35, bold: true },
  bad: { fg: 160, bold: true },
} satisfies Record<string, Style>;

/** Paints with escape codes. */
export const inColor: Paint = (text, { fg, bg, bold }) => {
  const codes = [bold && "1", fg !== undefined && `38;5;${fg}`, bg !== undefined && `48;5;${bg}`].filter(Boolean);
  return codes.length > 0 ? `\x1b[${codes.join(";")}m${text}\x1b[0m` : text;
};

/** Leaves text as it is. Nothing on the screen is told by style alone. */
export const withoutColor: Paint = (text) => text;

/** A rectangle of characters, each one column wide. What is drawn outside it is dropped. */
export class Canvas {
  private readonly rows: { char: string; style: Style }[][];

  constructor(width: number, height: number, background: Style) {
    this.rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => ({ char: " ", style: background })),
    );
  }

  charAt(x: number, y: number): string | undefined {
    return this.rows[y]?.[x]?.char;
  }

  styleAt(x: number, y: number): Style | undefined {
    return this.rows[y]?.[x]?.style;
  }

  /** Writes `text`. What `style` leaves out stays as it was. */
  put(x: number, y: number, text: string, style: Style): void {
    Array.from(text).forEach((char, index) => {
      const spot = this.rows[y]?.[x + index];
      if (spot) Object.assign(spot, { char, style: { ...spot.style, ...style } });
    });
  }

  lines(paint: Paint): string[] {
    return this.rows.map((row) => {
      let line = "";
      let run = "";
      row.forEach(({ char, style }, x) => {
        run += char;
        const next = row[x + 1]?.style;
        if (next && next.fg === style.fg && next.bg === style.bg && next.bold === style.bold) return;
        line += paint(run, style);
        run = "";
      });
      return line;
    });
  }
}
