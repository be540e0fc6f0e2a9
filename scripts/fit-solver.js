// Fits the weights by which the solver foresees stranded tiles, and prints src/bots/solver/weights.ts:
//
//   npx esbuild scripts/fit-solver.js --bundle --platform=node | node > weights.ts
//
// It plays dealt boards, always with the move that it now thinks best, and after each game moves its forecasts toward
// what followed them: temporal differences, with Adam. It sees no published position.
import { MAX_COLORS } from "../src/board/board.ts";
import { Stranding, UNITS } from "../src/bots/solver/stranding.ts";
import { describeColumn, MAX_HEIGHT, TRAIT_VALUES, TRAITS_A_TILE } from "../src/bots/solver/traits.ts";
import { Dice } from "../src/core/dice.ts";
import { createGame } from "../src/index.ts";
import { deal } from "../src/kernel/deal/deal.ts";
import { rulesOf } from "../src/kernel/wrappers.ts";
import { Live } from "../src/kernel/live/live.ts";
import { copyLive } from "../src/kernel/live/save.ts";
import { legalMoves } from "../src/kernel/moves/legal.ts";
import { playBoardMove } from "../src/kernel/turn/turn.ts";

const GAMES = Number(process.env.GAMES ?? 20_000);
const RATE = 0.004;
/** How far a forecast looks past the next one. */
const LAMBDA = 0.6;
/** Every so many games hoard no color. */
const NO_HOARD_EVERY = 8;

const dice = new Dice(1);
const output = UNITS * TRAIT_VALUES;
const weights = Float64Array.from({ length: output + UNITS }, (_, index) =>
  index < output ? (dice.below(2001) - 900) / 8000 : index % 4 ? 0.1 : -0.1,
);
const [gradient, mean, variance] = [0, 1, 2].map(() => new Float64Array(weights.length));
const rules = rulesOf(createGame({ preset: "sameGame" }));
const [live, child] = [new Live(rules), new Live(rules)];
child.driver.defersStuckTest = true;
const stranding = new Stranding(live.grid.width, weights);
const traits = new Uint8Array(TRAITS_A_TILE * MAX_HEIGHT);

function bestMove(hoard) {
  let best;
  for (const move of live.saved.status === "playing" ? legalMoves(live) : []) {
    if (live.grid.keys[live.grid.find(move.at)] === hoard) continue;
    copyLive(child, live);
    playBoardMove(child, move);
    const risk = stranding.judge(child.grid, hoard);
    if (!best || risk < best.risk) best = { move, risk };
  }
  return best;
}

/** Adds the gradient of the forecast for the board in `live`, times its error. */
function blame(hoard, error) {
  const { grid } = live;
  for (let col = 0; col < grid.width; col++) {
    const count = describeColumn(grid, grid.index(col, grid.height - 1), hoard, traits);
    for (let first = 0; first < count; first += TRAITS_A_TILE) {
      for (let unit = 0; unit < UNITS; unit++) {
        let sum = 0;
        for (let at = first; at < first + TRAITS_A_TILE; at++) sum += weights[UNITS * traits[at] + unit];
        if (sum <= 0) continue;
        gradient[output + unit] += error * sum;
        const share = error * weights[output + unit];
        for (let at = first; at < first + TRAITS_A_TILE; at++) gradient[UNITS * traits[at] + unit] += share;
      }
    }
  }
}

/** Plays one game and learns from it. Returns how many tiles it stranded. */
function learnFrom(game) {
  deal(live, `fit/${game}`);
  stranding.knownHashes.fill(0);
  stranding.survey(live.grid);
  const { counts } = stranding;
  const hoard = game % NO_HOARD_EVERY ? counts.indexOf(Math.max(...counts)) : MAX_COLORS;
  const steps = [];
  for (let step; (step = bestMove(hoard)); steps.push(step)) playBoardMove(live, step.move);
  stranding.survey(live.grid);
  const stranded = stranding.tiles - (counts[hoard] ?? 0);

  steps.reduceRight((target, step) => {
    step.error = step.risk - target;
    return LAMBDA * target + (1 - LAMBDA) * step.risk;
  }, stranded);
  deal(live, `fit/${game}`);
  for (const { move, error } of steps) {
    playBoardMove(live, move);
    blame(hoard, error);
  }

  const rate = RATE * (1 - game / GAMES);
  gradient.forEach((slope, index) => {
    mean[index] += 0.1 * (slope - mean[index]);
    variance[index] += Math.max(1 / game, 0.002) * (slope * slope - variance[index]);
    weights[index] -= (rate * mean[index]) / Math.sqrt(variance[index] + 1e-9);
  });
  gradient.fill(0);
  return stranded;
}

for (let game = 1, total = 0; game <= GAMES; game++) {
  total += learnFrom(game);
  if (game % 500 > 0) continue;
  console.error(`${game} games: ${(total / 500).toFixed(1)} tiles stranded in each of the last 500`);
  total = 0;
}
console.log(`// Written by scripts/fit-solver.js, from ${GAMES} dealt boards. The weights of \`Stranding\`, in thousandths.
export const WEIGHTS: readonly number[] = [${Array.from(weights, (weight) => Math.round(1000 * weight)).join(", ")}];`);
