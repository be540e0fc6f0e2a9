import { restingSprites } from "../../board/sprites.js";
import type { Layer } from "../../index.js";
import { findLanding } from "../../parts/pieces/landing.js";
import { firstVisibleRow, isDropGame } from "../../parts/falling/shapes.js";
import { Canvas, STYLES, type Paint } from "./canvas.js";
import { highlightsOf } from "./highlights.js";
import { INLET_LOOK, lookIn, lookOf, PORTAL_LOOKS, type Look } from "./looks.js";
import { Painter } from "./painter.js";
import type { TerminalController } from "./terminal-controller.js";
import { sizeOf, type Viewport } from "./viewport.js";

// In a tight cell the signs share one character, and the later one wins.
const DRAWING_ORDER: readonly Layer[] = ["piece", "floor", "fixture", "ground", "cover"];

/** The board in its border, as lines of one width. */
export function drawBoard(controller: TerminalController, view: Viewport, paint: Paint): string[] {
  const { session } = controller;
  const hint = controller.hint?.move;
  const { game, state } = session;
  const painter = new Painter(view, state.board);
  const { frame } = controller;
  const sprites = frame?.sprites ?? controller.router.gesture.sprites?.() ?? restingSprites(state.board);

  const hinted = hint?.type === "drop" ? findLanding(game, state, hint) : undefined;
  const landing = controller.animation ? [] : (hinted ?? controller.router.landing);
  const [shot] = landing;
  painter.cells(isDropGame(game.level) ? firstVisibleRow(game.level) : 0, landing, state.sweep, game.level.match.box);
  for (const layer of DRAWING_ORDER) {
    for (const sprite of sprites)
      if (sprite.layer === layer) painter.tile(sprite, lookIn(game.level, sprite.tile, layer));
  }
  painter.terrain();
  painter.guide(shot?.corners ?? []);
  for (const { from, to } of game.level.portals) {
    painter.corner(from, PORTAL_LOOKS.from);
    painter.corner(to, PORTAL_LOOKS.to);
  }
  for (const cell of game.level.inlets ?? []) painter.corner(cell, INLET_LOOK);
  for (const highlight of highlightsOf(controller)) painter.highlight(highlight);
  for (const blast of frame?.blasts ?? []) painter.blast(blast);
  for (const burst of frame?.bursts ?? []) painter.burst(burst);
  const launcher = shot?.corners?.[0] && { x: painter.columnOf(shot.corners[0]), look: lookOf(shot.tile, "piece") };
  return withBorder(painter.canvas.lines(paint), view, { sweep: state.sweep, launcher }, paint);
}

/** What is drawn in the board's border: the ends of the sweep line, and below the board the bubble that is loaded. */
interface Fittings {
  readonly sweep: number | undefined;
  readonly launcher: { readonly x: number; readonly look: Look } | undefined;
}

/** Adds a border, with an arrow on each side that has more of the scene beyond it. */
function withBorder(lines: string[], view: Viewport, { sweep, launcher }: Fittings, paint: Paint): string[] {
  const { scale, scene } = view;
  const [col, row] = [view.col - scene.at.col, view.row - scene.at.row];
  const inner = sizeOf(view, scale).columns - 2;
  const lineAt = sweep === undefined ? -1 : (sweep - view.col) * scale.columns + scale.gap + 1;
  const edge = (corners: string, more: string | false, lineEnd: string, loaded?: Fittings["launcher"]): string => {
    const canvas = new Canvas(inner + 2, 1, STYLES.faint);
    canvas.put(0, 0, corners.charAt(0) + "─".repeat(inner) + corners.charAt(1), {});
    if (loaded && loaded.x > 0 && loaded.x < inner - 1) canvas.put(loaded.x, 0, loaded.look.text, loaded.look.style);
    // The launcher has the middle, so the arrow moves aside.
    if (more) canvas.put(1 + (inner >> (loaded ? 2 : 1)), 0, more, STYLES.accent);
    if (lineAt >= 0 && lineAt < inner) canvas.put(1 + lineAt, 0, lineEnd, STYLES.accent);
    return canvas.lines(paint).join("");
  };
  const side = (more: string | false, y: number): string =>
    more && y === lines.length >> 1 ? paint(more, STYLES.accent) : paint("│", STYLES.faint);
  return [
    edge("╭╮", row > 0 && "↑", "┰"),
    ...lines.map((line, y) => side(col > 0 && "←", y) + line + side(col + view.width < scene.width && "→", y)),
    edge("╰╯", row + view.height < scene.height && "↓", "┸", launcher),
  ];
}
