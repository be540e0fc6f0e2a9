import { listTiles, parseBoard, tileAt } from "../../index.js";
import { figure } from "../output.js";
import { STYLES, type Paint } from "./canvas.js";
import { describeTile, inWords, layerOf, lookOf, PORTAL_LOOKS, type Appearance, type Look } from "./looks.js";
import type { Player } from "./player.js";

const METER = 14;

/** Everything beside the board, the most important first, since a short terminal cuts it off. */
export function drawPanel(player: Player, paint: Paint): string[] {
  const { game, state } = player.session;
  const { target } = game.level;
  const filled = target ? Math.max(0, Math.min(METER, Math.floor((METER * state.score) / target))) : 0;
  const meter = paint("█".repeat(filled), STYLES.good) + paint("░".repeat(METER - filled), STYLES.faint);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", paint(title, STYLES.faint), ...lines] : [];
  return [
    ...counters(player).map(([name, value]) => paint(name.padEnd(11), STYLES.faint) + paint(value, STYLES.strong)),
    ...(target ? [meter] : []),
    ...section("Goals", goalLines(player, paint, true)),
    ...section(
      "Next",
      queueRows(player, paint, (look) => look.text),
    ),
    ...section("Boosters", actionLines(player, paint)),
    ...section("On the board", legendLines(player, paint)),
  ];
}

/** The panel in brief, for a terminal with no room beside the board. */
export function statusItems(player: Player, paint: Paint): string[] {
  const [tops = "", bottoms = ""] = queueRows(player, paint, (look) => look.text.charAt(1));
  const queue = tops.split(" ").map((top, index) => `${top}/${bottoms.split(" ")[index] ?? ""}`);
  return [
    ...counters(player).map(([name, value]) => `${paint(name, STYLES.faint)} ${paint(value, STYLES.strong)}`),
    ...goalLines(player, paint, false),
    ...(tops ? [paint("Next", STYLES.faint), ...queue] : []),
    ...actionLines(player, paint),
  ];
}

/** What each kind on the board looks like. */
export function legendLines({ session: { game, state } }: Player, paint: Paint): string[] {
  const entries = new Map<string, Look>();
  for (const { tile, layer } of listTiles(state.board)) {
    if (tile.kind !== "plain" && !entries.has(tile.kind)) entries.set(tile.kind, lookOf(tile, layer));
  }
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  if (game.level.portals.length > 0) sorted.push(["portal in", PORTAL_LOOKS.from], ["portal out", PORTAL_LOOKS.to]);
  return sorted.map(([kind, look]) => `${swatch(look, paint)} ${inWords(kind)}`);
}

function counters({ session: { game, state }, campaign }: Player): [name: string, value: string][] {
  const { target } = game.level;
  const all: [string, number | null][] = [
    ["Score", state.score],
    state.movesLeft === null ? ["Moves", state.movesPlayed] : ["Moves left", state.movesLeft],
    ["Total", campaign.total > 0 ? campaign.total + state.score : null],
    ["Target", target],
  ];
  return all.flatMap(([name, value]) => (value === null ? [] : [[name, figure(value)]]));
}

function goalLines({ session: { game, state } }: Player, paint: Paint, named: boolean): string[] {
  return state.goals.map((goal) => {
    const tile = { kind: goal.kind ?? "plain", color: goal.color ?? null };
    const left = goal.left > 0 ? paint(figure(goal.left), STYLES.strong) : paint("done", STYLES.good);
    const name = goal.kind === undefined && goal.color === undefined ? "tiles" : describeTile(tile);
    return `${swatch(lookOf(tile, layerOf(tile.kind, game.mechanics)), paint)} ${left}${named ? ` ${name}` : ""}`;
  });
}

function queueRows({ session: { state } }: Player, paint: Paint, text: (look: Look) => string): string[] {
  const pieces = (state.queue ?? []).map((piece) => parseBoard(piece));
  const face = (tile: Appearance | undefined): string => {
    const look = lookOf(tile ?? { kind: "plain", color: null }, "piece");
    return paint(text(look), look.style);
  };
  const rowOf = (row: number): string =>
    pieces.map((piece) => [0, 1].map((col) => face(tileAt(piece, { col, row }))).join("")).join(" ");
  return pieces.length > 0 ? [rowOf(0), rowOf(1)] : [];
}

function actionLines({ actions, session: { state } }: Player, paint: Paint): string[] {
  return actions.map(({ type, name }, index) => {
    const count = type === "booster" ? ` ×${state.boosters[name] ?? 0}` : "";
    return `${paint(String(index + 1), STYLES.accent)} ${inWords(name)}${count}`;
  });
}

function swatch({ text, style }: Look, paint: Paint): string {
  return paint(text.length < 3 ? ` ${text}`.padEnd(3) : text, style);
}
