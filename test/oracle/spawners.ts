// What a refill may be, as the table of a spawner's data in docs/tiles.md gives it.
import { range } from "../support/chance.js";
import { squaresWith } from "./game.js";
import { tileOf } from "./kinds.js";

const PLAIN = { kind: "plain" };

/** The specs that the spawner's refill with this number, from 1, may have. */
function specsFor(game, { kinds = [], chance = 1, every, first = every, most }, number) {
  const specs = kinds.map((entry) => (typeof entry === "string" ? { kind: entry } : entry));
  const isCounted = first !== undefined;
  const turns = isCounted && (every ? range(number).map((before) => first + before * every) : [first]);
  if (specs.length === 0 || (isCounted ? !turns.includes(number) : chance === 0)) return [PLAIN];
  if (new Set(specs.flatMap(({ kind }) => squaresWith(game, kind))).size >= most) {
    game.seen.push("spawner lost its turn");
    return [PLAIN];
  }
  if (isCounted) game.seen.push("spawner's turn came");
  return isCounted || chance === 1 ? specs : [PLAIN, ...specs];
}

/** The new piece for a square, which enters at `entry`. */
export function refillAt(game, square, entry) {
  const isSpawner = entry.fixture?.kind === "spawner";
  const data = (isSpawner && entry.fixture.data) || {};
  const { made = 0, script = "", weights, first = 0, every } = data;
  // It stops counting once nothing more depends on the count.
  if (every || made < first || made < script.length) {
    entry.fixture = { ...entry.fixture, data: { ...data, made: made + 1 } };
  }
  const colors = range(game.level.colors).filter((color) =>
    made < script.length ? script[made] === "ABCDEFGH"[color] : weights?.[color] !== 0,
  );
  const allowed = specsFor(game, data, made + 1).flatMap((spec) => colors.map((color) => tileOf(spec, { color })));
  const piece = game.luck.refill(square, allowed);
  if (isSpawner) game.seen.push(`spawner brought ${piece.kind}`);
  if (made < script.length) game.seen.push("spawner followed its script");
  else if (weights) game.seen.push("spawner drew by weights");
  return piece;
}
