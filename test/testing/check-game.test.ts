import fc from "fast-check";
import { createGame } from "tilefall";
import { checkGame } from "tilefall/testing";
import { afterEach, describe, expect, it } from "vitest";

const level = { preset: "matchThree", board: { width: 6, height: 6 }, colors: 5, moves: 20 };
const options = { runs: 20, seed: 1 };

function failureOf(game, more = {}) {
  try {
    checkGame(game, { ...options, ...more });
  } catch (error) {
    expect(error.code).toBe("check-failed");
    return error;
  }
  return expect.unreachable("checkGame passed");
}

const withMechanic = (mechanic) => createGame(level, [{ name: "planted", ...mechanic }]);

describe("checkGame on a paced game", () => {
  const pacedWith = (mechanic, fields = {}) =>
    createGame({ ...level, pace: true, ...fields }, [{ name: "planted", ...mechanic }]);

  it("passes a sound mechanic, with a time limit too", () => {
    const afterMove = (context) => context.score(context.movesPlayed + context.draw(100));
    expect(() => checkGame(pacedWith({ afterMove }, { time: 400 }), { ...options, runs: 8 })).not.toThrow();
  });

  it("plays in a hurry, and so catches a mechanic that takes one move's waves to end before the next move", () => {
    const onMatch = (context) => {
      if (context.state !== 0 && context.state !== context.movesPlayed) throw new Error("two moves at once");
      context.state = context.movesPlayed;
    };
    const mechanic = { state: 0, onMatch, afterMove: (context) => (context.state = 0) };
    expect(() => checkGame(withMechanic(mechanic), { ...options, runs: 3, boosters: {} })).not.toThrow();
    expect(failureOf(pacedWith(mechanic), { boosters: {} }).message).toMatch(/two moves at once/);
  });

  it("catches a mechanic that is unlike its turn-based self, and prints the waits", () => {
    const afterMove = (context) => context.score(context.level.pace ? 10 : 20);
    const { message } = failureOf(pacedWith({ afterMove }));
    expect(message).toMatch(/waits for rest must get the turn-based game[^]*score/);
    expect(message).toMatch(/type: "tick"|"type":"tick"/);
  });
});

describe("checkGame on a mechanic", () => {
  it("passes one that draws from the game and keeps JSON in it", () => {
    const afterMove = (context) => {
      context.state = context.state + 1;
      if (context.state % 3 === 0) context.score(1 + context.draw(100));
    };
    expect(() => checkGame(withMechanic({ state: 0, afterMove }), options)).not.toThrow();
  });

  it("catches Math.random", () => {
    const afterMove = (context) => context.score(Math.random() < 0.5 ? 10 : 20);
    expect(failureOf(withMechanic({ afterMove })).message).toMatch(/same seed and moves.*context\.draw/);
  });

  it("catches state kept outside the game", () => {
    let moves = 0;
    const afterMove = (context) => context.score(++moves % 5 === 0 ? 100 : 0);
    expect(failureOf(withMechanic({ afterMove })).message).toMatch(/same seed and moves.*nothing outside/);
  });

  it("catches outside state that is the same on a second try", () => {
    let furthest = 0;
    const afterMove = (context) => {
      furthest = Math.max(furthest, context.movesPlayed);
      context.score(furthest);
    };
    expect(failureOf(withMechanic({ afterMove })).message).toMatch(/same seed and moves/);
  });

  it.each([
    ["a Set", new Set([1])],
    ["a function", () => 1],
    ["NaN", NaN],
    ["a Date", new Date(0)],
  ])("catches %s in its state", (_, seen) => {
    const afterMove = (context) => (context.state = { seen });
    expect(failureOf(withMechanic({ afterMove })).message).toMatch(/^.*JSON/);
  });

  it("catches a custom move that trusts its data", () => {
    const moves = { poke: { make: (context, data) => context.score(data.at.col) } };
    expect(failureOf(withMechanic({ moves })).message).toMatch(/must not throw[^]*"name":"poke"/);
  });

  it("tries its boosters, and the moves that it is given", () => {
    const fail = () => {
      throw new Error("reached");
    };
    const boosters = { wand: { cells: 2, use: fail } };
    expect(failureOf(withMechanic({ boosters }), { runs: 100 }).message).toMatch(/reached[^]*"name":"wand"/);

    const say = { check: (_, word) => (word === "sesame" ? undefined : "bad-move"), make: fail };
    const moves = fc.constant({ type: "custom", name: "say", data: "sesame" });
    expect(failureOf(withMechanic({ moves: { say } }), { moves }).message).toMatch(/reached[^]*sesame/);
  });
});

