// Plays the same moves with the kernel, through its public calls alone, and with the oracle.
import { createGame } from "tilefall";
import { expect } from "vitest";
import { chanceOf, range } from "../support/chance.js";
import { eventsOf, sum } from "../support/words.js";
import { cellOf, inReadingOrder, picture } from "./board.js";
import { outcomeOf, readGame } from "./game.js";
import { familyOf } from "./kinds.js";
import { colorsLinked } from "./link.js";
import { luckOf } from "./luck.js";
import { legalMoves } from "./inputs.js";
import { play, rejection } from "./play.js";
import { chooseMoves } from "./player.js";

/** The wave from which the kernel holds refills back, which the oracle does not. */
const STARVED_FROM = 50;

const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();

/** What a turn had in it, so that a test can tell that its games reached the rules that it is about. */
function featuresOf(turn, { waves, seen }) {
  const nameOf = (shot) => (shot.with ? `${familyOf(shot)} with ${familyOf({ kind: shot.with })}` : shot.kind);
  const paths = eventsOf(turn, "moved").filter(({ cause, path }) => cause === "fall" && path);
  return [
    "turn",
    ...seen,
    ...(waves[0]?.number === 2 ? ["began with wave 2"] : []),
    ...eventsOf(turn, "formed").map(() => "match formed"),
    ...eventsOf(turn, "removed").map(({ tile }) => `${tile.size ? "big " : ""}${tile.kind} removed`),
    ...eventsOf(turn, "spawned").map(({ cause }) => `${cause} spawned`),
    ...waves.filter(({ letters }) => letters > 0).map(() => "letter"),
    ...waves.flatMap(({ fired, made }) => [...fired.map(nameOf), ...made.map((figure) => `${figure} figure`)]),
    ...paths.map(({ path }) => (path.length > 1 ? "portal" : "slide")),
  ];
}

/** Of links and paths the kernel lists only some, but every color that has a link is among them. */
function expectSameMoves(listed, legal, game) {
  const { input } = game.level;
  if (input === "link") expect(colorsLinked(game, listed)).toEqual(colorsLinked(game, legalMoves(game)));
  if (input === "link" || input === "path") expect(listed.filter((move) => rejection(game, move))).toEqual([]);
  else expect(asSet(listed)).toEqual(asSet(legal));
}

function expectSameWaves(turn, preview, waves) {
  const paid = (number) => eventsOf(turn, "scored", number).filter(({ cause }) => cause !== "bonus");
  const matchOf = ({ wave, shape, color, cells }) => ({ wave, shape, color, cells });
  expect(eventsOf(turn, "matched").map(matchOf)).toEqual(
    waves.flatMap(({ number, matches }) => matches.map((match) => matchOf({ ...match, wave: number }))),
  );
  const shotOf = ({ tile, at, cells, wave }) => ({ wave, id: tile.id, kind: tile.kind, at, cells });
  expect(eventsOf(turn, "triggered").map(shotOf)).toEqual(
    waves.flatMap(({ number, fired }) =>
      fired.map(({ id, kind, at, cells }) => ({ wave: number, id, kind, at, cells })),
    ),
  );
  expect(waves.map(({ number }) => sum(paid(number).map(({ points }) => points)))).toEqual(
    waves.map(({ points }) => points),
  );
  const foreseen = waves.find(({ number }) => number === 1)?.emptied ?? [];
  expect(preview).toEqual([...foreseen].sort(inReadingOrder).map(cellOf));
}

/** Plays one move with both. Returns the kernel's next state, and the features of the turn. */
function compareTurn(kernel, state, chance, choose) {
  const { level } = kernel;
  const before = readGame(level, state);
  const listed = kernel.legalMoves(state);
  const legal = ["link", "path"].includes(level.input) ? listed : legalMoves(before);
  let chosen;
  try {
    expectSameMoves(listed, legal, before);
    const { tried, move } = (chosen = choose(before, legal, chance, () => kernel.hint(state)));
    const judged = (reasonFor) => tried.map((each) => ({ ...each, reason: reasonFor(each) }));
    expect(judged((each) => kernel.play(state, each).reason)).toEqual(judged((each) => rejection(before, each)));

    const turn = kernel.play(state, move);
    if (turn.events.some(({ wave }) => wave >= STARVED_FROM)) return { state: turn.state, features: [] };
    const after = readGame(level, state, luckOf(turn));
    play(after, move);
    expect(outcomeOf(readGame(level, turn.state))).toEqual(outcomeOf(after));
    expect(eventsOf(turn, "formed").map(({ cells }) => cells)).toEqual(after.formed.map(({ cells }) => cells));
    // Ticks may hold several turns, whose waves the events number as one.
    if (move.type !== "tick") expectSameWaves(turn, kernel.preview(state, move), after.waves);
    return { state: turn.state, features: featuresOf(turn, after) };
  } catch (error) {
    error.message += `\n${JSON.stringify(level)}\n${picture(before.rows)}\n${JSON.stringify([chosen?.move, state.piece, state.spun, state.clock])}`;
    throw error;
  }
}

function start(kernel, seed) {
  try {
    return kernel.start(seed);
  } catch (error) {
    if (error.code === "unplayable") return undefined;
    throw error;
  }
}

/** Compares the first moves of a game for each seed, and returns the features of them all. */
export function compareGames(seeds, levelOf, moves = 4, choose = chooseMoves) {
  return seeds.flatMap((seed) => {
    const chance = chanceOf(seed);
    const kernel = createGame(levelOf(chance));
    const seen = [];
    for (let state = start(kernel, seed); state?.status === "playing" && state.movesPlayed < moves;) {
      const turn = compareTurn(kernel, state, chance, choose);
      seen.push(...turn.features);
      state = turn.state;
    }
    return seen;
  });
}

/** For a longer search, set `PROPERTY_SCALE`. */
export const seedsFrom = (first, count) =>
  range(count * Number(process.env.PROPERTY_SCALE ?? 1)).map((place) => first + place);

/** Those of `wanted` that came up fewer than `least` times. */
export const rareAmong = (seen, wanted, least) =>
  wanted.filter((name) => seen.filter((each) => each === name).length < least);
