import { isPaused } from "../../api/state.js";
import { isPaced } from "../../controller/time.js";
import { isHole, tileAt, type Cell, type State, type Turn } from "../../index.js";
import type { Played } from "../outcome.js";
import { figure } from "../output.js";
import { describeTile, inWords } from "../tile-words.js";

const REJECTIONS: Readonly<Record<string, string>> = {
  "game-over": "No more moves can be made.",
  "bad-move": "That cannot be done in this level.",
  "none-left": "You have none left.",
  "off-board": "That is the edge of the board.",
  "not-adjacent": "Those two are not neighbors.",
  "not-your-turn": "Wait for your rival.",
  scripted: "Not that move.",
  busy: "Wait for those tiles to settle.",
  blocked: "That is blocked.",
  "no-match": "That makes no match.",
  "too-large": "That would make the game too large to save.",
};

const ENDINGS: Readonly<Record<string, string>> = {
  stuck: "No move is left.",
  "out-of-moves": "The moves are used up.",
  "out-of-time": "Time is up.",
  resigned: "You ended the game.",
  goals: "Every goal is met.",
  cleared: "The board is clear.",
  "topped-out": "The stack reached the top.",
  countdown: "A countdown ran out.",
};

/** What a move achieved or why it was refused; nothing if there is nothing to tell. */
export function describeTurn(before: State, turn: Turn): string | undefined {
  if (!turn.ok) return REJECTIONS[turn.reason] ?? `Refused: ${inWords(turn.reason)}.`;
  if (isPaused(turn.state)) return undefined;
  const points = turn.state.score - before.score;
  const waves = turn.events.at(-1)?.wave ?? 0;
  // A paced game tells of each wave as it comes.
  const inWaves = isPaced(before) ? ` in wave ${waves}` : ` in ${waves} waves`;
  const news = [
    points !== 0 && `${points > 0 ? "+" : ""}${figure(points)}${waves > 1 ? inWaves : ""}`,
    turn.events.some((event) => event.type === "matched" && event.loop) && "A loop!",
    turn.events.some(({ type }) => type === "star") && "A star!",
    turn.events.some(({ type }) => type === "shuffled") && "The tiles were shuffled.",
  ];
  return news.filter(Boolean).join("  ") || undefined;
}

/** How a game ended. */
export function describeEnding(state: State): string {
  const { status } = state;
  const verdict = status === "won" ? "You won!" : status === "lost" ? "You lost." : "Game over.";
  return `${verdict} ${describeReason(state)}`;
}

export function describeReason({ reason = "", hand }: State): string {
  // Bubbles grow down from the top.
  if (hand && reason === "topped-out") return "The pieces reached the last row.";
  return ENDINGS[reason] ?? `(${inWords(reason)})`;
}

/** Everything in a cell, from the top layer down. */
export function describeCell({ game, state: { board } }: Played, at: Cell): string {
  if (isHole(board, at)) return "a hole";
  const here = (cell: Cell): boolean => cell.col === at.col && cell.row === at.row;
  const tiles = (["cover", "piece", "floor", "fixture", "ground"] as const).flatMap(
    (layer) => tileAt(board, at, layer) ?? [],
  );
  const portals = game.level.portals.flatMap(({ from, to }) =>
    here(from) ? `a portal to column ${to.col}, row ${to.row}` : here(to) ? "the end of a portal" : [],
  );
  return [...tiles.map(describeTile), ...portals].join(" on ") || "empty";
}
