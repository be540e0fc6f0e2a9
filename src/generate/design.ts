// Lays a level out: an outline, a figure for each kind, and goals. The move limit is set later, by playing the level.
import type { Goal, LayerMap, Level, TileSpec } from "../api/level.js";
import type { Kind } from "../api/mechanic.js";
import type { Tiling } from "../board/geometry.js";
import type { KindName } from "../core/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Brief } from "./brief.js";
import {
  centeredFigures,
  cutOut,
  dotsFrom,
  fittingFigure,
  lowFigures,
  OUTLINES,
  spotsOf,
  type Figure,
  type Spot,
} from "./figures.js";
import { DEFAULT_RECIPE, RECIPES, type Recipe } from "./recipes.js";
import type { Picker } from "./picker.js";

/** Under this strength the level has one color fewer, which helps more than thinner figures would. */
const GENTLE = 0.6;
/** Figures grow no further past this strength, and goals for colors are added instead. */
const DENSEST = 1.5;
/** A small board needs a color fewer to have moves, and a large one a color more for its cascades to end. */
const CELLS = { few: 40, many: 120 };
/** What a goal for a color asks for at a strength of 1. */
const COLOR_COUNT = 20;

/** One kind as it is laid out. */
interface PlacedKind {
  readonly name: KindName;
  readonly kind: Kind;
  readonly recipe: Recipe;
  readonly spots: readonly Spot[];
  /** The spots that take more hits. */
  readonly heart: readonly Spot[];
}

class Sketch {
  readonly placed: PlacedKind[] = [];
  /** The cells that are not holes. */
  readonly open: readonly Spot[];
  private readonly all: readonly Spot[];
  private readonly brief: Brief;
  private readonly picker: Picker;
  private readonly reach: number;
  private readonly tiling: Tiling;

  constructor(brief: Brief, tiling: Tiling, picker: Picker) {
    const { width, height } = brief;
    const outline = picker.oneOf(Object.values(OUTLINES));
    this.brief = brief;
    this.tiling = tiling;
    this.picker = picker;
    this.reach = Math.round(Math.min(width, height) / 4);
    const cut = Math.floor(Math.min(width, height) / 4);
    this.all = spotsOf(width, height);
    this.open = this.all.filter((spot) => !outline(spot, cut));
  }

  draw(name: KindName, kind: Kind, density: number): void {
    const recipe = RECIPES.get(name) ?? DEFAULT_RECIPE;
    const free = this.open.filter((spot) => this.canTake(spot, kind, recipe));
    const count = Math.max(recipe.share * density * this.open.length, 2);
    const figure = this.figureFor(recipe, free, count);
    const spots = cutOut(figure, free, count);
    const heart = recipe.thickens && density > 0.7 ? cutOut(figure, spots, (density * spots.length) / 3) : [];
    // In a figure of even depth, such as a frame, every spot would take more hits, which is twice as hard as was meant.
    this.placed.push({ name, kind, recipe, spots, heart: heart.length < spots.length || density > 1 ? heart : [] });
  }

  /** A map of the board, with the sign that `signOf` gives each cell that is no hole. */
  rows(signOf: (spot: Spot) => string): string[] {
    const rows = Array.from({ length: this.brief.height }, () => Array<string>(this.brief.width).fill("#"));
    for (const spot of this.open) rows[spot.row]![spot.col] = signOf(spot);
    return rows.map((row) => row.join(""));
  }

  private canTake(spot: Spot, { layer }: Kind, { place, under }: Recipe): boolean {
    const here = this.placed.filter(({ spots }) => spots.includes(spot));
    if (under !== undefined) return here.some(({ name }) => name === under);
    const isInPlay = (other: Kind["layer"]): boolean => other === "piece" || other === "cover";
    const clashes = ({ kind, recipe }: PlacedKind): boolean =>
      kind.layer === layer || (isInPlay(layer) && (isInPlay(kind.layer) || recipe.place === "row"));
    // Refills must get in, so nothing stands in the top rows unless it falls from there.
    return !here.some(clashes) && (!isInPlay(layer) || place === "top" || spot.top >= Math.min(this.reach, 2));
  }

