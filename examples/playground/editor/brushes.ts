import type { Cell, Level } from "tilefall";
import { skinOf } from "../art/level-looks.js";
import { words } from "../art/names.js";
import { colorName, letterOf } from "../art/palette.js";
import { DEALT, tileIcon } from "../art/sprites.js";
import { icon } from "../ui/buttons.js";
import { ARROWS, colorsOf, filled } from "./model/draft.js";
import { isSpecial, kindsOf, newSpec, specimenOf } from "./model/kinds.js";
import { erase, paintCell, paintFlow, toggle } from "./model/paint.js";
import { spanOf, toggleScene } from "./model/scenes.js";
import { lookOf } from "./picture.js";

/** A brush does one of four things. With none of them, it picks tiles up. */
export interface Brush {
  readonly name: string;
  readonly picture: Element;
  readonly help?: string;
  /** Changes each cell that it is dragged over. */
  readonly paint?: (draft: Level, at: Cell) => Level;
  /** Changes one cell a click. */
  readonly stamp?: (draft: Level, at: Cell) => Level;
  /** Takes two cells, by two clicks or a drag. */
  readonly join?: (draft: Level, from: Cell, to: Cell) => Level;
  /** A click on the edge between two cells joins them too. */
  readonly takesEdges?: boolean;
  /** The two cells are opposite corners of a scene. */
  readonly drawsScene?: boolean;
  /** Puts down tiles of this kind. */
  readonly kind?: string;
}

/** An icon that only the editor has. */
function sign(path: string, degrees = 0): SVGElement {
  const svg = icon("square");
  svg.firstElementChild?.setAttribute("d", path);
  svg.style.rotate = `${degrees}deg`;
  return svg;
}

const cell = (name: string, picture: Element, char: string): Brush => ({
  name,
  picture,
  paint: (draft, at) => paintCell(draft, at, char),
});

const tools = (): Brush[] => [
  {
    name: "picker",
    picture: sign("M4 20l1-4 9-9 3 3-9 9zm8-15l7 7m-4-4l3-4 2 2-4 3"),
    help: "choose a tile on the board to paint with, settings and all.",
  },
  { name: "eraser", picture: icon("eraser"), paint: erase },
  cell("hole", icon("hole"), "#"),
  cell("empty cell", icon("square"), "."),
  {
    name: "portal",
    picture: icon("portal"),
    help: "choose its way in, then its way out. The same again removes it.",
    join: (draft, from, to) => toggle(draft, "portals", { from, to }),
  },
  {
    name: "wall",
    picture: sign("M12 3v18M3 8h4v8H3m18-8h-4v8h4"),
    help: "choose the edge between two cells, or the two cells. The same again removes it.",
    join: (draft, from, to) => toggle(draft, "walls", { from, to }),
    takesEdges: true,
  },
  {
    name: "inlet",
    picture: sign("M3 4h18l-7 9v7h-4v-7z"),
    help: "once there is one, refills enter only at inlets and spawners. The same again removes it.",
    stamp: (draft, at) => toggle(draft, "inlets", at),
  },
  {
    name: "scene",
    picture: sign("M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5m7-6l2-2v8"),
    help: "drag out its rectangle, or choose two opposite corners. The same again removes it.",
    join: (draft, from, to) => toggleScene(draft, spanOf(from, to)),
    drawsScene: true,
  },
  ...Object.entries(ARROWS).map(([way, arrow]): Brush => ({
    name: `gravity ${way}`,
    picture: sign("M12 4v16m-6-6l6 6 6-6", 90 * "v<^>".indexOf(arrow)),
    paint: (draft, at) => paintFlow(draft, at, arrow),
  })),
];

/** The brushes for a level, in sets: tools, colors, what lies under and over pieces, blockers, and special pieces. */
export function brushesFor(draft: Level): Brush[][] {
  const skin = skinOf(filled(draft));
  const plain = (color: number): Brush =>
    cell(colorName(color), tileIcon({ kind: "plain", color }, skin), letterOf(color));
  const tile = (kind: string): Brush => ({
    name: words(kind),
    picture: tileIcon(lookOf(draft, newSpec(draft, kind)), skin),
    kind,
  });
  const setOf = (kind: string): number =>
    specimenOf(draft, kind).layer !== "piece" ? 0 : isSpecial(draft, kind) ? 2 : 1;
  return [
    tools(),
    [cell("random tile", tileIcon(DEALT), "?"), ...colorsOf(draft).map(plain)],
    ...[0, 1, 2].map((set) =>
      kindsOf(draft)
        .filter((kind) => setOf(kind) === set)
        .map(tile),
    ),
  ];
}
