// Has two real guests play a hosted duel by their keys, as quick people do, and keeps what they send to the host.
import { createGame } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuel } from "tilefall/duel";
import { createGuest, createHost } from "tilefall/host";

export const FRAME_MS = 1000 / 60;
/** A host is polled once in so many frames. */
export const SECOND = 60;
/** A duel that has lasted so many frames is resigned. */
const LONGEST = 120 * SECOND;

const level = { preset: "pairs", pace: true, clock: { fallTicks: 30, sweepTicks: 0, lockTicks: 30 } };
export const duel = createDuel(createGame(level), { boards: "own", delayTicks: 60 });

function diceOf(seed) {
  let dice = seed + 1;
  return (least, most) => least + ((dice = (dice * 16807) % 2147483647) % (most - least + 1));
}

/** Yields once a frame. A bot picks each place, and the fingers take 3 to 6 frames for a key. */
function* person(guest, roll, seed) {
  function* wait(least, most) {
    for (let frames = roll(least, most); frames > 0; frames--) yield;
  }
  function* tap(code, times) {
    for (; times > 0; times--) {
      guest.controller.keyDown({ code });
      guest.controller.keyUp({ code });
      yield* wait(3, 6);
    }
  }
  for (;;) {
    // Both get the same pieces, so without slips they would play the same game.
    const bot = roll(1, 10) === 1 ? "random" : "lookahead";
    const goal = guest.phase === "playing" && duelMove(duel, guest.state, guest.player, { bot, seed });
    if (!goal) {
      yield;
      continue;
    }
    const { controller } = guest;
    const { movesPlayed } = controller.state;
    yield* wait(1, 4);
    yield* goal.turns === 3 ? tap("KeyZ", 1) : tap("KeyX", goal.turns);
    const by = goal.col - (controller.state.piece?.col ?? goal.col);
    yield* tap(by < 0 ? "ArrowLeft" : "ArrowRight", Math.abs(by));
    controller.keyDown({ code: "ArrowDown" });
    while (controller.state.movesPlayed === movesPlayed) yield;
    controller.keyUp({ code: "ArrowDown" });
  }
}

/** One direction of a connection. A text takes 50 to 100 ms, and never overtakes another. */
function lineOf(roll) {
  const onTheWay = [];
  return {
    send: (frame, message) => onTheWay.push({ due: frame + roll(3, 6), text: JSON.stringify(message) }),
    *arrivals(frame) {
      while (onTheWay[0]?.due <= frame) yield onTheWay.shift().text;
    },
  };
}

/**
 * `frames` has the `{ player, text }` that reach the host in each frame, and `answers` all the texts that it sent. A host
 * with the same secret that is given those frames ends in `state`.
 */
export function recordTraffic(seed) {
  const roll = diceOf(seed);
  const secret = `the secret of duel number ${seed}`;
  const host = createHost(duel, { secret });
  const [frames, answers] = [[], []];
  let garbage = 0;
  const seats = [0, 1].map((player) => {
    const [up, down] = [lineOf(roll), lineOf(roll)];
    const guest = createGuest(duel, {
      tileSize: 50,
      send: (message) => up.send(frames.length, message),
      onTurn: (_, { events }) => (garbage += events.filter(({ cause }) => cause === "garbage").length),
    });
    guest.connect();
    return { player, up, down, guest, hands: person(guest, roll, `${seed}/${player}`) };
  });
  const answer = (deliveries) => {
    for (const { to, message } of deliveries) {
      seats[to].down.send(frames.length, message);
      answers.push(JSON.stringify(message));
    }
  };

  for (let frame = 0; !host.replay(); frame++) {
    const arrived = seats.flatMap(({ player, up }) => [...up.arrivals(frame)].map((text) => ({ player, text })));
    frames.push(arrived);
    for (const { player, text } of arrived) answer(host.receive(player, JSON.parse(text), frame * FRAME_MS));
    if (frame % SECOND === 0) answer(host.poll(frame * FRAME_MS));
    for (const { down, guest, hands } of seats) {
      for (const text of down.arrivals(frame)) guest.receive(JSON.parse(text));
      hands.next();
      guest.controller?.advance(FRAME_MS);
    }
    if (frame === LONGEST) seats[0].guest.controller.play({ type: "resign" });
  }
  return { secret, frames, answers, garbage, state: host.state };
}
