// The page around the PixiJS, Phaser and React examples: a game, its menu and its figures.
import { createGame, type Level, presetNames, type Tile } from "tilefall";
import {
  type Controller,
  type ControllerFrame,
  createController,
  type Sprite,
  type Tally,
  type ViewBox,
} from "tilefall/controller";

const HELP = new Map([
  ["swap", "Swap two neighbors to make a match."],
  ["tap", "Tap a group of one color."],
  ["shift", "Drag a row or a column to make a match."],
  ["rotate", "Tap where four tiles meet to turn them."],
  ["drop", "Tap beside the piece to steer, on it to spin, and swipe down to drop."],
  ["link", "Drag through neighbors of one color."],
  ["path", "Carry a tile around the board to make matches."],
  ["slide", "Slide a tile sideways to make a match."],
  ["place", "Drag a piece onto the board to fill rows and columns."],
  ["shoot", "Aim and let go, to join three of a color."],
]);

const SIGNS = new Map([
  ["plain", ""],
  ["stripedRow", "↔"],
  ["rocketRow", "↔"],
  ["stripedColumn", "↕"],
  ["rocketColumn", "↕"],
  ["wrapped", "+"],
  ["bomb", "+"],
  ["colorBomb", "★"],
  ["disco", "★"],
]);

/** What to write on a tile that is not plain, in place of a picture for each kind. */
export const signOf = ({ kind }: Tile): string => SIGNS.get(kind) ?? kind.charAt(0).toUpperCase();

/** From bottom to top: the board's tiles, the ghosts of those that would land, and the player's hand. */
export const spritesOf = ({ sprites, landing, hand }: ControllerFrame): Sprite[] => [
  ...sprites,
  ...landing.map((ghost) => ({ ...ghost, key: `ghost ${ghost.key}`, alpha: 0.35 })),
  ...hand,
];

/** All that is to be shown: the view, and under it the tray of a game that has a hand. */
export const withTray = (view: ViewBox, { layout }: Controller): ViewBox => ({
  ...view,
  height: view.height + (layout.tray?.height ?? 0),
});

/** The corners of a triangle that points along `angle`, for the head of a rocket or a piece in flight. */
export function dartAt(
  x: number,
  y: number,
  angle: number,
  size: number,
): [number, number, number, number, number, number] {
  const corner = (turn: number): [number, number] => [
    x + size * Math.cos(angle + turn),
    y + size * Math.sin(angle + turn),
  ];
  return [...corner(0), ...corner(2.5), ...corner(-2.5)];
}

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function write(id: string, text: string | number): void {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}

/** Starts the preset that the address names, or else `usual`. Attach the controller to `board`, and draw its frames. */
export function startGame(usual: Level): {
  board: HTMLElement;
  controller: Controller;
  showTally: (tally: Tally) => void;
  /** Gives `board` the shape of the part that is shown. */
  fitBoard: (view: ViewBox) => void;
} {
  const query = new URLSearchParams(location.search);
  const preset = presetNames.find((name) => name === query.get("preset")) ?? usual.preset;
  const game = createGame(preset === usual.preset ? usual : { preset });
  const controller = createController(game, game.start(query.get("seed") ?? Date.now()), { tileSize: 50 });

  const [board, menu] = [byId("board"), byId("preset") as HTMLSelectElement];
  function fitBoard(view: ViewBox): void {
    const { width, height } = withTray(view, controller);
    board.style.setProperty("--aspect", String(width / height));
  }
  fitBoard(controller.view);
  menu.append(...presetNames.map((name) => new Option(name, name, false, name === preset)));
  // After Back, a browser puts the last choice in the menu again, which is the game that was left.
  menu.autocomplete = "off";
  addEventListener("pageshow", () => (menu.value = preset));
  menu.onchange = () => (location.search = `preset=${menu.value}`);
  byId("restart").onclick = () => {
    controller.reset(game.start(Date.now()));
    board.focus();
  };

  const { input, target } = game.level;
  const help = `${HELP.get(input) ?? ""}${target === null ? "" : ` Score ${target} to win.`}`;

  function showTally({ score, movesLeft, movesPlayed, status }: Tally): void {
    write("score", score);
    write("moves", movesLeft ?? movesPlayed);
    write("status", status === "playing" ? help : status === "won" ? "You win!" : "Game over. Try again?");
  }

  return { board, controller, showTally, fitBoard };
}
