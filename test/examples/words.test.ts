import { createGame } from "tilefall";
import { playDuel } from "tilefall/bots";
import { createDuel } from "tilefall/duel";
import { describe, expect, it, vi } from "vitest";
import { inventions } from "../../examples/playground/catalog.js";
import { causeOf, YOU } from "../../examples/playground/duel/outcome.js";
import { tilesOf } from "../../examples/playground/play/level-tiles.js";
import { notesOf } from "../../examples/playground/play/mechanic-notes.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

describe("the end of a duel", () => {
  const NAMES = [YOU, { label: "Bot", who: "The bot", whose: "The bot's" }];
  const duelOf = (level, boards = "own") => createDuel(createGame(level), { boards });

  /** Each player drops into one column until it is over. */
  function dropped(duel, ...cols) {
    let state = duel.start(0);
    for (let turn = 0; state.status === "playing"; turn++)
      ({ state } = duel.play(state, turn % 2, { type: "drop", col: cols[turn % 2] }));
    return causeOf(duel, state, NAMES);
  }

  it("names the well that overflowed", () => {
    const duel = duelOf({ preset: "pairs" });
    const { col } = duel.start(0).games[0].piece;
    const board = [...Array(4).fill("......"), ...Array.from({ length: 11 }, (_, row) => `..${"CD"[row % 2]}...`)];
    const tall = duelOf({ preset: "pairs", board, pieces: ["A/B"] });
    expect([dropped(tall, col, 0), dropped(tall, 0, col), dropped(tall, col, col)]).toEqual([
      "Your well overflowed.",
      "The bot's well overflowed.",
      "Both wells overflowed together. The scores are equal.",
    ]);
  });

  it("names who cleared the bottle", () => {
    const board = [...Array(16).fill("........"), "AAA....."];
    const layers = [{ rows: board.map((row) => row.replaceAll("A", "v")), legend: { v: { kind: "virus" } } }];
    const duel = duelOf({ preset: "capsules", board, layers, pieces: ["AB"] });
    expect([dropped(duel, 6, 3), dropped(duel, 3, 3)]).toEqual([
      "The bot cleared the bottle first.",
      "Both cleared the bottle together. The scores are equal.",
    ]);
  });

  it("says that the score decided on one board, unless someone resigned", () => {
    const duel = duelOf({ preset: "saga", moves: 4 }, "shared");
    const { state } = playDuel(duel, { bots: ["random", "greedy"], seed: 1 });
    expect(causeOf(duel, state, NAMES)).toBe("The moves ran out. The higher score wins.");
    expect(causeOf(duel, duel.play(duel.start(1), 1, { type: "resign" }).state, NAMES)).toBe("The bot resigned.");
  });
});

it("has the rules of every example mechanic", () => {
  expect(inventions.map(({ level }) => notesOf(level).length)).toEqual(Array(7).fill(1));
});

it("finds the kinds that spawners and generators bring, and not those of an unused letter", () => {
  const legend = {
    s: { kind: "spawner", data: { kinds: ["countdown", { kind: "ingredient" }], chance: 0.1 } },
    m: { kind: "mill" },
    x: { kind: "stone" },
  };
  const kinds = { mill: { like: "generator", data: { makes: { kind: "icing" } } } };
  const layers = [{ rows: ["s....", ".....", ".....", ".....", "....m"], legend }];
  const game = createGame({ preset: "matchThree", board: { width: 5, height: 5 }, kinds, layers });
  expect(new Set(tilesOf(game.level, game.start(0).board).map(({ kind }) => kind))).toEqual(
    new Set(["plain", "spawner", "countdown", "mill", "icing", "ingredient"]),
  );
});
