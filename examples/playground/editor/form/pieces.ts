// The controls for a level's first pieces and its shapes, each of which is the text of a small board.
import { skinOf } from "../../art/level-looks.js";
import { penOf } from "../../art/pen.js";
import { spriteOf } from "../../art/sprites.js";
import { rectangle } from "../../board/field.js";
import { h } from "../../ui/dom.js";
import { colorOfSign, defaultsOf, filled, measure, reader } from "../model/draft.js";
import { valueAt } from "../model/schema.js";
import { list, smallButton } from "./control.js";
import { textInput } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, type Place } from "./place.js";

/** By a level's input or, in a drop game, its piece. */
const PIECES = { place: "AA/A.", shoot: "A", quad: "AB/BA", pair: "A/B", capsule: "AB", column: "A/B/C" };

/** The side of a picture, and the most that a tile in it has, in pixels. */
const [SIDE, TILE] = [100, 33];

export function newPiece({ desk }: Place): unknown {
  const { input, piece = "quad" } = filled(desk.draft);
  return valueAt(PIECES, [input]) ?? valueAt(PIECES, [piece]);
}

/** Any text has a picture, since it may be half typed. */
function pictureOf({ desk, path }: Place, text: string): HTMLElement {
  const pen = penOf(h("canvas", { className: "tile-icon", width: SIDE, height: SIDE, ariaHidden: "true" }));
  const [{ width, height }, signAt, skin] = [measure(text), reader(text), skinOf(filled(desk.draft))];
  const size = Math.min(TILE, Math.floor(SIDE / Math.max(width, height)));
  if (size === 0) return pen.canvas;
  pen.translate((SIDE - size * width) >> 1, (SIDE - size * height) >> 1);
  for (const at of rectangle(width, height).filter((cell) => signAt(cell) !== ".")) {
    const color = path[0] === "shapes" ? null : colorOfSign(signAt(at));
    pen.drawImage(spriteOf({ kind: "plain", color }, skin, size), at.col * size, at.row * size);
  }
  return pen.canvas;
}

/** A shape may be written as a list of rows, or on several lines. Here it is one line. */
export function pieceInput(written: Place): Part {
  const text = (): string => [written.get()].flat().join("/").replace(/\r?\n/g, "/");
  const picture = keyed("row", {
    key: () => [text(), skinOf(filled(written.desk.draft))],
    build: () => [pictureOf(written, text())],
  });
  return group("piece-input", picture, textInput(converted(written, { show: text, keep: (shown) => shown })));
}

/** The preset has dozens, which a level with a few of its own should not have to remove one by one. */
export function shapesInput(place: Place): Part {
  const { desk } = place;
  const clear = smallButton("close", "No shapes", () => place.set([]), "");
  const restore = smallButton("undo", "Usual shapes", () => place.set(defaultsOf(desk.draft).shapes), "");
  const description = "The pieces that a game of blocks deals. Write X for a cell, a dot for none, and / between rows.";
  const shapes = list({ ...place, schema: { ...place.schema, description } });
  shapes.element.lastElementChild?.before(h("div", "buttons", clear, restore));
  return shapes;
}
