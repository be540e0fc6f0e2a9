// Real time, one tick after another: the piece falls, and the line sweeps.
import { openSquares, squareAt } from "./board.js";
import { testEndings } from "./endings.js";
import { hasLine } from "./game.js";
import { fallTicksOf, hasComeDown } from "./lock.js";
import { canGo, movePiece, stanceOf } from "./piece.js";
import { payForPass } from "./bonuses.js";
import { matchesInWell, withoutHeld, withoutHidden } from "./sight.js";
import { playSideTurn, playTurn } from "./turn.js";
import { chainsIn } from "./waves.js";

const isCollected = ({ clock }, { piece }) => clock.collected.includes(piece?.id);
const squaresOf = ({ rows }, { cells }) => cells.map((cell) => squareAt(rows, cell));

function lowerPiece(game) {
  game.clock.fallIn = fallTicksOf(game);
  const from = stanceOf(game);
  const to = { ...from, row: from.row + 1 };
  const lands = !canGo(game, from, to);
  game.seen.push(lands ? "piece landed by itself" : "piece fell a row");
  if (lands) playTurn(game, { type: "drop" });
  else {
    movePiece(game, to);
    hasComeDown(game);
  }
}

/** Marks the matched tiles of the line's column, and a chain's behind it too. Returns whether there were any. */
function collect(game) {
  const { rows, sweep, clock } = game;
  const matches = matchesInWell(game);
  const matched = matches.flatMap((match) => squaresOf(game, match));
  const chains = withoutHeld(game, () => withoutHidden(game, () => chainsIn(rows, matches)));
  const chained = chains.filter((chain) => chain.some(({ col }) => col === sweep)).flat();
  const marked = [...matched.filter(({ col }) => col === sweep), ...chained.filter(({ col }) => col <= sweep)];
  if (marked.some((square) => !matched.includes(square))) game.seen.push("chain collected");
  clock.collected.push(...marked.map(({ piece }) => piece.id));
  return marked.length > 0;
}

function removeCollected(game) {
  const struck = openSquares(game.rows).filter((square) => isCollected(game, square));
  if (game.clock.collected.length === 0) return;
  const matches = matchesInWell(game).filter((match) => squaresOf(game, match).every((each) => struck.includes(each)));
  game.clock.collected = [];
  game.seen.push("line removed tiles");
  playSideTurn(game, { matches, shots: [{ struck }] });
}

function endPass(game) {
  const { squares, removed } = game.clock;
  Object.assign(game.clock, { squares: 0, removed: 0 });
  if (removed === 0) return;
  payForPass(game, squares);
  testEndings(game);
}

const isOn = ({ status }) => status === "playing";

function advanceLine(game) {
  game.clock.sweepIn = game.level.clock.sweepTicks;
  game.sweep = (game.sweep + 1) % game.rows[0].length;
  if (game.sweep === 0) removeCollected(game);
  if (game.sweep === 0 && isOn(game)) endPass(game);
  if (isOn(game) && !collect(game)) removeCollected(game);
}

export function passTime(game, count) {
  const { clock } = game;
  for (let left = count; left > 0 && isOn(game); left--) {
    clock.fallIn--;
    if (hasLine(game.level)) clock.sweepIn--;
    if (clock.fallIn === 0) lowerPiece(game);
    if (hasLine(game.level) && clock.sweepIn === 0 && isOn(game)) advanceLine(game);
  }
}
