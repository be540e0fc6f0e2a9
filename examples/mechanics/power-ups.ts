import type { Context, Hit, Kind, Mechanic, PlacedTile } from "tilefall";

/** What the pieces of the present match have asked for. */
interface Owed {
  readonly scoreBefore: number | null;
  readonly rows: number;
}

/** A colored piece that matches as any other, and does something more if it goes in a match. */
function powerUp(effect: (context: Context<Owed>, color: number) => void): Kind<Owed> {
  return {
    layer: "piece",
    colored: true,
    onHit(context: Context<Owed>, { at }: PlacedTile, { color }: Hit) {
      context.remove(at);
      if (color !== null) effect(context, color);
    },
  };
}

function clearColor(context: Context, color: number): void {
  context.hit(context.cells().filter((at) => context.tileAt(at)?.color === color));
}

function dropRow(context: Context): void {
  const isInUse = (col: number): boolean => context.line({ col, row: 0 }, "column").some((at) => context.tileAt(at));
  const free = context.cells().filter((at) => at.row === 0 && !context.tileAt(at) && isInUse(at.col));
  for (const at of free) context.place(at, { kind: "plain" });
}

/**
 * Power-ups after Destruct-o-Match. In a match, a `wipe` clears its whole color, a `triple` triples the match's score,
 * and a `downpour` drops a new row on the columns that are left.
 */
export const powerUps: Mechanic<Owed> = {
  name: "powerUps",
  state: { scoreBefore: null, rows: 0 },
  // A save may hold any JSON, even null.
  checkState: (state: Owed | null) =>
    state?.scoreBefore === null && Number.isInteger(state.rows) ? undefined : "must be { scoreBefore: null, rows }",
  kinds: {
    wipe: powerUp(clearColor),
    // A match is scored after its hits and before `onMatch`, so the difference is what it paid.
    triple: powerUp((context) => (context.state = { ...context.state, scoreBefore: context.totalScore })),
    downpour: powerUp((context) => (context.state = { ...context.state, rows: context.state.rows + 1 })),
  },
  onMatch(context, { cells }) {
    const { scoreBefore, rows } = context.state;
    if (scoreBefore === null) return;
    context.score(2 * (context.totalScore - scoreBefore), cells[0]);
    context.state = { scoreBefore: null, rows };
  },
  // One row after each move, once the columns have closed up.
  onRest(context) {
    const { rows } = context.state;
    if (rows === 0) return;
    dropRow(context);
    context.state = { scoreBefore: null, rows: rows - 1 };
  },
};
