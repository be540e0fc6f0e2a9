import type { Cell, Level, TileSpec } from "tilefall";
import { skinOf } from "../art/level-looks.js";
import { words } from "../art/names.js";
import { h, panel } from "../ui/dom.js";
import { brushesFor, type Brush } from "./brushes.js";
import { hintFor } from "./form/hints.js";
import { checkbox } from "./form/inputs.js";
import { group, keyed, type Part } from "./form/parts.js";
import { inner, type Place } from "./form/place.js";
import { settings } from "./form/tiles.js";
import type { Desk } from "./model/desk.js";
import { colorsOf, filled } from "./model/draft.js";
import { TILE } from "./model/kind-data.js";
import { newSpec, specimenOf } from "./model/kinds.js";
import { marksAt, marksOf, paintTile, type Mark } from "./model/paint.js";
import { same } from "./model/schema.js";
import { LAYERS } from "./picture.js";
import { capital } from "./words.js";

export interface Palette extends Part {
  /** The brush in hand, with its settings. */
  readonly brush: () => Partial<Brush>;
  readonly pickUp: (at: Cell) => void;
}

// These outlast the screen, so that a test game does not put the brush down.
let chosen = "hole";
const settingsByLevel = new Map<string, Map<string, Mark>>();

export function createPalette(desk: Desk): Palette {
  let brushes: Brush[] = [];
  let picked: unknown;
  const caption = h("p", "quiet");
  const inHand = (): Brush | undefined => brushes.find(({ name }) => name === chosen);
  const given = (): Map<string, Mark> => settingsByLevel.get(desk.id) ?? new Map<string, Mark>();
  const isOf = (kind: string) => (spec: TileSpec) => spec.kind === kind;

  /** A brush that has been given no settings has those of the level's first tile of its kind. */
  const markOf = (kind: string): Mark =>
    given().get(kind) ?? marksOf(desk.draft).find(isOf(kind)) ?? newSpec(desk.draft, kind);

  function choose(name: string): void {
    chosen = name;
    update();
  }

  function load(mark: Mark): void {
    settingsByLevel.set(desk.id, given().set(mark.kind, { ...mark, byChance: mark.byChance || undefined }));
    choose(words(mark.kind));
  }

  function option({ name, picture }: Brush): Part {
    const radio = h("input", { type: "radio", name: "brush", ariaLabel: name, onchange: () => choose(name) });
    return { element: h("label", { title: name }, picture, radio), update: () => (radio.checked = name === chosen) };
  }

  const options = keyed("stack", {
    key: () => [colorsOf(desk.draft), skinOf(filled(desk.draft)), desk.draft.kinds],
    build() {
      const sets = brushesFor(desk.draft);
      brushes = sets.flat();
      if (!inHand()) chosen = "picker";
      return sets.map((set) => group("brushes", ...set.map(option)));
    },
  });
  Object.assign(options.element, { role: "radiogroup", ariaLabel: "Brush" });

  function controls(kind: string): Part[] {
    const [get, set] = [(): Mark => markOf(kind), (mark: unknown): void => load(mark as Mark)];
    const place: Place = { path: ["brush"], schema: TILE, required: true, strict: true, desk, hintFor, get, set };
    return [settings(place, () => kind), checkbox(inner(place, "byChance"))];
  }

  const form = keyed("stack", { key: () => chosen, build: () => [inHand()?.kind ?? []].flat().flatMap(controls) });

  function update(): void {
    options.update();
    form.update();
    const help = inHand()?.help;
    caption.textContent = help ? `${capital(chosen)}: ${help}` : `Painting: ${chosen}.`;
  }

  function brush(): Partial<Brush> {
    const { kind, ...rest } = inHand() ?? {};
    if (kind === undefined) return rest;
    // A tile keeps its own settings under a brush that has been given none.
    const isKept = (draft: Level, at: Cell): boolean => !given().has(kind) && marksAt(draft, at).some(isOf(kind));
    return { paint: (draft, at) => (isKept(draft, at) ? draft : paintTile(draft, at, markOf(kind))) };
  }

  /** Takes the top tile of a cell for the brush, or the one below the last that was taken there. */
  function pickUp(at: Cell): void {
    const depth = ({ kind }: TileSpec): number => LAYERS.indexOf(specimenOf(desk.draft, kind).layer);
    const marks = marksAt(desk.draft, at).toSorted((a, b) => depth(b) - depth(a));
    const mark = marks[(marks.findIndex((one) => same([at, one], picked)) + 1) % marks.length];
    picked = [at, mark];
    if (mark) load(mark);
  }

  return { element: panel("Brushes", options.element, caption, form.element), update, brush, pickUp };
}
