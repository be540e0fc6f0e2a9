import { createHash } from "node:crypto";
import { createGame } from "tilefall";
import { playDuel, playGame } from "tilefall/bots";
import { createDuel, recordDuel } from "tilefall/duel";
import { asHosted } from "tilefall/host";
import { encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { folder } from "../support.js";

const level = { preset: "saga", moves: 5 };
const game = createGame(level);
const replay = record(game, "daily", [game.hint(game.start("daily"))]);

it.each([
  ["bad-replay", { moves: 3 }, [], /replay\.moves must be a list/],
  ["bad-replay", { level: { preset: "saga", colours: 3 } }, [], /colours/],
  ["newer-format", { format: 99 }, [], /Update tilefall/],
  ["wrong-level", {}, ["--level", "blast"], /another level/],
  ["wrong-seed", {}, ["--seed", "lucky"], /"daily"/],
  ["illegal-move", { moves: [...replay.moves, { type: "drop" }] }, [], /moves\[1\] is rejected \(bad-move\)/],
  ["wrong-result", { score: 999_999 }, [], new RegExp(`claims 999,999 .* give ${replay.score} `)],
  [
    "older-rules",
    { ...record(createGame({ ...level, rules: 1 }), "daily", []), score: 1 },
    ["--level", "level.json"],
    /older rules/,
  ],
  ["unfinished", {}, ["--require-ended"], /not ended/],
])("refuses a replay as %s, and says why", (reason, change, options, why) => {
  const { tilefall } = folder({ "game.json": { ...replay, ...change }, "level.json": level });
  const { status, stdout, stderr } = tilefall("verify", "game.json", "--json", ...options);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, reason, score: null }]);
  expect(stderr).toMatch(why);
});

it.each([[[]], [["--level", "level.json"]]])("says that a mechanic has another version, given %j", (options) => {
  const sent = record(createGame(level, [{ name: "tax", version: 1 }]), "daily", []);
  const module = (version) => `export default [{ name: "tax", version: ${version} }];`;
  const { tilefall } = folder({ "game.json": sent, "level.json": level, "1.mjs": module(1), "2.mjs": module(2) });
  expect(tilefall("verify", "game.json", "--mechanics", "1.mjs", ...options).status).toBe(0);
  const { stderr } = tilefall("verify", "game.json", "--mechanics", "2.mjs", ...options);
  expect(stderr).toMatch(/wrong-level.*another version of a mechanic/);
});

