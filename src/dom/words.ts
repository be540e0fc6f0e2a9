// What a screen reader is told, unless the page has words of its own. Colors go by number, since the page chooses them.
import type { GoalState, State } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Tile } from "../core/types.js";
import { spacedOut } from "../core/words.js";
import type { Words } from "./types.js";

const REFUSALS = new Map([
  ["no-match", "No match."],
  ["blocked", "That cannot move."],
  ["busy", "Wait for the tiles to settle."],
  ["game-over", "The game is over."],
]);

const ENDINGS: Readonly<Partial<Record<State["status"], string>>> = {
  won: "You win.",
  lost: "You lose.",
  over: "Game over.",
  outOfMoves: "Out of moves.",
  lastChance: "Last chance.",
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function nameOf({ kind = "plain", color }: Tile | GoalState): string {
  const words = [typeof color === "number" && `color ${color + 1}`, kind !== "plain" && spacedOut(kind)];
  return words.filter(Boolean).join(" ") || "tile";
}

type Name = (tile: Tile | GoalState) => string;

function turnOf(name: Name, state: State, before: State, events: readonly GameEvent[]): string {
  const { score, goals, movesLeft, status } = state;
  const cleared = events.filter((event) => event.type === "removed" && event.layer === "piece").length;
  const goalNews = goals
    .filter(({ left }, index) => left !== before.goals[index]?.left)
    .map(
      (goal) =>
        `${goal.loops ? "Loops" : (goal.name ?? name(goal))}: ${goal.left === 0 ? "done" : `${goal.left} to go`}.`,
    );
  const news = [
    cleared > 0 && `${counted(cleared, "tile")} cleared.`,
    `Score ${score}.`,
    ...goalNews,
    events.some(({ type }) => type === "shuffled") && "The board was shuffled.",
    ENDINGS[status] ?? (movesLeft !== null && `${counted(movesLeft, "move")} left.`),
  ];
  return news.filter(Boolean).join(" ");
}

const refusalOf = (reason: string): string => REFUSALS.get(reason) ?? `Not allowed: ${reason.replace(/-/g, " ")}.`;

function cellOf(name: Name, { col, row }: Cell, tiles: readonly Tile[], isSelected: boolean): string {
  const names = tiles.map((tile) => name(tile)).join(" and ") || "empty";
  return `${names}${isSelected ? ", picked" : ""}, column ${col + 1}, row ${row + 1}`;
}

/** A page's own words, with English for all that they leave out. */
export function withEnglish(own: Words = {}): Required<Words> {
  const name: Name = (tile) => own.tile?.(tile) ?? nameOf(tile);
  return {
    tile: name,
    turn: (state, before, events) => own.turn?.(state, before, events) ?? turnOf(name, state, before, events),
    refusal: (reason, move) => own.refusal?.(reason, move) ?? refusalOf(reason),
    cell: (at, tiles, isSelected) => own.cell?.(at, tiles, isSelected) ?? cellOf(name, at, tiles, isSelected),
  };
}
