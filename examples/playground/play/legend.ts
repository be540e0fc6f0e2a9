import { listTiles, type Game, type State } from "tilefall";
import { skinOf, tileIcon } from "../art/sprites.js";
import { h, type Child } from "../ui/dom.js";

const TIPS = {
  jelly: "Clear the tile on jelly to remove it.",
  lock: "Match a locked tile to free it.",
  icing: "Match beside icing to break it.",
  crate: "Crates fall. Match beside one to break it.",
  chocolate: "Chocolate spreads after a move that breaks none.",
  stone: "Nothing breaks stone.",
  countdown: "Clear it before it counts down to zero.",
  ingredient: "Bring cherries down to a green exit.",
  spawner: "New pieces enter here.",
};

/** A line about each kind of blocker that is on the board. */
export function legend({ level }: Game, { board }: State): Child {
  const tiles = listTiles(board).map(({ tile }) => tile);
  const items = Object.entries(TIPS).flatMap(([kind, tip]) => {
    const tile = tiles.find((tile) => tile.kind === kind);
    return tile ? h("li", "quiet", tileIcon({ kind, color: tile.color }, skinOf(level)), tip) : [];
  });
  return items.length > 0 && h("ul", "stack legend", ...items);
}
