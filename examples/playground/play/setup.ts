import { createGame, scriptBoosters, type FullLevel, type Game, type Move, type StartOptions } from "tilefall";
import { verify, type Replay } from "tilefall/replay";
import { findEntry, gameOf, gameOfReplay, titleOf, type Entry } from "../catalog.js";
import { theDesk } from "../editor/model/desk.js";
import { progressOf } from "../progress.js";
import { routes } from "../routes.js";

/** A game as an address describes it. */
export interface Setup {
  readonly title: string;
  readonly back: string;
  readonly game: Game;
  readonly seed: string | number;
  readonly start: StartOptions;
  readonly moves: readonly Move[];
  /** Whose progress it counts toward. A game from a link or from the editor counts toward none. */
  readonly entry?: Entry;
  /** The address of the card that opens it. */
  readonly card?: string;
  /** Its address names its seed and its luck. */
  readonly isDealtByAddress?: true;
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 8);

/** Those that are of use in a level, and at least those that its script spends. */
function boostersFor({ name, meta, script, ...rules }: FullLevel): Record<string, number> {
  const { refill, input, moves } = rules;
  // A countdown may be on the board, come from a spawner, or be what a kind of the level's own is like.
  const hasCountdowns = JSON.stringify(rules).includes('"countdown"');
  const held: Record<string, number> = {
    ...(refill && { hammer: 3, shuffle: 2 }),
    ...(refill && input === "swap" && { freeSwap: 2 }),
    ...(moves !== null && { extraMoves: 1 }),
    ...(hasCountdowns && { defuse: 1 }),
  };
  for (const [booster, count] of Object.entries(scriptBoosters({ script })))
    held[booster] = Math.max(held[booster] ?? 0, count);
  return held;
}

function freshDeal(game: Game, query: URLSearchParams): Omit<Setup, "title" | "back"> {
  const seed = query.get("seed") || randomSeed();
  const luck = Number(query.get("luck"));
  const start = { boosters: boostersFor(game.level), ...(luck !== 0 && { luck }) };
  return { game, seed, start, moves: [], isDealtByAddress: true };
}

export function entrySetup(id: string, query: URLSearchParams): Setup {
  const entry = findEntry(id);
  const address = routes.open(entry);
  if (!entry.staged)
    return { ...freshDeal(gameOf(entry.level), query), entry, card: address, title: entry.title, back: routes.home };
  const stage = Number(query.get("stage") ?? 1);
  const game = createGame({ ...entry.level, stage });
  const { unlocked } = progressOf(entry).load();
  if (stage > unlocked) throw new Error(`Stage ${stage} of ${entry.title} is locked. Win stage ${unlocked} first.`);
  const title = `${entry.title} · Stage ${stage}`;
  return { ...freshDeal(game, query), entry, card: routes.stage(entry, stage), title, back: address };
}

export function draftSetup(query: URLSearchParams): Setup {
  const level = theDesk().draft;
  return { ...freshDeal(createGame(level), query), title: titleOf(level), back: routes.editor };
}

export function linkSetup(replay: Replay): Setup {
  const { seed, moves, boosters, specials, luck, mechanics } = replay;
  const start = { boosters, specials, luck, mechanics };
  const game = gameOfReplay(replay);
  const verdict = verify(game, seed, replay, start);
  if (!verdict.ok) throw new Error(`The moves in this link do not give the game that it claims (${verdict.reason}).`);
  return { title: titleOf(game.level), back: routes.home, game, seed, start, moves };
}
