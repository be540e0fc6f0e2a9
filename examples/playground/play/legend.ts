import { listTiles, type Game, type State } from "tilefall";
import { likeOf, lookIn, skinOf } from "../art/level-looks.js";
import { tileIcon } from "../art/sprites.js";
import { h, type Child } from "../ui/dom.js";

const TIPS = {
  jelly: "Clear the tile on jelly to remove it.",
  lock: "Match a locked tile to free it.",
  icing: "Match beside icing to break it.",
  crate: "Crates fall. Match beside one to break it.",
  chocolate: "Chocolate spreads after a move that breaks none.",
  garbage: "Match beside garbage to clear it.",
  virus: "A virus stays in place until it is matched.",
  chainBlock: "Its match takes along every connected tile of its color.",
  stone: "Nothing breaks stone.",
  countdown: "Clear it before it counts down to zero.",
  ingredient: "Bring cherries to a green exit.",
  spawner: "New pieces enter here.",
  colorBox: "Match its own color beside a box to break it.",
  mailbox: "Match beside a mailbox to collect a letter.",
  generator: "It turns the pieces beside it into something else.",
  buried: "Clear all that lies over the gold to dig it up.",
  jam: "Match on jam to spread it.",
  belt: "Belts carry their pieces after each move.",
  wild: "It matches any color.",
};

/** A line about each kind of blocker that is on the board. */
export function legend({ level }: Game, { board }: State): Child {
  const tiles = listTiles(board).map(({ tile }) => tile);
  const items = Object.entries(TIPS).flatMap(([kind, tip]) => {
    const tile = tiles.find((tile) => likeOf(level, tile.kind) === kind);
    const look =
      tile && lookIn(level, { kind: tile.kind, color: tile.color, data: kind === "colorBox" ? tile.data : undefined });
    return look ? h("li", "quiet", tileIcon(look, skinOf(level)), tip) : [];
  });
  return items.length > 0 && h("ul", "stack legend", ...items);
}
