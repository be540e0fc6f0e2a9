// A level with scenes is seen through a window, the frame's `view`. The unit here is one cell.
import type { FullLevel, Scene, State } from "tilefall";
import type { Sprite, ViewBox } from "tilefall/timeline";
import { box } from "../art/pen.js";
import type { Field } from "./field.js";
import { extentOf, isHex, placeOf } from "./geometry.js";

/** The scene in play. A level with none is one scene. */
export const sceneOf = ({ scenes }: FullLevel, { scene = 0, board: { width, height } }: State): Scene =>
  scenes?.[scene] ?? { at: { col: 0, row: 0 }, width, height };

/** A view, or the size of one, with the tray that is under it. */
export const withTray = <Box extends Pick<ViewBox, "height">>(view: Box, { tray }: Field): Box =>
  tray ? { ...view, height: view.height + tray.height } : view;

/** What a canvas must have room for, so that tiles keep their size from scene to scene. */
export function roomFor(field: Field, scenes: readonly Scene[] = []): { width: number; height: number } {
  if (scenes.length === 0) return extentOf(field);
  const most = (side: "width" | "height"): number => Math.max(...scenes.map((scene) => scene[side]));
  return extentOf({ ...field, width: most("width"), height: most("height") });
}

/** The path around a view that is grown by `margin`. */
export const outlineOfView = ({ x, y, width, height }: ViewBox, margin: number): string =>
  box(x - margin, y - margin, width + 2 * margin, height + 2 * margin, margin);

/** Whether more than `least` of a box's width and height are in a view. */
function overlaps(view: ViewBox, { x, y, width, height }: ViewBox, least: number): boolean {
  const isAcross = x + width - least > view.x && x + least < view.x + view.width;
  return isAcross && y + height - least > view.y && y + least < view.y + view.height;
}

export const isInView = (view: ViewBox, { x, y, tile }: Sprite): boolean =>
  overlaps(view, { x, y, width: 1, height: 1, ...tile.size }, 0);

/** A field with only the cells that are in a view. Half of each hex along a scene's edge is in its box, and left out. */
export function fieldIn(view: ViewBox, field: Field): Field {
  const least = isHex(field) ? 0.5 : 0;
  const cells = field.cells.filter((cell) => overlaps(view, { ...placeOf(field, cell), width: 1, height: 1 }, least));
  return { ...field, cells };
}
