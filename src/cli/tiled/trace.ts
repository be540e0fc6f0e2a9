// The designer has never seen the level, so what is wrong with it is told in the terms of the map.
import { quote } from "../../core/errors.js";
import type { Problem } from "../../index.js";
import type { Drawing } from "./drawing.js";
import { placeOfMark, type Mark } from "./marks.js";
import type { Values } from "./properties.js";

/** How a problem of the drawing begins: `board row 2: `, `layers[0].rows[3]: `. */
const PLACE_IN_LEVEL = /^(board|layers)[^:]*: |^layers\[\d+\]\./;
/** Advice for those who type a level's rows, which is of no use in Tiled. */
const ADVICE_ON_ROWS = /\. (Write \? for|Write one on|Mark its top-left).*/;

/** Returns a function that names a problem's property, or its layer, cell and tile. */
export function tracer(properties: Values, drawing: Drawing, marks: readonly Mark[]): (problem: Problem) => string {
  const marksAt = new Map<string, Mark[]>();
  for (const mark of marks) {
    const key = [mark.at.col, mark.at.row].join();
    marksAt.set(key, [...(marksAt.get(key) ?? []), mark]);
  }
  const named = (mark: Mark): string => `${placeOfMark(mark)}: ${mark.brush.title}`;

  return ({ path, message, at }) => {
    const [field = "", index, part, sign] = path;
    if (field !== "board" && field !== "layers") {
      return Object.hasOwn(properties, field) ? `property ${quote(field)}: ${message}` : message;
    }
    const layer = field === "layers" && typeof index === "number" ? drawing.sources[index] : undefined;
    const cause = message.replace(PLACE_IN_LEVEL, "").replace(ADVICE_ON_ROWS, "");
    const spec = part === "legend" ? drawing.layers[Number(index)]?.legend[String(sign)] : undefined;
    const first = spec && marks.find((mark) => mark.layer === layer && mark.brush.spec === spec);
    if (first) return `${named(first)}: ${cause}`;
    const there = (at && marksAt.get([at.col, at.row].join())) ?? [];
    if (there.length === 0) return layer ? `${layer.title}: ${cause}` : message;
    const suspects = there.filter((mark) => (layer ? mark.layer === layer : mark.brush.spec));
    return `${(suspects.length > 0 ? suspects : there).map(named).join(", under ")}: ${cause}`;
  };
}
