// Files as 0.3.0 wrote them. They are never made again: if one fails, a change has broken players' saves.
import { createGame, formatBoard } from "tilefall";
import { createDuel, verifyDuel } from "tilefall/duel";
import { asHosted, createGuest, createHost, verifyHosted } from "tilefall/host";
import { decodeReplay, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { duelResultOf, fixturesOf, NEWER, playOn, resultOf } from "./support/stored.js";

const { foldersIn, readText, read } = fixturesOf(3);

/** The mechanic of the fixture `paced-mechanic`, and so as unchanging as its files. */
const hail = {
  name: "hail",
  version: 2,
  state: { stones: 0 },
  tickEvery: 45,
  onTick(context) {
    context.state = { stones: context.state.stones + 1 };
    context.hit([{ col: context.draw(6), row: context.draw(6) }]);
  },
  onWave(context) {
    if (context.wave === 1) context.hit([{ col: 7, row: 7 }]);
  },
  afterMove: (context) => context.score(context.state.stones),
};
const gameOf = (level) => createGame(level, level.mechanics.includes("hail") ? [hail] : []);
const duelOf = ({ level, boards, minChain, marginTicks, delayTicks }) =>
  createDuel(gameOf(level), { boards, minChain, marginTicks, delayTicks });

/** With the public fields that format 3 added. */
function wholeResultOf(state) {
  const { isMoving, rise, hand, streak, scene, script, luck } = state;
  return { ...resultOf(state), isMoving, rise, hand, streak, scene, script, luck };
}

it("has saves from the middle of a cascade, of several at once, of a script and of a pause", () => {
  const states = foldersIn("games").flatMap((folder) => read(`games/${folder}/saves`).map(({ state }) => state));
  const phases = states.flatMap(({ cascades = [] }) => cascades.map(({ turn }) => turn.wavePhase));
  expect(phases).toEqual(expect.arrayContaining(["fall", "look", undefined]));
  expect(states.some(({ cascades }) => cascades?.length > 2)).toBe(true);
  expect(states.some(({ script }) => script > 0)).toBe(true);
  expect(states.some(({ status }) => status === "lastChance")).toBe(true);
});

describe.each(foldersIn("games"))("the fixtures of %s", (folder) => {
  const [replay, saves, history, end] = ["replay", "saves", "history", "result"].map((name) =>
    read(`games/${folder}/${name}`),
  );
  const link = readText(`games/${folder}/link.txt`);
  const { level, seed, moves } = replay;
  const game = gameOf(level);

  it("has a level that means what it did, with the same fingerprint", () => {
    expect([game.level, game.fingerprint]).toEqual([level, replay.fingerprint]);
  });

  it("has a replay that plays to the same result", () => {
    const verdict = verify(game, seed, replay, replay);
    expect(verdict.reason).toBeUndefined();
    expect(wholeResultOf(verdict.state)).toEqual(end);
  });

  it("has a link that opens as that replay", () => {
    expect(link).toMatch(/^tf3\./);
    expect(decodeReplay(link)).toEqual(replay);
  });

  it("has saves that open whole, and play on to the same result", () => {
    expect(saves.length).toBeGreaterThan(0);
    for (const { after, state } of saves) {
      const opened = game.restore(state);
      expect(wholeResultOf(opened)).toEqual(
        wholeResultOf(playOn(game.play, game.start(seed, replay), moves.slice(0, after))),
      );
      expect(wholeResultOf(playOn(game.play, opened, moves.slice(after)))).toEqual(end);
    }
  });

  it("has a history that goes both ways", () => {
    expect(wholeResultOf(redo(game, undo(game, history)).state)).toEqual(wholeResultOf(game.restore(history.state)));
    expect(wholeResultOf(seek(game, history, history.moves.length).state)).toEqual(end);
    expect(wholeResultOf(seek(game, history, 0).state)).toEqual(wholeResultOf(game.start(seed, replay)));
  });
});

describe.each(foldersIn("duels"))("the fixtures of the duel %s", (folder) => {
  const [replay, saves, end] = ["replay", "saves", "result"].map((name) => read(`duels/${folder}/${name}`));
  const duel = duelOf(replay);

  it("has a replay and a link that play to the same result", () => {
    for (const claim of [replay, decodeReplay(readText(`duels/${folder}/link.txt`))]) {
      const verdict = verifyDuel(duel, replay.seed, claim, { requireEnded: true });
      expect(verdict.reason).toBeUndefined();
      expect(duelResultOf(verdict.state)).toEqual(end);
    }
  });

  it("has saves that open whole, and play on to the same result", () => {
    const play = (before, { player, move }) => duel.play(before, player, move);
    expect(saves.length).toBeGreaterThan(0);
    for (const { after, state } of saves) {
      expect(duelResultOf(playOn(play, duel.restore(state), replay.moves.slice(after)))).toEqual(end);
    }
  });
});

describe.each(foldersIn("hosted"))("the fixtures of the hosted %s", (folder) => {
  const [replay, save, result] = ["replay", "save", "result"].map((name) => read(`hosted/${folder}/${name}`));
  const subject = replay.boards ? duelOf(replay) : gameOf(replay.level);
  const shown = (state) => (state.games ?? [state]).map(({ board, score }) => [formatBoard(board), score]);

  it("has a replay and a link that fit the commitment, and play to the same result", () => {
    for (const claim of [replay, decodeReplay(readText(`hosted/${folder}/link.txt`))]) {
      const verdict = verifyHosted(subject, result.commitment, claim, replay);
      expect(verdict.reason).toBeUndefined();
      expect(shown(verdict.state)).toEqual(result.end);
    }
  });

  it("has a save that opens with its secret, its state and every move so far", () => {
    const host = createHost(subject, { saved: save });
    expect([host.commitment, shown(host.state)]).toEqual([result.commitment, result.saved]);
    host.resign(0);
    const verdict = verifyHosted(subject, result.commitment, host.replay(), replay);
    expect(verdict.reason).toBeUndefined();
    expect(shown(verdict.state)).toEqual(shown(host.state));
  });

  it("refuses a save from a newer release, and says so", () => {
    expect(() => createHost(subject, { saved: { ...save, format: 999 } })).toThrow(NEWER);
  });
});

describe("a hosted level", () => {
  const [replay, save, history, result] = ["replay", "save", "history", "result"].map((name) =>
    read(`hosted/level/${name}`),
  );
  const game = gameOf(replay.level);

  it("plays on from its save to the same replay", () => {
    const host = createHost(game, { saved: save });
    const send = (sent) => host.receive(0, sent, 0).forEach(({ message }) => guest.receive(message));
    const guest = createGuest(game, { tileSize: 1, send });
    guest.connect();
    for (const move of replay.moves.slice(result.savedAfter)) guest.controller.play(move);
    expect(guest.replay).toEqual(replay);
  });

  it("has a history that goes on to the same score", () => {
    expect(seek(asHosted(game), history, replay.moves.length).state.score).toBe(replay.score);
  });
});
