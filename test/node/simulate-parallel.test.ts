import { execFileSync } from "node:child_process";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { loadMechanics, simulateParallel } from "tilefall/node";
import { describe, expect, it } from "vitest";
import firstSteps from "../../examples/levels/19-first-steps.json";
import { EVERY_REMOTE_START, EVERY_START, expectEveryStart } from "../support/start-options.js";

// The threads run the built package, so these tests need a build.
const fixture = (name) => new URL(`fixtures/${name}.mjs`, import.meta.url);
const level = { preset: "saga", colors: 5, moves: 6, goals: [{ color: 0, count: 20 }] };
const run = { bot: "random", games: 53, seed: "threads" };

describe("simulateParallel", () => {
  it.each([1, 3])("gives the report of simulate on %i threads, and tells its progress", async (threads) => {
    const progress = [];
    const report = await simulateParallel(level, { ...run, threads, onProgress: (...counts) => progress.push(counts) });
    expect(report).toStrictEqual(simulate(createGame(level), run));
    expect(progress.length).toBeGreaterThan(10);
    expect(progress.at(-1)).toEqual([53, 53]);
  });

  it("brings mechanics and boosters to every thread", async () => {
    const options = { ...run, games: 5, boosters: { extraMoves: 1 }, mechanics: fixture("tax"), threads: 2 };
    const game = createGame(level, await loadMechanics(fixture("tax")));
    expect(await simulateParallel(level, options)).toStrictEqual(simulate(game, options));
  });

  it("brings every start option to every thread", async () => {
    const remote = { ...run, ...EVERY_REMOTE_START, games: 5, threads: 2 };
    const game = createGame(level, await loadMechanics(remote.mechanics));
    const report = await simulateParallel(level, remote);
    expect(report).toStrictEqual(simulate(game, { ...remote, ...EVERY_START }));
    expect(report).toStrictEqual(simulate(game, remote));
    report.samples.forEach(expectEveryStart);
  });

  it("grants the boosters of a script, as simulate does", async () => {
    const report = await simulateParallel(firstSteps, { ...run, games: 2, threads: 1 });
    expect(report).toStrictEqual(simulate(createGame(firstSteps), { ...run, games: 2 }));
    expect(report.samples[0].moves.slice(0, 3)).toEqual(firstSteps.script);
  });

  it.each(['require("tilefall/node")', 'await import("tilefall/node")'])("works from %s, and lets go", (load) => {
    const call = `simulateParallel(...${JSON.stringify([level, { ...run, threads: 1 }])})`;
    const script = `(async () => console.log(JSON.stringify(await (${load}).${call})))()`;
    const printed = execFileSync(process.execPath, ["-e", script], { encoding: "utf8", timeout: 60_000 });
    expect(JSON.parse(printed)).toEqual(simulate(createGame(level), run));
  });

  const withFaulty = (name, options) =>
    simulateParallel({ ...level, mechanics: [name] }, { ...run, threads: 2, mechanics: fixture("faulty"), ...options });

  it.each([
    ["thrower", "bad-mechanic", /seed "threads\/\d+".*"thrower".*the belt is jammed/],
    ["quitter", "thread-failed", /exited with code: 3/],
  ])("says what went wrong in a thread: %s", async (name, code, message) => {
    const expected = { name: "TilefallError", code, message: expect.stringMatching(message) };
    await expect(withFaulty(name)).rejects.toMatchObject(expected);
  });

  it("stops on a signal, even in a mechanic that never returns", async () => {
    await expect(withFaulty("spinner", { signal: AbortSignal.timeout(1000) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  it.each([
    [level, { threads: 0 }, "threads must be an integer from 1 to 256"],
    [level, { bot: () => undefined }, "use simulate for your own"],
    [level, { mechanics: { tax: 1 } }, "give first states as mechanicStates"],
    [level, { signal: true }, "signal must be an AbortSignal"],
    [level, { mechanics: [{ name: "tax" }] }, "mechanics must be the path of a module"],
    [{ preset: "sage" }, {}, 'Did you mean "saga"?'],
  ])("refuses a wrong call: %#", async (level, options, message) => {
    await expect(simulateParallel(level, { ...run, ...options })).rejects.toThrow(message);
  });
});
