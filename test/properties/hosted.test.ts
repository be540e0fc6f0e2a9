import fc from "fast-check";
import { createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import { createHost } from "tilefall/host";
import { arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { clock, wells } from "../duel/support.js";
import { movesOf, Network, PAIRS, realTimeDuel, SECRET } from "../host/support.js";
import { resign } from "../support/words.js";
import { arbDamage, damaged, effort, unlessRefused } from "./support.js";

/**
 * Plays at random over a line that is cut and repeats itself, with reloads and restarts. Expects every move that a guest
 * took to be played once. A reload waits until the host has the player's moves, and is saved, since it forgets them.
 */
function playThroughTrouble(subject, seed, frames) {
  const net = new Network(subject, { seed, lag: 1 + (seed % 9), jitter: seed % 5 }).begin();
  const { percent, below, pick } = net.chance;
  const players = net.guests.map((_, player) => player);
  const made = players.map(() => []);
  const mendAll = () => players.forEach((player) => net.isCut[player] && net.mend(player));
  const playedBy = (player) => movesOf(net, player).filter(({ type }) => type !== resign.type);
  function deliverAll() {
    mendAll();
    const hasAll = () => players.every((player) => playedBy(player).length >= made[player].length);
    return net.until(hasAll, undefined, 1200).step(40);
  }
  // Turn by turn, the order of two wells' moves counts. Guests may not have heard of it, so only a fresh save has it.
  const needsOrder = subject.boards === "own" && !subject.delayTicks;
  let saved = net.save();
  for (let frame = 0; frame < frames && net.guests.some(({ phase }) => phase !== "over"); frame++) {
    const player = pick(players);
    const move = percent(15) && net.playAny(player);
    if (move) made[player].push(move);
    const trouble = below(250);
    if (trouble === 0) net.cut(player);
    if (trouble === 1) saved = net.save();
    if (trouble === 2) net.restart(needsOrder ? net.save() : saved, below(2));
    if (trouble === 3)
      net.post("up", player, JSON.parse(pick(net.traffic.up.filter((text) => text.includes("hello")))));
    if (trouble === 4) net.onTheWay = net.onTheWay.flatMap((message) => [message, message]);
    if (trouble === 5) {
      saved = deliverAll().save();
      net.reload(player);
    }
    if (percent(5)) mendAll();
    net.step();
  }
  deliverAll();
  if (!net.host.replay()) players.forEach((player) => net.pass(net.host.resign(player)));
  net.expectAgreed();
  for (const player of players) expect(playedBy(player)).toEqual(made[player]);
  return made.flat().length;
}

it("any level can be hosted, and loses no move to a bad line", () => {
  let moves = 0;
  const options = effort(8);
  fc.assert(
    fc.property(arbLevel(), fc.constantFrom({}, { pace: true }), fc.nat(1000), (level, variant, seed) => {
      const game = unlessRefused(["bad-level"], () => createGame({ ...level, ...variant }));
      const isPlayable = game && unlessRefused(["unplayable"], () => createHost(game, { secret: `${SECRET} ${seed}` }));
      if (isPlayable) moves += playThroughTrouble(game, seed, 300);
    }),
    options,
  );
  expect(moves).toBeGreaterThan(2 * options.numRuns);
});

it.each([
  ["pairs in real time", realTimeDuel({ ...PAIRS, clock: clock(30) })],
  ["capsules in real time", realTimeDuel({ preset: "capsules", clock: clock(30), pace: true, time: 900 }, 20)],
  ["two wells, turn by turn", wells({ preset: "pairs", colors: 3 })],
  ["a shared board", createDuel(createGame({ preset: "saga", moves: 15 }), { boards: "shared" })],
])("a hosted duel of %s loses no move to a bad line", (_, duel) => {
  fc.assert(
    fc.property(fc.nat(1e6), (seed) => void expect(playThroughTrouble(duel, seed, 600)).toBeGreaterThan(0)),
    effort(2),
  );
});

it("a host takes any damage to a message, and refuses or opens any damage to a save", () => {
  const net = new Network(realTimeDuel()).begin();
  const saved = net.save();
  net.until(
    () => net.frame > 100,
    () => net.playAny(0),
  );
  fc.assert(
    fc.property(fc.constantFrom(...net.traffic.up), arbDamage, (text, edits) => {
      const message = damaged(JSON.parse(text), edits);
      const host = unlessRefused(["bad-state"], () => createHost(net.subject, { saved: damaged(saved, edits) }));
      for (const each of [host ?? [], createHost(net.subject, { saved })].flat()) {
        each.poll(0);
        expect(each.receive(0, message, 0)).toBeInstanceOf(Array);
        each.poll(20_000);
        expect(each.replay()).toBeDefined();
      }
    }),
    effort(60),
  );
});
