import { sceneOf } from "../../controller/scene.js";
import { listTiles, parseBoard, tileAt } from "../../index.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import { rulesOf } from "../../kernel/wrappers.js";
import { isInScene } from "../../parts/scenes/areas.js";
import { figure } from "../output.js";
import { describeTile, inWords, type Appearance } from "../tile-words.js";
import { STYLES, type Paint } from "./canvas.js";
import { duelCounters, withRival } from "./duel-panel.js";
import { DuelSession } from "./duel-session.js";
import { handItems, handRows } from "./hand-panel.js";
import { INLET_LOOK, lookIn, lookOf, PORTAL_LOOKS, type Look } from "./looks.js";
import type { TerminalController } from "./terminal-controller.js";
import { terrainLegend } from "./terrain-signs.js";

const METER = 14;

/** Everything beside the board, the most important first, since a short terminal cuts it off. */
export function drawPanel(controller: TerminalController, paint: Paint): string[] {
  const { game, state } = controller.session;
  const { target } = game.level;
  const filled = target ? Math.max(0, Math.min(METER, Math.floor((METER * state.score) / target))) : 0;
  const meter = paint("█".repeat(filled), STYLES.good) + paint("░".repeat(METER - filled), STYLES.faint);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", paint(title, STYLES.faint), ...lines] : [];
  const [goals, own] = [goalLines(controller, paint, true), sceneOf(controller.session).goals ?? []];
  const panel = [
    ...counters(controller).map(([name, value]) => paint(name.padEnd(11), STYLES.faint) + paint(value, STYLES.strong)),
    ...(target ? [meter] : []),
    ...section("Hand", handRows(controller, paint)),
    ...section(
      "Goals of this scene",
      goals.filter((_, index) => own.includes(index)),
    ),
    ...section(
      own.length > 0 ? "Other goals" : "Goals",
      goals.filter((_, index) => !own.includes(index)),
    ),
    ...section(
      "Next",
      queueRows(controller, paint, (look) => look.text),
    ),
    ...section("Boosters", digitMoveLines(controller, paint)),
    ...section("On the board", legendLines(controller, paint)),
  ];
  return controller.session instanceof DuelSession ? withRival(panel, controller.session, paint) : panel;
}

/** The panel in brief, for a terminal with no room beside the board. */
export function statusItems(controller: TerminalController, paint: Paint): string[] {
  const rows = queueRows(controller, paint, (look) => look.text.charAt(1)).map((row) => row.split(" "));
  const queue = (rows[0] ?? []).map((_, index) => rows.map((row) => row[index]).join("/"));
  const hand = handItems(controller, paint);
  return [
    ...counters(controller).map(([name, value]) => `${paint(name, STYLES.faint)} ${paint(value, STYLES.strong)}`),
    ...(hand.length > 0 ? [paint("Hand", STYLES.faint), ...hand] : []),
    ...goalLines(controller, paint, false),
    ...(queue.length > 0 ? [paint("Next", STYLES.faint), ...queue] : []),
    ...digitMoveLines(controller, paint),
  ];
}

/** What each kind in the scene looks like. */
export function legendLines({ session: { game, state } }: TerminalController, paint: Paint): string[] {
  const entries = new Map<string, Look>();
  const scene = sceneOf({ game, state });
  for (const { tile, layer } of listTiles(state.board).filter(({ at }) => isInScene(scene, at))) {
    if (tile.kind !== "plain" && !entries.has(tile.kind)) entries.set(tile.kind, lookIn(game.level, tile, layer));
  }
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  if (game.level.portals.length > 0) sorted.push(["portal in", PORTAL_LOOKS.from], ["portal out", PORTAL_LOOKS.to]);
  if (game.level.inlets?.length) sorted.push(["inlet", INLET_LOOK]);
  return [...sorted, ...terrainLegend(state.board)].map(([kind, look]) => `${swatch(look, paint)} ${inWords(kind)}`);
}

function counters({ session, campaign }: TerminalController): [name: string, value: string][] {
  const { game, state } = session;
  const { target, rise, time } = game.level;
  const { ticks = 0 } = state;
  const seconds = (left: number): number => Math.ceil(left / 60);
  const all: [string, number | null][] = [
    ...(session instanceof DuelSession ? duelCounters(session) : [["Score", state.score] as [string, number]]),
    state.movesLeft === null ? ["Moves", state.movesPlayed] : ["Moves left", state.movesLeft],
    ["Time left", time ? seconds(Math.max(time - ticks, 0)) : null],
    ["Seconds", !time && game.mechanics.some(({ onTick }) => onTick) ? Math.floor(ticks / 60) : null],
    ["Next row", rise?.every ? rise.every - (state.movesPlayed % rise.every) : null],
    ["Row in", state.rise ? seconds(state.rise.dueIn + state.rise.grace) : null],
    ["Total", campaign.total > 0 ? campaign.total + state.score : null],
    ["Target", target],
    ["Stars", state.stars ?? null],
  ];
  return all.flatMap(([name, value]) => (value === null ? [] : [[name, figure(value)]]));
}

function goalLines({ session: { game, state } }: TerminalController, paint: Paint, named: boolean): string[] {
  return state.goals.map((goal) => {
    const tile = { kind: goal.kind ?? "plain", color: goal.color ?? null };
    const left = goal.left > 0 ? paint(figure(goal.left), STYLES.strong) : paint("done", STYLES.good);
    if (goal.loops) return `${left} ${goal.left === 1 ? "loop" : "loops"}`;
    if (goal.name !== undefined) return `${left} ${inWords(goal.name)}`;
    const name = goal.kind === undefined && goal.color === undefined ? "tiles" : describeTile(tile);
    const { layer } = kindOf(rulesOf(game).catalog, tile);
    return `${swatch(lookIn(game.level, tile, layer), paint)} ${left}${named ? ` ${name}` : ""}`;
  });
}

function queueRows({ session: { state } }: TerminalController, paint: Paint, text: (look: Look) => string): string[] {
  const pieces = (state.queue ?? []).map((piece) => parseBoard(piece));
  const face = (tile: Appearance | undefined): string => {
    const look = lookOf(tile ?? { kind: "plain", color: null }, "piece");
    return paint(text(look), look.style);
  };
  const rowOf = (row: number): string =>
    pieces
      .map((piece) => Array.from({ length: piece.width }, (_, col) => face(tileAt(piece, { col, row }))).join(""))
      .join(" ");
  return Array.from({ length: pieces[0]?.height ?? 0 }, (_, row) => rowOf(row));
}

function digitMoveLines({ digitMoves, session: { state } }: TerminalController, paint: Paint): string[] {
  return digitMoves.map(({ type, name }, index) => {
    const count = type === "booster" ? ` ×${state.boosters[name] ?? 0}` : "";
    return `${paint(String(index + 1), STYLES.accent)} ${inWords(name)}${count}`;
  });
}

function swatch({ text, style }: Look, paint: Paint): string {
  return paint(text.length < 3 ? ` ${text}`.padEnd(3) : text, style);
}