describe("a failure", () => {
  const mechanics = [
    {
      name: "late",
      afterMove(context) {
        if (context.movesPlayed >= 3) throw new Error("too late");
      },
    },
  ];

  it("is shrunk, shows the board, and is code that fails again", () => {
    const { message } = failureOf(createGame(level, mechanics));
    const [, code, found] = message.split("\n\n");
    expect(code.match(/"type":"swap"/g)).toHaveLength(3);
    expect(code).toMatch(/game\.start\(0,[^]*before the last move:(\n\/\/ [A-E]{6}){6}$/);
    expect(found).toContain("seed: 1, runs: 20");
    expect(() => new Function("createGame", "mechanics", code)(createGame, mechanics)).toThrow(/too late/);
  });

  it("is what a level that cannot be dealt gets", () => {
    const tiny = createGame({ preset: "matchThree", board: { width: 2, height: 2 } });
    expect(failureOf(tiny).cause.code).toBe("unplayable");
  });
});

describe("checkGame on a game that breaks one promise", () => {
  const sound = createGame({ ...level, moves: 8, goals: [{ color: 0, count: 500 }] });
  const playing = (change, game = sound) => ({
    ...game,
    play(state, move) {
      const turn = game.play(state, move);
      return { ...turn, ...(turn.ok && change(turn, state, move)) };
    },
  });
  const telling = (change) => playing(({ events }) => ({ events: events.map(change) }));
  const hiding = (type) => telling((event) => (event.type === type ? { ...event, type: "custom" } : event));
  const sweep = createGame({ preset: "sweep" });
  const rushed = (turn, _, move) => move.count > 50 && { state: { ...turn.state, rng: sweep.start(1).rng } };

  it.each([
    [/must rebuild the board/, hiding("spawned")],
    [/as the events before it left it|share a place/, hiding("moved")],
    [/share a place/, hiding("removed")],
    [/must tell the score/, hiding("scored")],
    [/must tell the score, the goals/, hiding("goal")],
    [/last event of a game/, hiding("ended")],
    [/source must be/, hiding("matched")],
    [/steps must start at 0/, telling((event) => ({ ...event, step: event.step + 1 }))],
    [/share a place/, telling((event, index) => ({ ...event, step: index }))],
    [/JSON, but turn\.events\[0\]\.wave is -0/, telling((event) => ({ ...event, wave: event.wave || -0 }))],
    [/JSON, but .*note is undefined/, telling((event) => ({ ...event, note: undefined }))],
    [/score after it/, telling((event) => (event.type === "scored" ? { ...event, total: 1 } : event))],
    [/used twice/, telling((event) => (event.type === "spawned" ? { ...event, tile: { id: 1 } } : event))],
    [/must not change its input/, playing((_, before) => void (before.movesPlayed += 1))],
    [/count as moves played/, playing(({ state }) => ({ state: { ...state, movesPlayed: 0 } }))],
    [/booster must be spent/, playing(({ state }, { boosters }) => ({ state: { ...state, boosters } }))],
    [/behind proxies/, playing(({ events }, before) => before.goals !== before.goals && { events: events.slice(1) })],
    [/many ticks at once/, playing(rushed, sweep)],
    [/very state|must reject/, { ...sound, play: (state, move) => sound.play({ ...state }, move) }],
    [/restore must give back/, { ...sound, restore: (saved) => ({ ...saved, score: 0 }) }],
    [/must list every/, { ...sound, legalMoves: (state) => [sound.hint(state) ?? []].flat() }],
    [/each move once/, { ...sound, legalMoves: (state) => sound.legalMoves(state).flatMap((move) => [move, move]) }],
    [/hint must score most/, { ...sound, hint: (state) => sound.legalMoves(state)[0] }],
    [/hint must give one/, { ...sound, hint: () => undefined }],
    [/not depend on state\.rng/, { ...sound, hint: (state) => state.rng && sound.hint(state) }],
    [/preview must give/, { ...sound, preview: (state, move) => sound.preview(state, move).slice(1) }],
    [/preview must give/, { ...sound, preview: (state, move) => [...sound.preview(state, move), { col: 0, row: 0 }] }],
  ])("says %s", (message, game) => {
    expect(failureOf(game).message.split("\n")[0]).toMatch(message);
  });
});

describe("checkGame raises no false alarm", () => {
  const layers = [{ rows: "...../.c.c./...../.c.c./.....", legend: { c: { kind: "chainBlock" } } }];
  const small = { preset: "saga", colors: 4, moves: 5, board: { width: 5, height: 5 } };
  const passes = (game) => expect(() => checkGame(game, { seed: 1, runs: 15, maxMoves: 5 })).not.toThrow();

  it.each(["swap", "rotate", "slide"])("on chain blocks, with the input %s", (input) => {
    passes(createGame({ ...small, input, layers }));
  });

  it.each([
    ["as a wave clears", { onWave: (context, tiles) => context.score(tiles[0].color * 500) }],
    ["against the player", { onWave: (context, tiles) => context.score(tiles.length * -500) }],
    ["after the move", { afterMove: (context) => context.score(context.draw(1000) - 500) }],
  ])("on a mechanic that scores %s", (_, hooks) => passes(createGame(small, [{ name: "points", ...hooks }])));

  it("on a rule that pays for a wave as a whole", () => {
    const scoring = { odd: { points: ({ size }) => size, wave: ({ matches }) => 100 * (matches[0]?.color ?? 0) } };
    passes(createGame({ ...small, scoring: "odd" }, [{ name: "points", scoring }]));
  });
});

describe("checkGame when fast-check stops by itself", () => {
  afterEach(() => fc.resetConfigureGlobal());
  const sound = createGame(level);

  it.each([
    [{ interruptAfterTimeLimit: 0 }, /before all 20 games.*interrupted after playing 0/],
    [{ interruptAfterTimeLimit: 0, markInterruptAsFailure: true }, /interrupted after playing 0/],
    [{ skipAllAfterTimeLimit: 0, maxSkipsPerRun: 1 }, /skipped 21 after playing 0/],
    [{ examples: [[null]] }, /failed with TypeError/],
  ])("fails under %j", (settings, message) => {
    fc.configureGlobal(settings);
    expect(failureOf(sound).message).toMatch(message);
  });

  it("fails when it is interrupted after some games, which fast-check calls a pass", () => {
    let runs = 0;
    const interrupting = () => ({
      decorateRun: (run) => (value) => (++runs > 3 ? new fc.PreconditionFailure(true) : run(value)),
    });
    fc.configureGlobal({ plugins: [interrupting] });
    expect(failureOf(sound).message).toMatch(/interrupted after playing 3/);
  });

  it("passes under settings that let every game be played", () => {
    fc.configureGlobal({
      numRuns: 0,
      interruptAfterTimeLimit: 1e9,
      markInterruptAsFailure: true,
      skipEqualValues: true,
    });
    expect(() => checkGame(sound, { runs: 3, seed: 1 })).not.toThrow();
  });
});
