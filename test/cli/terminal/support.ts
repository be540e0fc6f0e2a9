import { createGame } from "tilefall";
import { Campaign } from "../../../src/cli/terminal/campaign.js";
import { withoutColor } from "../../../src/cli/terminal/canvas.js";
import { Player } from "../../../src/cli/terminal/player.js";
import { View } from "../../../src/cli/terminal/view.js";

/** A player at a level, with a keyboard that takes key names and a screen that is text. */
export function sit(level, { mechanics = [], seed = "1", ...options } = {}) {
  const game = createGame(level, mechanics);
  const loaded = { source: "level.json", title: "level", level, game, locate: (problem) => problem };
  const player = new Player(new Campaign(loaded, seed, options));
  return {
    game,
    player,
    press(keys: string) {
      for (const key of keys.split(" ")) player.press(key);
      player.animation = undefined;
    },
    screen: (columns = 80, rows = 24, paint = withoutColor) =>
      new View(paint).draw(player, { columns, rows }).join("\n"),
  };
}
