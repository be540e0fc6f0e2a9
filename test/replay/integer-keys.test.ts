import { createGame } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { expect, it } from "vitest";

const keeper = { name: "keeper", moves: { keep: { make: (context, data) => void (context.state = data) } } };
const game = createGame({ preset: "matchThree" }, [keeper]);
const withData = (data) => ({ ...record(game, 1, []), moves: [{ type: "custom", name: "keep", data }] });

it("keeps every key that stands beside an integer one", () => {
  const text = '{"7":1,"4294967295":2,"__proto__":{"a":3},"\\"":4}';
  const { moves } = decodeReplay(encodeReplay(withData(JSON.parse(text))));
  expect(JSON.stringify(moves[0].data)).toBe(text);
});

it("refuses an object with too many keys before it reads any", () => {
  let reads = 0;
  const data = Object.defineProperty({ ...Array(1_000_001).fill(0) }, 0, { get: () => reads++ });
  expect([verify(game, 1, withData(data)).reason, reads]).toEqual(["illegal-move", 0]);
});
