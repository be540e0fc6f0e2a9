import { contains } from "../board/board.js";
import type { GameEvent } from "../core/events.js";
import type { Board, PlacedTile } from "../core/types.js";
import { applyEvents, isHole, listTiles } from "../reducers/index.js";
import { expectSame, expectThat } from "./expect.js";
import { printCell } from "./print.js";

type TilesById = Map<number, PlacedTile>;

const REBUILD = "the events must rebuild the board";

/** Follows the events as a front-end would. `usedIds` holds every id that the game has had, and gains the new ones. */
export function checkEvents(before: Board, events: readonly GameEvent[], after: Board, usedIds: Set<number>): void {
  const tiles = tilesById(before);
  for (const [index, event] of events.entries()) {
    checkNumbering(events, event, index);
    follow(tiles, event, `events[${index}] (${event.type})`, usedIds);
    if (events[index + 1]?.step !== event.step) checkPlaces(tiles, after, event.step);
  }
  expectSame(Object.fromEntries(tiles), Object.fromEntries(tilesById(after)), "their tiles", REBUILD);
  expectSame(applyEvents(before, events), after, "applyEvents(...)", REBUILD);
}

export function tilesById(board: Board): TilesById {
  const listed = listTiles(board);
  const tiles = new Map(listed.map((placed) => [placed.tile.id, placed]));
  expectThat(tiles.size === listed.length, "no two tiles may have one id");
  return tiles;
}

function checkNumbering(events: readonly GameEvent[], { step, wave, source }: GameEvent, index: number): void {
  const last = events[index - 1];
  expectThat(
    Number.isInteger(step) && (last ? step >= last.step : step === 0),
    `steps must start at 0 and never go down, but events[${index}].step is ${step}`,
  );
  expectThat(Number.isInteger(wave) && wave >= 0, `events[${index}].wave must be a whole number, but is ${wave}`);
  expectThat(
    source === undefined || (source < index && ["matched", "triggered"].includes(events[source]?.type ?? "")),
    `events[${index}].source must be the index of an earlier matched or triggered event`,
  );
}

function follow(tiles: TilesById, event: GameEvent, name: string, usedIds: Set<number>): void {
  const promise = `${name} must tell of a tile as the events before it left it`;
  if (event.type === "spawned") {
    const { tile, at, layer } = event;
    expectThat(!usedIds.has(tile.id), `no id may be used twice in a game, but ${name} has id ${tile.id} again`);
    usedIds.add(tile.id);
    tiles.set(tile.id, { tile, at, layer });
  } else if (event.type === "moved") {
    const placed = tiles.get(event.id);
    expectThat(placed, `${REBUILD}, but ${name} is of tile ${event.id}, which no event has spawned`);
    expectSame(event.from, placed.at, "from", promise);
    tiles.set(event.id, { ...placed, at: event.to });
  } else if (event.type === "changed" || event.type === "removed") {
    const { tile, at, layer } = event;
    expectThat(tiles.has(tile.id), `${REBUILD}, but ${name} is of tile ${tile.id}, which no event has spawned`);
    const told = { tile: event.type === "changed" ? event.before : tile, at, layer };
    expectSame(told, tiles.get(tile.id), "event", promise);
    if (event.type === "changed") tiles.set(tile.id, { tile, at, layer });
    else tiles.delete(tile.id);
  }
}

function checkPlaces(tiles: TilesById, board: Board, step: number): void {
  const taken = new Set<string>();
  for (const { at, layer } of tiles.values()) {
    const place = `the ${layer} layer of ${printCell(at)}`;
    expectThat(
      contains(board, at) && !isHole(board, at),
      `tiles must stay on the board, but after step ${step} one is on ${place}`,
    );
    expectThat(!taken.has(place), `no two tiles may share a place, but after step ${step} two are on ${place}`);
    taken.add(place);
  }
}
