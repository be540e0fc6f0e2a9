import type { Cell, Level, TileSpec } from "tilefall";
import { colorName, letterOf } from "../art/palette.js";
import { DEALT, skinOf, tileIcon, words } from "../art/sprites.js";
import { icon } from "../ui/buttons.js";
import { field, h, panel, setChildren } from "../ui/dom.js";
import { filled } from "./draft.js";
import { erase, paintCell, paintTile } from "./paint.js";
import { specimenOf } from "./specimen.js";

export const KINDS = [
  ...["jelly", "lock", "icing", "crate", "chocolate", "stone", "countdown", "ingredient", "exit", "spawner"],
  ...["stripedRow", "stripedColumn", "wrapped", "colorBomb", "fish", "rocketRow", "rocketColumn", "bomb", "disco"],
];

/** A brush with no `paint` draws portals, which take two cells. */
export interface Brush {
  readonly name: string;
  readonly picture: Element;
  readonly paint?: (draft: Level, at: Cell) => Level;
}

export function createBrushes(): {
  element: HTMLElement;
  update: (draft: Level) => void;
  chosen: () => Brush | undefined;
} {
  const hits = h("input", { type: "number", min: "1", max: "5", value: "1" });
  const moves = h("input", { type: "number", min: "1", value: "10" });
  const list = h("div", { className: "brushes", role: "radiogroup", ariaLabel: "Brush" });
  const caption = h("p", "quiet");
  let brushes: Brush[] = [];
  let [name, palette] = ["hole", ""];

  function specOf(kind: string): TileSpec {
    const { tile } = specimenOf({ kind });
    if (kind === "countdown") return { kind, data: { moves: Number(moves.value) } };
    return tile.hits === undefined || hits.value === "1" ? { kind } : { kind, hits: Number(hits.value) };
  }

  function choose(chosen: string): void {
    name = chosen;
    caption.textContent = name === "portal" ? "Portal: pick its way in, then its way out." : `Painting: ${name}.`;
  }

  function option({ name: title, picture }: Brush): HTMLElement {
    const props = { type: "radio", name: "brush", ariaLabel: title, checked: title === name };
    return h("label", { title }, picture, h("input", { ...props, onchange: () => choose(title) }));
  }

  function update(draft: Level): void {
    const level = filled(draft);
    const skin = skinOf(level);
    if (palette === `${level.colors} ${skin}`) return;
    palette = `${level.colors} ${skin}`;
    const cell = (name: string, picture: Element, char: string): Brush => ({
      name,
      picture,
      paint: (draft, at) => paintCell(draft, at, char),
    });
    brushes = [
      { name: "eraser", picture: icon("eraser"), paint: erase },
      cell("hole", icon("hole"), "#"),
      cell("empty cell", icon("square"), "."),
      cell("random tile", tileIcon(DEALT), "?"),
      { name: "portal", picture: icon("portal") },
      ...Array.from({ length: Math.min(level.colors, 26) }, (_, color) =>
        cell(colorName(color), tileIcon({ kind: "plain", color }, skin), letterOf(color)),
      ),
      ...KINDS.map((kind): Brush => {
        const picture = tileIcon(specimenOf({ kind }).tile, skin);
        return { name: words(kind), picture, paint: (draft, at) => paintTile(draft, at, specOf(kind)) };
      }),
    ];
    choose(brushes.some((brush) => brush.name === name) ? name : "hole");
    setChildren(list, ...brushes.map(option));
  }

  const element = panel("Brushes", list, caption, h("div", "inline", field("Hits", hits), field("Countdown", moves)));
  return { element, update, chosen: () => brushes.find((brush) => brush.name === name) };
}
