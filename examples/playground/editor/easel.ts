import { parseBoard, type Cell } from "tilefall";
import { describe } from "../art/sprites.js";
import { sameCell } from "../board/field.js";
import { BoardView } from "../board/view.js";
import { Controls } from "../input/controls.js";
import type { Scheme } from "../input/scheme.js";
import type { Brush } from "./brushes.js";
import type { Desk } from "./desk.js";
import { pictureOf } from "./picture.js";

/** The board that is painted on. */
export function createEasel(desk: Desk, brush: () => Brush | undefined): { view: BoardView; update: () => void } {
  const view = new BoardView();
  let picture = pictureOf(desk.draft);
  let portalFrom: Cell | undefined;

  function activate(at: Cell): void {
    const { draft } = desk;
    const { paint } = brush() ?? {};
    const from = portalFrom;
    portalFrom = paint || from ? undefined : at;
    if (paint) desk.change(paint(draft, at));
    else if (from && !sameCell(from, at))
      desk.change({ ...draft, portals: [...(draft.portals ?? []), { from, to: at }] });
  }

  let last: { stroke: Cell; at: Cell } | undefined;
  const scheme: Scheme = {
    help: ["Click or drag to paint.", "Arrow keys move, and Enter paints."],
    activate,
    pull({ at, over }) {
      const { paint } = brush() ?? {};
      const from = last?.stroke === at ? last.at : at;
      if (!paint || !over || sameCell(from, over)) return "waiting";
      // A quick pointer skips cells, so the line between is painted too.
      const [across, down] = [over.col - from.col, over.row - from.row];
      const steps = Math.max(Math.abs(across), Math.abs(down));
      const line = Array.from({ length: steps + 1 }, (_, step) => ({
        col: from.col + Math.round((across * step) / steps),
        row: from.row + Math.round((down * step) / steps),
      }));
      desk.change(line.reduce(paint, desk.draft), at);
      last = { stroke: at, at: over };
      return "dragging";
    },
    cancel: () => (portalFrom = undefined),
    marks: (focus) => ({ lit: focus && [focus], hinted: portalFrom && [portalFrom] }),
  };

  const redraw = (): void => view.draw({ sprites: picture.sprites, blasts: [], bursts: [] }, controls.marks());
  const controls = new Controls(view, {
    // With no holes, so that a hole can be painted over.
    board: () => parseBoard(Array<string>(picture.field.height).fill(".".repeat(picture.field.width))),
    scheme: () => scheme,
    ready: () => true,
    redraw,
    describe(at) {
      if (!picture.field.cells.some((cell) => sameCell(cell, at))) return "hole";
      const here = picture.sprites.filter(({ x, y }) => x === at.col && y === at.row);
      return here.map(({ tile }) => describe(tile)).join(" and ") || "empty";
    },
  });

  function update(): void {
    picture = pictureOf(desk.draft);
    view.setField(picture.field);
    redraw();
  }

  return { view, update };
}
