// What a duel adds beside the board.
import { stripVTControlCharacters } from "node:util";
import { tileAt, type State } from "../../index.js";
import { STYLES, type Paint } from "./canvas.js";
import type { DuelSession } from "./duel-session.js";
import { lookOf } from "./looks.js";
import { PANEL_COLUMNS } from "./viewport.js";

export function duelCounters({ duelState: { scores, pending, turn } }: DuelSession): [string, number | null][] {
  return [
    ["You", scores[0]],
    ["Rival", scores[1]],
    ["Incoming", turn === null ? pending[0] : null],
  ];
}

function smallWell({ board }: State, paint: Paint): string[] {
  const face = (col: number, row: number): string => {
    const tile = tileAt(board, { col, row });
    const look = tile && lookOf(tile, "piece");
    return look ? paint(look.text.slice(1, 3), look.style) : "  ";
  };
  const side = paint("│", STYLES.faint);
  const rows = Array.from(
    { length: board.height },
    (_, row) => side + Array.from({ length: board.width }, (_, col) => face(col, row)).join("") + side,
  );
  return [...rows, paint(`╰${"──".repeat(board.width)}╯`, STYLES.faint)];
}

/** The panel's lines, with the rival's well to their right if there is one. */
export function withRival(lines: string[], { duelState: { games } }: DuelSession, paint: Paint): string[] {
  const well = games[1] ? smallWell(games[1], paint) : [];
  return Array.from({ length: Math.max(lines.length, well.length) }, (_, y) => {
    const line = lines[y] ?? "";
    return line + " ".repeat(Math.max(PANEL_COLUMNS - stripVTControlCharacters(line).length, 1)) + (well[y] ?? "");
  });
}
