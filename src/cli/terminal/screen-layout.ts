import { stripVTControlCharacters } from "node:util";
import { sceneOf } from "../../controller/scene.js";
import type { Cell } from "../../index.js";
import { shorten } from "../output.js";
import { drawBoard } from "./board-view.js";
import { STYLES, type Paint } from "./canvas.js";
import { draggedCell } from "./dragged.js";
import { drawPanel, legendLines, statusItems } from "./panel.js";
import type { TerminalController } from "./terminal-controller.js";
import { ALL_KEYS, inputKeys, keysNow, messageNow, type Help } from "./prompts.js";
import {
  cellsIn,
  PANEL_COLUMNS,
  scalesFor,
  sizeOf,
  smallestScale,
  viewportFor,
  type Scale,
  type Size,
  type Viewport,
} from "./viewport.js";

const GAP = "  ";
const PANEL_WITH_GAP = GAP.length + PANEL_COLUMNS;
const SMALLEST_SCREEN: Size = { columns: 20, rows: 9 };
// The title above the board, and the message and the keys below it.
const OTHER_ROWS = 3;

/** Whether a game can be shown at all. */
export function fits({ columns, rows }: Size): boolean {
  return columns >= SMALLEST_SCREEN.columns && rows >= SMALLEST_SCREEN.rows;
}

/** Lays out the whole screen. It remembers only what keeps the picture from jumping. */
export class ScreenLayout {
  private scrolled: Cell | undefined;
  private tallestPanel = 0;
  private readonly paint: Paint;

  constructor(paint: Paint) {
    this.paint = paint;
  }

  /** The lines of the screen: at most `size.rows`. The terminal cuts off what is too wide. */
  draw(controller: TerminalController, size: Size): string[] {
    if (!fits(size))
      return ["Too small.", `Needs ${SMALLEST_SCREEN.columns}x${SMALLEST_SCREEN.rows}.`, "q quits."].slice(
        0,
        size.rows,
      );
    if (controller.showsHelp) return this.help(controller, size);
    const [keys = ""] = this.flow(this.keyItems(keysNow(controller), size.columns), size.columns);
    const body = this.body(controller, { columns: size.columns, rows: size.rows - OTHER_ROWS });
    const message = this.message(controller, size.columns, 1 + size.rows - OTHER_ROWS - body.length);
    return [this.title(controller), ...body, ...message, keys];
  }

  private body(controller: TerminalController, room: Size): string[] {
    const { state, game } = controller.session;
    const { board } = state;
    // Tiles keep their size from scene to scene.
    const scenes = game.level.scenes?.length ? game.level.scenes : [board];
    const besidePanel = { ...room, columns: room.columns - PANEL_WITH_GAP };
    const whole = (space: Size): Scale | undefined =>
      scalesFor(board).find((scale) =>
        scenes
          .map((scene) => sizeOf(scene, scale))
          .every(({ columns, rows }) => columns <= space.columns && rows <= space.rows),
      );

    const status = this.flow(statusItems(controller, this.paint), room.columns).slice(0, Math.max(1, room.rows - 6));
    const underStatus = { ...room, rows: room.rows - status.length };
    // A status line replaces the panel only if that spares scrolling, or if the panel leaves the board too little room.
    if (!whole(besidePanel) && (whole(underStatus) ?? besidePanel.columns < 2 * PANEL_WITH_GAP)) {
      return [
        ...status,
        ...drawBoard(controller, this.viewport(controller, whole(underStatus), underStatus), this.paint),
      ];
    }

    const view = this.viewport(controller, whole(besidePanel), besidePanel);
    const lines = drawBoard(controller, view, this.paint);
    const panel = ["", ...drawPanel(controller, this.paint)].slice(0, room.rows);
    const blank = " ".repeat(sizeOf(view, view.scale).columns);
    this.tallestPanel = Math.min(room.rows, Math.max(this.tallestPanel, panel.length));
    const length = Math.max(lines.length, this.tallestPanel);
    return Array.from({ length }, (_, y) => `${lines[y] ?? blank}${GAP}${panel[y] ?? ""}`);
  }

  private viewport(controller: TerminalController, fitting: Scale | undefined, room: Size): Viewport {
    const { router, session, frame } = controller;
    const { state } = session;
    const inPlay =
      router.aiming === null ? (state.piece ?? router.gesture.cursor?.()[0] ?? router.landing[0]?.to) : undefined;
    const focus = inPlay ?? draggedCell(controller) ?? router.at;
    const scale = fitting ?? smallestScale(state.board);
    const scene = frame ? cellsIn(frame.view, state.board) : sceneOf(session);
    const view = viewportFor(scene, scale, room, focus, this.scrolled);
    this.scrolled = view;
    return view;
  }

  private title({ session: { game, seed, state }, campaign }: TerminalController): string {
    const { name, preset, stage, scenes = [] } = game.level;
    const details = [
      ...(campaign.nextStage || stage > 1 ? [`stage ${stage}`] : []),
      ...(state.scene === undefined ? [] : [`scene ${state.scene + 1} of ${scenes.length}`]),
      `seed ${shorten(seed, 40)}`,
    ];
    const title = this.paint(shorten(name?.trim() ? name : preset, 40), STYLES.accent);
    return ` ${title}  ${this.paint(details.join("  "), STYLES.faint)}`;
  }

  /** Where the whole message does not fit, its first sentence is the one that matters. */
  private message(controller: TerminalController, columns: number, rows: number): string[] {
    const [text, style] = messageNow(controller);
    const wrapped = (words: string): string[] => this.flow(words.split(" "), columns, " ");
    const lines = wrapped(text).length <= rows ? wrapped(text) : wrapped(text.replace(/(?<=[.!]) .*/, ""));
    return lines.slice(0, rows).map((line) => this.paint(line, style));
  }

  private help(controller: TerminalController, size: Size): string[] {
    const roomy = size.columns >= 80 && size.rows >= 20;
    const keys: Help = [...inputKeys(controller.router), ...ALL_KEYS].map(([key, action]) =>
      roomy ? [key.padStart(12), action.padEnd(25)] : [key, action],
    );
    const lines = [
      ...this.flow(this.keyItems(keys), size.columns),
      "",
      ...this.flow(["[ ] cursor", "< > held", "( ) hint", "· will clear", "× collected"], size.columns),
      "",
      ...this.flow(legendLines(controller, this.paint), size.columns),
      "",
    ];
    return [...lines.slice(0, size.rows - 1), this.paint(" Any key goes back.", STYLES.faint)];
  }

  /** Given a width, leaves out keys until the rest fit. The last two, help and quit, always stay. */
  private keyItems(help: Help, columns = Infinity): string[] {
    const items = help.map(
      ([keys, action]) => `${this.paint(keys, STYLES.accent)} ${this.paint(action, STYLES.faint)}`,
    );
    while (items.length > 2 && this.flow(items, columns).length > 1) items.splice(-3, 1);
    return items;
  }

  /** Fills lines with items, as text is filled with words. */
  private flow(items: readonly string[], columns: number, gap = "  "): string[] {
    const lines = [""];
    for (const item of items) {
      const last = lines.pop() ?? "";
      const longer = last + (last ? gap : " ") + item;
      if (last && stripVTControlCharacters(longer).length > columns) lines.push(last, ` ${item}`);
      else lines.push(longer);
    }
    return lines;
  }
}
