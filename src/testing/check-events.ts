import type { GameEvent } from "../core/events.js";
import type { Board, Cell, PlacedTile } from "../core/types.js";
import { applyEvents, isHole, listTiles } from "../reducers/index.js";
import { expectSame, expectThat } from "./expect.js";

type Sprites = Map<number, PlacedTile>;

const REBUILD = "the events must rebuild the board";

export const cellKey = ({ col, row }: Cell): string => `${col},${row}`;

/** Follows the events as a front-end would. `used` holds every id that the game has had, and gains the new ones. */
export function checkEvents(before: Board, events: readonly GameEvent[], after: Board, used: Set<number>): void {
  const sprites = spritesOf(before);
  for (const [index, event] of events.entries()) {
    checkNumbering(events, event, index);
    follow(sprites, event, `events[${index}] (${event.type})`, used);
    if (events[index + 1]?.step !== event.step) checkPlaces(sprites, after, event.step);
  }
  expectSame(Object.fromEntries(sprites), Object.fromEntries(spritesOf(after)), "their tiles", REBUILD);
  expectSame(applyEvents(before, events), after, "applyEvents(...)", REBUILD);
}

export function spritesOf(board: Board): Sprites {
  const tiles = listTiles(board);
  const sprites = new Map(tiles.map((placed) => [placed.tile.id, placed]));
  expectThat(sprites.size === tiles.length, "no two tiles may have one id");
  return sprites;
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

function follow(sprites: Sprites, event: GameEvent, name: string, used: Set<number>): void {
  const promise = `${name} must tell of a tile as the events before it left it`;
  if (event.type === "spawned") {
    const { tile, at, layer } = event;
    expectThat(!used.has(tile.id), `no id may be used twice in a game, but ${name} has id ${tile.id} again`);
    used.add(tile.id);
    sprites.set(tile.id, { tile, at, layer });
  } else if (event.type === "moved") {
    const sprite = sprites.get(event.id);
    expectThat(sprite, `${REBUILD}, but ${name} is of tile ${event.id}, which no event has spawned`);
    expectSame(event.from, sprite.at, "from", promise);
    sprites.set(event.id, { ...sprite, at: event.to });
  } else if (event.type === "changed" || event.type === "removed") {
    const { tile, at, layer } = event;
    expectThat(sprites.has(tile.id), `${REBUILD}, but ${name} is of tile ${tile.id}, which no event has spawned`);
    const told = { tile: event.type === "changed" ? event.before : tile, at, layer };
    expectSame(told, sprites.get(tile.id), "event", promise);
    if (event.type === "changed") sprites.set(tile.id, { tile, at, layer });
    else sprites.delete(tile.id);
  }
}

function checkPlaces(sprites: Sprites, board: Board, step: number): void {
  const taken = new Set<string>();
  for (const { at, layer } of sprites.values()) {
    const place = `the ${layer} layer of ${cellKey(at)}`;
    const inside = at.col >= 0 && at.col < board.width && at.row >= 0 && at.row < board.height;
    expectThat(inside && !isHole(board, at), `tiles must stay on the board, but after step ${step} one is on ${place}`);
    expectThat(!taken.has(place), `no two tiles may share a place, but after step ${step} two are on ${place}`);
    taken.add(place);
  }
}
