// A seeded player who tries everything. Any change to its draws changes every hash.
import { chanceOf } from "../support/chance.js";
import { at, booster, drop, resign, rotate, shift, swapOf, tap, throughJson, tick } from "../support/words.js";

const KIT = { boosters: { hammer: 3, freeSwap: 3, shuffle: 2, extraMoves: 1 } };
const WAVE = { type: "custom", name: "wave" };
const MALFORMED = [null, {}, { type: "swap" }, tap(0.5, 0), tick(0), booster("wand"), WAVE];
const LATER_EVENTS = ["booster", "shuffled", "star"];
const STEPS = [at(1, 0), at(0, 1), at(-1, 0), at(0, -1), at(1, 0), at(0, 1), at(1, 1)];

/** Two cells that are mostly neighbors, and mostly on the board. */
function anyPair({ width, height }, { below, percent, pick }) {
  const from = percent(5) ? pick([at(-1, 0), at(0, height)]) : at(below(width), below(height));
  const step = pick(STEPS);
  return [from, at(from.col + step.col, from.row + step.row)];
}

/** A move made with no look at the pieces, so that most are rejected. */
function blindMove({ input }, { board }, chance) {
  const { below, percent, pick } = chance;
  const [from, to] = anyPair(board, chance);
  const moves = {
    swap: swapOf(from, to),
    tap: tap(from.col, from.row),
    shift: percent(50) ? shift("row", from.row, below(21) - 10) : shift("column", from.col, below(21) - 10),
    rotate: rotate(from.col, from.row, pick(["cw", "ccw"])),
    drop: percent(30) ? { type: "drop" } : drop(from.col, below(4)),
  };
  return percent(85) ? moves[input] : pick([...Object.values(moves), ...MALFORMED]);
}

function anyBooster({ board }, chance) {
  const [from, to] = anyPair(board, chance);
  const aimed = [booster("hammer", { at: from }), booster("freeSwap", { at: from, to })];
  return chance.pick([...aimed, ...aimed, booster("shuffle"), booster("extraMoves")]);
}

function nextMove({ level, mechanics }, state, { legal, hint }, chance) {
  const { below, percent, pick } = chance;
  if (state.status === "outOfMoves" && percent(70)) return percent(70) ? booster("extraMoves") : resign;
  if (state.status === "lastChance" && percent(70)) return percent(70) ? booster("shuffle") : resign;
  if (state.clock && percent(45)) return pick([{ type: "tick" }, tick(1 + below(40)), tick(1 + below(300))]);
  if (state.piece && percent(15)) return { type: "steer", by: pick([-1, 1]) };
  if (state.piece && percent(15)) return { type: "spin", direction: pick(["cw", "ccw"]) };
  if (mechanics.some(({ moves }) => moves) && percent(15)) return WAVE;
  if (percent(12)) return anyBooster(state, chance);
  if (percent(15) || legal.length === 0) return blindMove(level, state, chance);
  // Hints make the special pieces and the wins that random moves seldom do.
  const move = percent(35) ? hint : pick(legal);
  // `legalMoves` has each swap one way only, and the way decides where a combination is centered.
  return move.type === "swap" && percent(50) ? swapOf(move.to, move.from) : move;
}

/** The events without the types and the fields that came after the hashes were made. */
function asPinned(events) {
  const kept = events.filter(({ type }) => !LATER_EVENTS.includes(type));
  const places = new Map(kept.map((event, place) => [event, place]));
  for (const event of kept) {
    delete event.partner;
    delete event.loop;
    if ("source" in event) event.source = places.get(events[event.source]);
  }
  return kept;
}

/** Everything that a game shows in `tries` moves, a resignation, and one move after its end. */
export function transcript(game, seed, tries) {
  const chance = chanceOf(seed);
  let state = game.start(seed % 2 ? `seed-${seed}` : seed, seed % 4 === 3 ? {} : KIT);
  const seen = { states: [state], events: [], advice: [] };
  for (let tried = 0, hasEnded = false; !hasEnded; tried++) {
    hasEnded = tried > tries || !["playing", "outOfMoves", "lastChance"].includes(state.status);
    // A state that was saved has none of what the engine may have cached beside the one that it returned.
    if (chance.percent(10)) state = game.restore(throughJson(state));
    const advice = { legal: game.legalMoves(state), hint: game.hint(state) };
    const move = tried === tries ? resign : nextMove(game, state, advice, chance);
    seen.advice.push({ ...advice, preview: game.preview(state, move) });
    const { state: after, ...outcome } = game.play(state, move);
    seen.events.push({ ...outcome, events: asPinned(outcome.events) });
    seen.states.push((state = after));
  }
  return seen;
}
