import { createGame } from "tilefall";
import { Campaign } from "../../../src/cli/terminal/campaign.js";
import { withoutColor } from "../../../src/cli/terminal/canvas.js";
import { TerminalController } from "../../../src/cli/terminal/terminal-controller.js";
import { ScreenLayout } from "../../../src/cli/terminal/screen-layout.js";

/** The terminal's controller for a level, with a keyboard that takes key names and a screen that is text. */
export function sit(level, { mechanics = [], seed = "1", ...options } = {}) {
  const game = createGame(level, mechanics);
  const loaded = { source: "level.json", title: "level", level, game, locate: (problem) => problem };
  const controller = new TerminalController(new Campaign(loaded, seed, options));
  return {
    game,
    controller,
    press(keys: string) {
      for (const key of keys.split(" ")) controller.press(key);
      controller.animation = undefined;
    },
    screen: (columns = 80, rows = 24, paint = withoutColor) =>
      new ScreenLayout(paint).draw(controller, { columns, rows }).join("\n"),
  };
}