it("accepts a replay on its own level and seed, as Windows saves it", () => {
  const saved = Buffer.from(`\uFEFF${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
  const { tilefall } = folder({ "game.json": saved, "level.json": level });
  const { status, stdout } = tilefall("verify", "game.json", "--level", "level.json", "--seed", "daily");
  expect([status, stdout]).toEqual([0, `game.json: verified. Score ${replay.score} after 1 move, unfinished.\n`]);
});

it("with --level, grants only the boosters on the command line", () => {
  const boosted = record(game, "daily", [{ type: "booster", name: "shuffle" }], { boosters: { shuffle: 1 } });
  const { tilefall } = folder({ "game.json": boosted, "level.json": level });
  expect(tilefall("verify", "game.json").status).toBe(0);
  expect(tilefall("verify", "game.json", "--level", "level.json").stderr).toContain("--boosters");
  expect(tilefall("verify", "game.json", "--level", "level.json", "--boosters", "shuffle").status).toBe(0);
});

it("with --level, grants only the luck on the command line, which play has saved", () => {
  const { tilefall } = folder({ "level.json": level });
  tilefall("play", "level.json", "--bot", "greedy", "--seed", "1", "--luck", "-1", "--out", "game.json");
  const judge = (...options) => tilefall("verify", "game.json", "--level", "level.json", ...options);
  expect([tilefall("verify", "game.json").status, judge("--luck", "-1").status]).toEqual([0, 0]);
  expect(judge().stderr).toContain("it claims a luck of -1");
  expect(judge("--luck", "1.5").stderr).toContain("from -1 to 1");
});

it("takes special pieces with data as JSON", () => {
  const specials = [{ kind: "countdown", data: { moves: 0 } }];
  const { moves } = playGame(game, { bot: "greedy", seed: 1, specials });
  const { tilefall } = folder({ "game.json": record(game, 1, moves, { specials }), "level.json": level });
  const judge = (text) => tilefall("verify", "game.json", "--level", "level.json", "--specials", text).status;
  expect([JSON.stringify(specials), "countdown", "[{"].map(judge)).toEqual([0, 1, 2]);
});

describe("a duel's replay", () => {
  const duel = createDuel(createGame({ preset: "pairs" }), { boards: "own" });
  const { moves } = playDuel(duel, { bots: ["greedy", "random"], seed: "final", maxMoves: 12 });
  const final = recordDuel(duel, "final", [...moves, { player: 0, move: { type: "resign" } }]);
  const standing = `won by the second player, at ${final.scores.join(" to ")}`;

  it("is verified by itself, or on the judge's terms", () => {
    const { tilefall } = folder({ "duel.json": final });
    expect(tilefall("verify", "duel.json").stdout).toBe(`duel.json: verified. The duel is ${standing}.\n`);
    const terms = ["--level", "pairs", "--duel", "own", "--seed", "final", "--require-ended"];
    expect(JSON.parse(tilefall("verify", "duel.json", "--json", ...terms).stdout)).toEqual({
      ok: true,
      duel: { status: "over", scores: final.scores, winner: 1 },
    });
  });

  it("starts with the specials that it claims, unless the judge names the level", () => {
    const shared = createDuel(game, { boards: "shared" });
    const start = { specials: ["colorBomb", "colorBomb", "bomb"] };
    const played = playDuel(shared, { bots: ["greedy", "greedy"], seed: 1, ...start });
    const { tilefall } = folder({ "duel.json": recordDuel(shared, 1, played.moves, start), "level.json": level });
    expect(tilefall("verify", "duel.json").status).toBe(0);
    expect(tilefall("verify", "duel.json", "--level", "level.json", "--duel", "shared").status).toBe(1);
  });

  it.each([
    ["bad-replay", { scores: 3 }, [], /a duel's replay must have/],
    ["bad-replay", { level: { preset: "saga" } }, [], /in its level, /],
    ["illegal-move", { score: 999_999 }, [], /moves\[0\] is rejected \(bad-move\)/],
    ["newer-format", { format: 99 }, [], /Update tilefall/],
    ["too-large", {}, ["--max-moves", "3"], /more than 3 moves/],
    ["wrong-level", {}, ["--level", "pairs"], /of a duel\. Accept one with --duel own/],
    ["wrong-level", { minChain: 2, marginTicks: 9 }, ["--level", "pairs"], /--duel own.*--min-chain.*--margin-ticks/s],
    ["wrong-level", {}, ["--duel", "shared"], /boards "own"/],
    ["wrong-seed", {}, ["--seed", "lucky"], /"final"/],
    ["illegal-move", { moves: [moves[0], null] }, [], /moves\[1\] is rejected \(bad-move\)/],
    ["illegal-move", { moves: [moves[0], moves[0]] }, [], /moves\[1\] is rejected \(not-your-turn\)/],
    ["wrong-result", { winner: 0 }, [], new RegExp(standing)],
  ])("is refused as %s, with the cause", (reason, change, options, why) => {
    const { tilefall } = folder({ "duel.json": { ...final, ...change } });
    const { status, stdout, stderr } = tilefall("verify", "duel.json", "--json", ...options);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, reason }]);
    expect(stderr).toMatch(why);
  });

  it("is read from a link: alone, in an address or in a file", () => {
    const link = encodeReplay(final);
    const { tilefall } = folder({ "tf3.txt": Buffer.from(`${link}\n`) });
    expect(tilefall("verify", link).stdout).toBe(`the link: verified. The duel is ${standing}.\n`);
    expect(tilefall("verify", `https://example.com/#replay/${link}`).status).toBe(0);
    expect(tilefall("verify", "tf3.txt").status).toBe(0);
    expect(tilefall("verify", encodeReplay(replay)).stdout).toMatch(/verified\. Score/);
    expect(tilefall("verify", link.slice(0, -20))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cut off/),
    });
  });

  it("is played by its own options, unless the judge names the duel", () => {
    const timed = { preset: "pairs", clock: { fallTicks: 30, sweepTicks: 0 } };
    const delayed = createDuel(createGame(timed), { boards: "own", delayTicks: 60 });
    const played = recordDuel(delayed, 1, playDuel(delayed, { bots: ["greedy", "random"], seed: 1 }).moves);
    const { tilefall } = folder({ "duel.json": played, "bad.json": { ...played, delayTicks: 1 } });
    expect(tilefall("verify", "duel.json").status).toBe(0);
    expect(tilefall("verify", "duel.json", "--duel", "own", "--delay-ticks", "60").status).toBe(0);
    expect(tilefall("verify", "duel.json", "--duel", "own").stderr).toMatch(
      /wrong-level.* delayTicks 60.*--delay-ticks/,
    );
    expect(tilefall("verify", "duel.json", "--min-chain", "2").stderr).toMatch(/--min-chain needs --duel own/);
    expect(tilefall("verify", "bad.json").stderr).toMatch(/bad-replay.* delayTicks must be/);
  });

  it("is the only kind that --duel accepts", () => {
    const { status, stderr } = folder({ "game.json": replay }).tilefall("verify", "game.json", "--duel", "shared");
    expect([status, stderr]).toEqual([1, expect.stringContaining("a duel's replay must have")]);
  });
});

describe("a hosted replay", () => {
  const secret = "a secret that is long enough";
  const commitment = createHash("sha256").update(secret).digest("hex");
  const hosted = asHosted(game);
  const sent = record(hosted, secret, [hosted.hint(hosted.start(secret))]);

  it("is played by the cipher, and its commitment is printed", () => {
    const { status, stdout } = folder().tilefall("verify", encodeReplay(sent));
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Score ${sent.score} after 1 move`)]);
    expect(stdout).toContain(`It was hosted, with the commitment ${commitment}.`);
  });

  it("of a duel is held to a level and to a commitment in either case", () => {
    const duel = createDuel(hosted, { boards: "shared" });
    const played = recordDuel(duel, secret, [{ player: 0, move: sent.moves[0] }]);
    const { tilefall } = folder({ "duel.json": played, "level.json": level });
    const terms = ["--level", "level.json", "--duel", "shared", "--commitment", commitment.toUpperCase()];
    const answer = JSON.parse(tilefall("verify", "duel.json", "--json", ...terms).stdout);
    expect(answer).toMatchObject({ ok: true, hosted: true, commitment, duel: { scores: played.scores } });
  });

  it.each([
    ["another commitment", sent, ["--commitment", "0".repeat(64)], 1, /wrong-seed.*another commitment/],
    ["a commitment that is cut off", sent, ["--commitment", commitment.slice(1)], 2, /64 hex digits/],
    ["a seed alone", sent, ["--seed", secret], 1, /wrong-level.*--commitment/],
    ["no host", record(game, secret, []), ["--commitment", commitment], 1, /wrong-level.*not hosted/],
  ])("is refused with %s", (_, value, options, code, why) => {
    const { status, stderr } = folder({ "game.json": value }).tilefall("verify", "game.json", ...options);
    expect([status, stderr]).toEqual([code, expect.stringMatching(why)]);
  });
});
