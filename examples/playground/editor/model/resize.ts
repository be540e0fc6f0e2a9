// What a smaller board cuts off is kept as a level of its own, the offcut, and comes back when there is room.
import type { Cell, LayerMap, Level } from "tilefall";
import {
  blankOf,
  boardOf,
  cellsIn,
  drawRows,
  filled,
  flowOf,
  isSized,
  measure,
  placedLists,
  reader,
  sizeOf,
  union,
  withLists,
  type Size,
} from "./draft.js";
import { isMarked } from "./paint.js";
import { clipScene, unclipScenes } from "./scenes.js";
import { isList, same } from "./schema.js";

const within =
  ({ width, height }: Size) =>
  ({ col, row }: Cell): boolean =>
    col < width && row < height;

/** Joins each map of the offcut to the one that it was cut from, if that is still there. */
function joinMaps(maps: readonly LayerMap[], offcuts: readonly LayerMap[], size: Size): LayerMap[] {
  const waiting = [...offcuts];
  const joined = maps.map((map) => {
    const index = waiting.findIndex((other) => same(other.legend, map.legend) && "pick" in other === "pick" in map);
    const [own, cut] = [reader(map.rows), reader(index < 0 ? [] : (waiting.splice(index, 1)[0]?.rows ?? []))];
    return { ...map, rows: drawRows(union(size, measure(map.rows)), (at) => (own(at) === "." ? cut(at) : own(at))) };
  });
  return [...joined, ...waiting];
}

/** A level with its offcut, and at least as large as `least`. */
export function join(
  draft: Level,
  offcut: Level = { preset: draft.preset, board: { width: 1, height: 1 } },
  least = sizeOf(draft),
): Level {
  const [size, isOwn] = [[sizeOf(draft), sizeOf(offcut), least].reduce(union), within(sizeOf(draft))];
  const [own, cut, blank] = [
    reader(boardOf(draft), ""),
    reader(isSized(offcut.board) ? [] : boardOf(offcut), ""),
    blankOf({ ...draft, board: least }),
  ];
  const isUnpainted = isSized(filled(draft).board) && isSized(offcut.board);
  const [ownFlow, cutFlow] = [reader(flowOf(draft), "v"), reader(flowOf(offcut), "v")];
  const lists = new Map(placedLists(draft));
  for (const [field, items] of placedLists(offcut)) lists.set(field, [...(lists.get(field) ?? []), ...items]);
  lists.set("scenes", unclipScenes(draft.scenes ?? [], offcut.scenes ?? [], sizeOf(draft)));
  return {
    ...withLists(draft, lists),
    ...(isList(draft.gravity) && { gravity: drawRows(size, (at) => (isOwn(at) ? ownFlow : cutFlow)(at)) }),
    board: isUnpainted ? size : drawRows(size, (at) => own(at) || cut(at) || blank(at)),
    layers: joinMaps(filled(draft).layers, offcut.layers ?? [], size),
  };
}

/** The part of a level that is inside a size, or the part that is outside it. */
function cut(whole: Level, size: Size, inside: boolean): Level {
  const isInside = within(size);
  const extent = inside ? size : sizeOf(whole);
  const keep = (charAt: (at: Cell) => string) => (at: Cell) => (isInside(at) === inside ? charAt(at) : ".");
  const { layers: maps, ...rest } = whole;
  const layers = (maps ?? []).map((map) => ({ ...map, rows: drawRows(extent, keep(reader(map.rows))) }));
  const lists = placedLists(whole).map(
    ([field, items]) => [field, items.filter((item) => cellsIn(item).every(isInside) === inside)] as const,
  );
  // The offcut keeps every scene whole, and so their order.
  const scenes = (whole.scenes ?? []).flatMap((scene) => (inside ? (clipScene(scene, size) ?? []) : scene));
  return {
    ...withLists(rest, [...lists, ["scenes", scenes]]),
    ...(isList(whole.gravity) && { gravity: drawRows(extent, reader(whole.gravity)) }),
    board: isSized(whole.board) ? extent : drawRows(extent, reader(boardOf(whole))),
    ...(maps?.length && { layers: layers.filter(isMarked) }),
  };
}

export function resize(draft: Level, offcut: Level | undefined, size: Size): { level: Level; offcut: Level } {
  const whole = join(draft, offcut, size);
  return { level: cut(whole, size, true), offcut: cut(whole, size, false) };
}
