// Boards that do not deal, fill, pay or come to rest.
import type { Game } from "../../api/game.js";
import { formatCell } from "../../board/board.js";
import { isSlanted } from "../../board/geometry.js";
import { TilefallError } from "../../core/errors.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { rulesOf, unwrapped } from "../../kernel/wrappers.js";
import { allMatches } from "../../reducers/shapes.js";
import { scoreCeiling } from "../score-ceiling.js";
import { unfillableCells } from "./reach.js";
import type { Warning } from "./warning.js";

/** Whether every cell would fill if `slide` were turned on. */
function wouldSlideHelp({ level, factory }: Rules): boolean {
  try {
    return !level.slide && unfillableCells(rulesOf(factory.make({ ...level, slide: true }))).length === 0;
  } catch (error) {
    if (error instanceof TilefallError && error.code === "bad-level") return false;
    throw error;
  }
}

export function refillWarning(rules: Rules, unfillable: readonly number[]): Warning | undefined {
  if (unfillable.length === 0) return undefined;
  const cells = unfillable.map((cell) => rules.layout.at(cell));
  const first = cells.slice(0, 3).map(formatCell);
  const more = unfillable.length > first.length ? `; and ${unfillable.length - first.length} more` : "";
  const needsSlide = wouldSlideHelp(rules);
  const advice = needsSlide ? "Turn on slide, or add" : "Add";
  const message = `board: no refill can reach ${first.join("; ")}${more}. ${advice} ${rules.level.inlets ? "an inlet, " : ""}a spawner or a portal`;
  return { path: ["board"], code: needsSlide ? "needs-slide" : "unfillable", message, at: cells[0]!, cells };
}

export function targetWarning(rules: Rules): Warning | undefined {
  const { target } = rules.level;
  const most = target === null ? Infinity : scoreCeiling(rules);
  if (target === null || target <= most) return undefined;
  const message = `target is out of reach: it is ${target}, and with no refills the board pays at most ${most}`;
  return { path: ["target"], code: "target-too-high", message, limit: most };
}

/** A line that collects nothing at the deal misses column 0, where it starts, on its first pass. */
export function sweepWarning({ level, layout, shapes, reserves }: Rules): Warning | undefined {
  if (!level.clock?.sweepTicks || reserves.length > 0) return undefined;
  const isFirst = (cell: number): boolean => layout.col(cell) === 0;
  const cut = allMatches(layout, shapes).find(({ cells }) => cells.some(isFirst) && !cells.every(isFirst));
  if (!cut) return undefined;
  const at = layout.at(cut.cells.find(isFirst)!);
  const message = `board: the sweep line starts past column 0, so its first pass cuts the ${cut.shape} at ${formatCell(at)}. Move it right`;
  return { path: ["board"], code: "sweep-cuts-match", message, at };
}

/** Where lines run more than two ways, refills match again so often that fewer colors than this seldom come to rest. */
const CALM_COLORS = 5;

export function cascadeWarning({ level, layout, shapes, palette, cascades }: Rules): Warning | undefined {
  const { length } = palette.colors;
  if (!cascades || !level.refill || !isSlanted(layout, shapes.diagonal) || length >= CALM_COLORS) return undefined;
  const cause = shapes.diagonal ? "match.diagonal" : `tiling "${level.tiling}"`;
  const message = `colors: with ${cause} and only ${length} colors, cascades run long. Use ${CALM_COLORS} or more`;
  return { path: ["colors"], code: "long-cascades", message, limit: CALM_COLORS };
}

export function dealWarning(game: Game): Warning | undefined {
  try {
    const { status, reason = "" } = unwrapped(game).start(0);
    const message = `board: the game ends before the first move (${reason})`;
    return status === "playing" ? undefined : { path: ["board"], code: "ends-at-start", message };
  } catch (error) {
    if (error instanceof TilefallError && error.code === "unplayable")
      return { path: ["board"], code: "no-deal", message: `board: ${error.message}` };
    throw error;
  }
}
