// Bundled and run on every engine, so it uses nothing beyond the language itself.
import { createGame, createRng, findLanding, nextInt, type Level, type Move } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { mechanics } from "../../../examples/mechanics/index.js";
import { playAllHosted } from "./hosted-games.js";

const SEEDS = ["daily-42", 0.1, "Crème 🍬"];
const MOVES_TRIED = 40;
const HANDLINGS: Move[] = [{ type: "steer", by: 1 }, { type: "spin", direction: "half" }, { type: "lower" }];

/** Two 32-bit hashes with different multipliers. */
function hash(text: string): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = Math.imul((low ^ text.charCodeAt(index)) + (low >>> 15), 0x85ebca6b);
  }
  return `${(high >>> 0).toString(16)}-${(low >>> 0).toString(16)}`;
}

function playGame(level: Level, seed: string | number) {
  const game = createGame({ mechanics: [], ...level }, mechanics);
  const boosters = { hammer: 2, shuffle: 1 };
  let rng = createRng(`player ${seed}`);
  const roll = (bound: number) => {
    const [value, next] = nextInt(rng, bound);
    rng = next;
    return value;
  };

  let state = game.start(seed, { boosters });
  const seen: unknown[] = [game.level, state];
  const moves: Move[] = [];
  while (seen.length < MOVES_TRIED && state.status === "playing") {
    const legal = game.legalMoves(state);
    const at = { col: roll(state.board.width), row: roll(state.board.height) };
    const others: Move[] = [
      game.hint(state)!,
      { type: "booster", name: "hammer", at },
      { type: "booster", name: "shuffle" },
      ...(state.piece ? HANDLINGS : []),
    ];
    const chosen = others[roll(8)] ?? legal[roll(legal.length || 1)];
    const longestWait = game.level.pace ? 30 : 200;
    const waits = (game.level.clock ?? game.level.pace) && (roll(2) || !chosen);
    const move: Move = waits ? { type: "tick", count: 1 + roll(longestWait) } : chosen;
    const turn = game.play(state, move);
    seen.push([legal, others, game.preview(state, move), turn]);
    if (turn.ok) moves.push(move);
    state = turn.state;
  }

  const link = encodeReplay(record(game, seed, moves, { boosters }));
  const verified = verify(game, seed, decodeReplay(link), { boosters }).ok;
  return { moves: moves.length, score: state.score, verified, hash: hash(JSON.stringify([seen, link])) };
}

/** Every corner and cell of a fan of shots, from the flattest on one side to the other, at each board of a game. */
function shootFans() {
  const game = createGame({ preset: "bubbles" });
  const seen: unknown[] = [];
  let state = game.start("fans");
  while (state.movesPlayed < 6) {
    for (let dx = -9200; dx <= 9200; dx += 97) {
      seen.push(findLanding(game, state, { type: "shoot", dx, dy: Math.abs(dx) - 10_000 }));
    }
    ({ state } = game.play(state, game.hint(state)!));
  }
  return { shots: seen.flat().length, hash: hash(JSON.stringify(seen)) };
}

/** One line of JSON, with the outcome of each game and a hash of all its states, events, hints and its link. Two hosted ones and the fans of shots follow. */
export function playAll(levels: Record<string, Level>): string {
  const games = Object.entries(levels).flatMap(([name, level]) =>
    SEEDS.map((seed, index) => [`${name} ${index}`, playGame(level, seed)]),
  );
  const hosted = Object.entries(playAllHosted()).map(([name, { seen, ...outcome }]) => [
    name,
    { ...outcome, hash: hash(JSON.stringify(seen)) },
  ]);
  return JSON.stringify(Object.fromEntries([...games, ...hosted, ["fans of shots", shootFans()]]));
}