  private figureFor({ place }: Recipe, free: readonly Spot[], count: number): Figure {
    const { picker, reach } = this;
    const fitting = (figures: readonly Figure[]): Figure =>
      fittingFigure(figures, { all: this.all, free, tiling: this.tiling }, count, picker);
    const dots = (isGood: (spot: Spot) => boolean): Figure => {
      const good = free.filter((spot) => spot.axis > 0 && spot.side > 0 && isGood(spot));
      return good.length > 0 ? dotsFrom(picker.oneOf(good)) : () => Infinity;
    };
    const figures: Record<Recipe["place"], () => Figure> = {
      spread: () => fitting([...centeredFigures(reach), ...lowFigures(reach).slice(0, 3)]),
      low: () => fitting([...lowFigures(reach), ...centeredFigures(reach).slice(0, 4)]),
      dots: () => dots(({ waist }) => waist <= reach),
      top: () => dots(({ top }) => top === 0),
      row: () => (spot) => (spot.top === this.brief.height >> 1 ? 0 : Infinity),
      ends: () => (spot) => (this.open.some(({ col, row }) => col === spot.col && row > spot.row) ? Infinity : 0),
    };
    return figures[place]();
  }
}

/** The brief's kinds and those that they bring, in the order of the recipes. */
function kindsOf({ kinds }: Brief): KindName[] {
  const wanted = kinds.flatMap((name) => [name, RECIPES.get(name)?.brings ?? name]);
  return Array.from(new Set([...Array.from(RECIPES.keys()).filter((name) => wanted.includes(name)), ...wanted]));
}

function layerOf(
  sketch: Sketch,
  { name, recipe, spots, heart }: PlacedKind,
  color: number,
  strength: number,
): LayerMap {
  const spec: TileSpec = { kind: name, ...(recipe.data && { data: recipe.data({ color, strength }) }) };
  const hits = strength >= DENSEST ? 3 : 2;
  const rows = sketch.rows((spot) => (heart.includes(spot) ? String(hits) : spots.includes(spot) ? "x" : "."));
  return {
    rows,
    legend: { ...(heart.length < spots.length && { x: spec }), ...(heart.length > 0 && { [hits]: { ...spec, hits } }) },
  };
}

const roundToFive = (count: number): number => 5 * Math.max(Math.round(count / 5), 1);

function colorsFor({ width, height }: Brief, { level }: Rules, strength: number): number {
  const onHexes = (level.tiling ?? "square") !== "square";
  const cascadesLong = onHexes || (width * height > CELLS.many && level.match.line !== undefined);
  const usual = cascadesLong ? 6 : 5;
  const eased = Number(strength < GENTLE) + Number(width * height < CELLS.few);
  return Math.max(usual - eased, onHexes ? 5 : 4);
}

function goalsOf({ placed, open }: Sketch, { kinds }: Brief, colors: readonly number[], strength: number): Goal[] {
  const goals = placed.flatMap(({ name: kind, recipe: { goal } }): Goal[] => {
    if (goal === undefined || !kinds.includes(kind)) return [];
    return goal === "all"
      ? [{ kind }]
      : [{ kind, count: roundToFive(goal * open.length * Math.min(strength, DENSEST)) }];
  });
  const wanted = goals.length === 0 ? 2 : Number(strength > DENSEST);
  return [...goals, ...colors.slice(0, wanted).map((color) => ({ color, count: roundToFive(COLOR_COUNT * strength) }))];
}

/** A higher `strength` makes a longer level, and 1 is usual. Returns `undefined` if a kind found no place. */
export function design(brief: Brief, preset: Rules, picker: Picker, strength: number): Level | undefined {
  const { level: base, catalog } = preset;
  const colors = colorsFor(brief, preset, strength);
  const sketch = new Sketch(brief, base.tiling ?? "square", picker);
  const someColors = picker.shuffled(Array.from({ length: colors }, (_, color) => color));
  const crowding = Math.sqrt(Math.max(brief.kinds.length - 1, 1));
  const density = Math.min(strength < GENTLE ? strength / GENTLE : strength, DENSEST) / crowding;
  for (const name of kindsOf(brief)) sketch.draw(name, catalog.kinds.get(name)!.item, density);
  if (sketch.placed.some(({ spots }) => spots.length === 0)) return undefined;

  return {
    preset: brief.preset,
    colors,
    // So that every cell refills, whatever stands above it.
    ...(!base.throughHoles && { throughHoles: true }),
    ...(!base.slide && { slide: true }),
    ...(base.whenStuck !== "shuffle" && { whenStuck: "shuffle" }),
    ...(base.target !== null && { target: null }),
    goals: goalsOf(sketch, brief, someColors, strength),
    board: sketch.rows(() => "?"),
    layers: sketch.placed.map((placedKind) => layerOf(sketch, placedKind, someColors[0]!, strength)),
  };
}
