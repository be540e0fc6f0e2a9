// A host and its guests, wired together. Like seeded-games.ts, it runs on every engine.
import { createGame, type Game, type Move } from "tilefall";
import { createDuel, type Duel } from "tilefall/duel";
import { createGuest, createHost, verifyHosted } from "tilefall/host";

const SECRET = "Crème 🍬, a secret with half a candy: \ud83c";
const [FRAME_MS, LAG_FRAMES, RESIGN_AT, MOST_FRAMES] = [50, 2, 150, 200];

/** Each guest takes the hint now and then, and at last the first resigns. `seen` has every message and every turn. */
function playHosted(subject: Game | Duel, game: Game, players: number) {
  const host = createHost(subject, { secret: SECRET });
  const seen: unknown[] = [host.commitment];
  const due: (() => void)[][] = Array.from({ length: MOST_FRAMES + LAG_FRAMES }, () => []);
  let frame = 0;
  function post(message: unknown, deliver: (copy: unknown) => void): void {
    seen.push(message);
    due[frame + LAG_FRAMES].push(() => deliver(JSON.parse(JSON.stringify(message))));
  }
  function reachHost(player, sent: unknown): void {
    for (const { to, message } of host.receive(player, sent, frame * FRAME_MS)) post(message, guests[to].receive);
  }
  const guests = Array.from({ length: players }, (_, player) =>
    createGuest(subject, {
      tileSize: 50,
      send: (message) => post(message, (copy) => reachHost(player, copy)),
      onTurn: (move, { events }) => seen.push([move, events]),
    }),
  );

  for (const guest of guests) guest.connect();
  for (; frame < MOST_FRAMES; frame++) {
    for (const deliver of due[frame]) deliver();
    guests.forEach(({ controller, rival, phase }, player) => {
      const isReady = phase === "playing" && frame % (8 + 3 * player) === 0 && !controller.state.isMoving;
      const move: Move =
        frame === RESIGN_AT && player === 0 ? { type: "resign" } : isReady && game.hint(controller.state);
      if (move) controller.play(move);
      controller?.advance(FRAME_MS);
      rival?.advance(FRAME_MS);
    });
  }
  const verdicts = guests.map(({ commitment, replay }) => verifyHosted(subject, commitment, replay));
  return {
    moves: host.replay().moves.length,
    score: Math.max(...guests.map(({ controller }) => controller.state.score)),
    verified: verdicts.every(({ ok }) => ok),
    seen: [seen, verdicts],
  };
}

export function playAllHosted() {
  const saga = createGame({ preset: "saga" });
  const pairs = createGame({ preset: "pairs", colors: 3, pace: true, clock: { fallTicks: 10, sweepTicks: 0 } });
  return {
    "a hosted game": playHosted(saga, saga, 1),
    "a hosted duel in real time": playHosted(createDuel(pairs, { boards: "own", delayTicks: 30 }), pairs, 2),
  };
}
