// Boards that do not deal, fill, pay or come to rest.
import type { Game } from "../../api/game.js";
import { formatCell } from "../../board/board.js";
import { isSlanted } from "../../board/geometry.js";
import { TilefallError } from "../../core/errors.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { rulesOf } from "../../kernel/game.js";
import { allMatches } from "../../reducers/shapes.js";
import { scoreCeiling } from "../score-ceiling.js";
import { unfillableCells } from "./reach.js";

/** Whether every cell would fill if `slide` were turned on. */
function wouldSlideHelp({ level, origin }: Rules): boolean {
  try {
    return !level.slide && unfillableCells(rulesOf(origin.make({ ...level, slide: true }))).length === 0;
  } catch (error) {
    if (error instanceof TilefallError && error.code === "bad-level") return false;
    throw error;
  }
}

export function refillWarning(rules: Rules, unfillable: readonly number[]): string | undefined {
  if (unfillable.length === 0) return undefined;
  const first = unfillable.slice(0, 3).map((cell) => formatCell(rules.layout.at(cell)));
  const more = unfillable.length > first.length ? `; and ${unfillable.length - first.length} more` : "";
  const advice = wouldSlideHelp(rules) ? "Turn on slide, or add" : "Add";
  return `board: no refill can reach ${first.join("; ")}${more}. ${advice} ${rules.level.inlets ? "an inlet, " : ""}a spawner or a portal`;
}

export function targetWarning(rules: Rules): string | undefined {
  const { target } = rules.level;
  const most = target === null ? Infinity : scoreCeiling(rules);
  if (target === null || target <= most) return undefined;
  return `target is out of reach: it is ${target}, and with no refills the board pays at most ${most}`;
}

/** A line that collects nothing at the deal misses column 0, where it starts, on its first pass. */
export function sweepWarning({ level, layout, shapes, reserves }: Rules): string | undefined {
  if (!level.clock?.sweepTicks || reserves.length > 0) return undefined;
  const isFirst = (cell: number): boolean => layout.col(cell) === 0;
  const cut = allMatches(layout, shapes).find(({ cells }) => cells.some(isFirst) && !cells.every(isFirst));
  if (!cut) return undefined;
  const place = formatCell(layout.at(cut.cells.find(isFirst)!));
  return `board: the sweep line starts past column 0, so its first pass cuts the ${cut.shape} at ${place}. Move it right`;
}

/** Where lines run more than two ways, refills match again so often that fewer colors than this seldom come to rest. */
const CALM_COLORS = 5;

export function cascadeWarning({ level, layout, shapes, palette, cascades }: Rules): string | undefined {
  const { length } = palette.colors;
  if (!cascades || !level.refill || !isSlanted(layout, shapes.diagonal) || length >= CALM_COLORS) return undefined;
  const cause = shapes.diagonal ? "match.diagonal" : 'tiling "hex"';
  return `colors: with ${cause} and only ${length} colors, cascades run long. Use ${CALM_COLORS} or more`;
}

export function dealWarning(game: Game): string | undefined {
  try {
    const { status, reason = "" } = game.start(0);
    return status === "playing" ? undefined : `board: the game ends before the first move (${reason})`;
  } catch (error) {
    if (error instanceof TilefallError && error.code === "unplayable") return `board: ${error.message}`;
    throw error;
  }
}
