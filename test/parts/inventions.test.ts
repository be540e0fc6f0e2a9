import { createGame, listTiles } from "tilefall";
import { simulate } from "tilefall/bots";
import { defineGame, inventions, twist, mechanics as ownRules } from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { endOf, kindsOn, layersOf, removedIn, scene } from "../support/scene.js";
import {
  at,
  cells,
  eventsOf,
  hammer,
  pointsOf,
  shift,
  show,
  swapOf,
  tap,
  throughJson,
  thrownBy,
} from "../support/words.js";

const choose = (text, data?) => ({ type: "input", cells: cells(text), ...(data !== undefined && { data }) });
const own = (mechanic, level, maps = []) =>
  scene(
    {
      preset: "saga",
      specials: [],
      refill: false,
      slide: false,
      whenStuck: "end",
      layers: layersOf(...maps),
      ...level,
    },
    { mechanics: [{ name: "own", ...mechanic }] },
  );
const failure = (call) => {
  const { code, message } = thrownBy(call);
  return `${code}: ${message}`;
};

/** Two pieces of a row trade places over the one between them. */
const leap = {
  moves: (view) =>
    view
      .cells()
      .map((from) => ({ cells: [from, at(from.col + 2, from.row)] }))
      .filter((choice) => choice.cells.every(view.isMovable)),
  make: (context, { cells: [from, to] }) => context.swap(from, to),
};

describe("a user's input", () => {
  const leaps = (fields = {}, more = {}, maps = []) =>
    own({ inputs: { leap }, ...more }, { input: "leap", board: "CDCDE/AABCA", ...fields }, maps);

  it("makes a real move: it counts, matches, and runs the end-of-move hooks", () => {
    const turn = leaps({ moves: 3 }, { afterMove: (context) => context.score(7) }).play(choose("21 41"));
    expect([turn.state.movesPlayed, turn.state.movesLeft, removedIn(turn)]).toEqual([1, 2, "...../xxx.."]);
    expect([eventsOf(turn, "matched").length, pointsOf(turn)]).toEqual([1, [60, 7]]);
  });

  it("is listed, hinted and previewed, under mustMatch only where it matches", () => {
    const { game, state } = leaps();
    expect(game.legalMoves(state)).toEqual([choose("21 41")]);
    expect(game.preview(state, game.hint(state))).toEqual(cells("01 11 21"));
    const free = leaps({ mustMatch: false });
    expect(free.game.legalMoves(free.state)).toHaveLength(6);
  });

  it("refuses what is not on offer, and shows a move that matches nothing going there and back", () => {
    const { game, state, reject } = leaps();
    const wrong = [choose("41 21"), choose("21 41", 1), choose("41 61"), { type: "input" }, swapOf(at(0, 0), at(1, 0))];
    expect(wrong.map(reject)).toEqual(["blocked", "blocked", "off-board", "bad-move", "bad-move"]);
    const turn = game.play(state, choose("01 21"));
    expect([turn.reason, ...turn.events.map(({ cause, step }) => cause + step)]).toEqual([
      "no-match",
      "swap0",
      "swap0",
      "revert1",
      "revert1",
    ]);
  });

  it("leaves it to check, where there is one, which moves may be made", () => {
    const check = (_, { cells }) => (cells.length !== 2 ? "bad-move" : cells[0].row === 0 ? "too-high" : undefined);
    const { game, state, reject } = leaps({ mustMatch: false }, { inputs: { leap: { ...leap, check } } });
    expect([choose("01 40"), choose("00 20"), choose("00")].map(reject)).toEqual([undefined, "too-high", "bad-move"]);
    expect(game.legalMoves(state)).toHaveLength(3);
  });

  it("gets stuck, and is dealt a board with a move", () => {
    expect(endOf(leaps({ board: "ABCDE" }))).toBe("over: stuck");
    const { game, state } = leaps({ board: { width: 5, height: 3 } });
    expect(game.legalMoves(state).length).toBeGreaterThan(0);
  });

  it("may pick its own match, and then nothing cascades", () => {
    const sameColor = (view, { cells: [first] }) =>
      view.cells().filter((cell) => view.tileAt(cell)?.color === view.tileAt(first)?.color);
    const inputs = { all: { moves: (view) => view.cells().map((cell) => ({ cells: [cell] })), match: sameColor } };
    const { play, reject } = own({ inputs }, { input: "all", board: "A.AB/BBBA" }, ["..../.c.."]);
    const turn = play(choose("00"));
    expect(eventsOf(turn, "matched")).toMatchObject([{ shape: "group", color: 0, cells: cells("00 20 31") }]);
    expect(reject(choose("10"))).toBe("no-match");
  });

  it("follows the mechanic's state, although the board is the same", () => {
    const { game, state } = own(
      {
        state: 1,
        inputs: {
          wait: {
            moves: (view) =>
              view
                .cells()
                .slice(0, view.state)
                .map((cell) => ({ cells: [cell] })),
            make: () => {},
          },
        },
        moves: { more: { make: (context) => (context.state = 3) } },
      },
      { input: "wait", board: "ABC", mustMatch: false },
    );
    const first = game.play(state, choose("00")).state;
    const second = game.play(first, { type: "custom", name: "more" }).state;
    expect([first, second, first].map((each) => game.legalMoves(each).length)).toEqual([1, 3, 1]);
  });

  it("keeps its data and its cells through a link", () => {
    const paint = {
      moves: () => [0, 1, "x"].map((data) => ({ cells: data ? [] : cells("10"), data })),
      make: (context) => context.score(1),
    };
    const { game } = own({ inputs: { paint } }, { input: "paint", board: "ABC", mustMatch: false });
    const moves = game.legalMoves(game.start(0));
    const replay = decodeReplay(encodeReplay(record(game, 0, moves)));
    expect([replay.moves, verify(game, 0, replay).ok]).toEqual([moves, true]);
  });

  it("needs its mechanic among the level's", () => {
    const level = { preset: "saga", input: "leap", mechanics: [] };
    expect(failure(() => createGame(level, [{ name: "own", inputs: { leap } }]))).toMatch(
      /bad-level: input.*not in mechanics/,
    );
    expect(failure(() => createGame({ ...level, mechanics: ["own"] }))).toMatch(/bad-level: input.*--mechanics/);
  });
});

describe("a user's match rule", () => {
  const corner = (view) => view.cells().map(({ col, row }) => [at(col, row), at(col, row + 1), at(col + 1, row + 1)]);
  const corners = (board, fields = {}, maps = [], fits = undefined) =>
    own({ match: { patterns: corner, fits } }, { board, match: {}, ...fields }, maps);

  it("makes matches that score, hit their neighbors and leave special pieces", () => {
    const specials = [{ figure: "group", kind: "bomb" }];
    const turn = corners("ABC/ACA", { specials }, [".i./..."]).play(swapOf(at(2, 1), at(1, 1)));
    expect(eventsOf(turn, "matched")).toMatchObject([{ shape: "group", color: 0, cells: cells("00 01 11") }]);
    expect([pointsOf(turn), kindsOn(turn)]).toEqual([[160], ["bomb 1,1"]]);
  });

  it("joins patterns that share a tile, and adds to the level's own shapes", () => {
    const joined = corners("ABC/ACA/BAA").play(swapOf(at(2, 1), at(1, 1)));
    expect(eventsOf(joined, "matched", 1).map(({ cells }) => cells.length)).toEqual([5]);
    const both = corners("ABAC/ACBB/BAAD", { match: { line: 3 } }).play(swapOf(at(1, 0), at(1, 1)));
    expect(eventsOf(both, "matched", 1).map(({ shape }) => shape)).toEqual(["line"]);
  });

  it("is found by swaps and taps that no built-in shape would allow", () => {
    const apart = { match: { patterns: () => [cells("00 20 40")] } };
    const swaps = own(apart, { board: "ABACD/CDEFA", match: {} });
    expect(swaps.game.legalMoves(swaps.state)).toEqual([swapOf(at(4, 0), at(4, 1))]);
    const taps = own(apart, { board: "ABACA/CDDEF", input: "tap", match: { group: 2 } });
    expect(taps.game.legalMoves(taps.state)).toEqual([tap(0, 0), tap(1, 1)]);
  });

  it("may ask for any colors that fit", () => {
    const allDiffer = (colors) => new Set(colors).size === 3;
    expect(removedIn(corners("AAC/BBB", {}, [], allDiffer).play(swapOf(at(2, 0), at(2, 1))))).toBe(".x./.xx");
  });

  it("is kept out of the deal, and out of a written board", () => {
    const { state } = corners({ width: 9, height: 9 }, { colors: 3 });
    const rows = show(state.board).split("/");
    expect(
      listTiles(state.board).filter(
        ({ at: { col, row } }) => rows[row][col].repeat(2) === rows[row + 1]?.slice(col, col + 2),
      ),
    ).toEqual([]);
    expect(failure(() => corners("AB/AA"))).toMatch(/bad-level.*already match/);
  });
});

describe("a user's goal", () => {
  const goals = { rich: { progress: (view) => Math.floor(view.totalScore / 60) } };
  const wealth = (count, fields = {}) =>
    own({ goals }, { board: "CDCDE/AABAC", mustMatch: false, goals: [{ name: "rich", count }], ...fields });
  const match = swapOf(at(2, 1), at(3, 1));

  it("shows its progress in the state and in events, and wins", () => {
    const turn = wealth(2).play(match);
    expect([turn.state.goals, endOf(turn)]).toEqual([[{ name: "rich", count: 2, left: 1 }], "playing"]);
    expect(eventsOf(turn, "goal")).toMatchObject([{ index: 0, left: 1 }]);
    expect(endOf(wealth(1).play(match))).toBe("won: goals");
  });

  it("is asked at the start and after a booster, and may fall back", () => {
    const progress = (view) => view.cells().filter((cell) => view.tileAt(cell)).length;
    const { game, state, play } = own(
      { goals: { full: { progress } } },
      { board: "ABC", mustMatch: false, goals: [{ name: "full", count: 5 }] },
    );
    expect([state, play(hammer(0, 0)).state].map(({ goals }) => goals[0].left)).toEqual([2, 3]);
    expect(game.restore(throughJson(state))).toEqual(state);
  });

  it("is met before a row rises, so none does", () => {
    const pieces = (view) => view.cells().filter((cell) => view.tileAt(cell)).length;
    const tidy = { name: "tidy", goals: { tidy: { progress: (view) => Number(pieces(view) === 1) } } };
    const level = {
      preset: "panels",
      board: "..../..../AABA",
      rise: { every: 1 },
      goals: [{ name: "tidy", count: 1 }],
    };
    const turn = scene(level, { mechanics: [tidy] }).play(swapOf(at(2, 2), at(3, 2)));
    expect([endOf(turn), listTiles(turn.state.board).length]).toEqual(["won: goals", 1]);
  });

  it("is in reports, and bots work toward it", () => {
    const progress = (view) => Number(view.tileAt(at(0, 0))?.color === 1);
    const { game } = own(
      { goals: { corner: { progress } } },
      { board: "ABCD/CDEF", mustMatch: false, moves: 1, goals: [{ name: "corner", count: 1 }] },
    );
    const [random, greedy] = ["random", "greedy"].map((bot) => simulate(game, { bot, games: 8, seed: 1 }));
    expect([random.goalsLeft, greedy.winRate]).toEqual([[{ name: "corner", unmetRate: 1, meanLeft: 1 }], 1]);
  });

  it.each([
    [{ name: "rch", count: 1 }, 'Did you mean "rich"'],
    [{ name: "rich" }, "goes with a count"],
    [{ name: "rich", count: 1, color: 0 }, "no kind or color"],
  ])("is refused as %j", (goal, words) => {
    expect(failure(() => wealth(1, { goals: [goal] }))).toMatch(new RegExp(`bad-level: goals\\[0\\].*${words}`));
  });
});

describe("a veto", () => {
  const unless = (isAllowed) => ({ veto: (view, move) => (isAllowed(move, view) ? undefined : "forbidden") });
  const listed = ({ game, state }) => game.legalMoves(state);

  it("comes after the reasons that need no rule, and before no-match, with no events", () => {
    const { game, state, reject } = own(
      unless(({ from, to }) => from.row === to.row),
      { board: "CDCDE/AABAC" },
    );
    const moves = [swapOf(at(0, 0), at(0, 1)), swapOf(at(0, 0), at(0, 2)), swapOf(at(0, 0), at(1, 0)), hammer(0, 0)];
    expect(moves.map(reject)).toEqual(["forbidden", "off-board", "no-match", undefined]);
    expect(moves.slice(0, 3).map((move) => game.play(state, move).events.length)).toEqual([0, 0, 4]);
  });

  it("leaves a game stuck, or has it shuffled to a move that it allows", () => {
    const upright = unless(({ from, to }) => from.col === to.col);
    expect(endOf(own(upright, { board: "CDEFE/AABAC" }))).toBe("lastChance: stuck");
    const shuffled = listed(own(upright, { board: "CDEFE/AABAC", whenStuck: "shuffle" }));
    expect(new Set(shuffled.map(({ from, to }) => to.col - from.col))).toEqual(new Set([0]));
  });

  it("has another way to make a listed move take its place", () => {
    expect(
      listed(
        own(
          unless(({ from, to }) => from.col > to.col),
          { board: "AABA" },
        ),
      ),
    ).toEqual([swapOf(at(3, 0), at(2, 0))]);
    expect(
      listed(
        own(
          unless((move) => move.at.col === 2),
          { board: "AAA", input: "tap" },
        ),
      ),
    ).toEqual([tap(2, 0)]);
    const shifts = own(
      unless(({ by }) => Math.abs(by) === 1),
      { board: "ABCD", input: "shift", mustMatch: false },
    );
    expect(listed(shifts)).toEqual([shift("row", 0, 1), shift("row", 0, -1)]);
  });

  it.each([
    ["columns", { turns: 4 }, { col: 2, turns: 1 }],
    ["columns", { turns: -1, col: 0 }, { col: 0, turns: 2 }],
    ["pairs", { turns: -1 }, { col: 1, turns: 3 }],
    ["quadDrop", {}, { col: 8, turns: 0 }],
  ])("sees a drop in %s as it is listed, however it is written", (preset, written, meant) => {
    const mechanic = { name: "own", ...unless(({ col, turns }) => col !== meant.col || turns !== meant.turns) };
    const game = createGame({ preset }, [mechanic]);
    expect(game.play(game.start(1), { type: "drop", ...written }).reason).toBe("forbidden");
  });

  it("has a shorter link or path take the place of one that is too long", () => {
    const short = unless(({ cells }) => cells.length <= 3 && cells[0].col > 0);
    expect(listed(own(short, { preset: "link", board: "AAAAA" })).map(({ cells }) => cells.length)).toEqual([3]);
    const paths = listed(own(short, { preset: "orbs", board: { width: 6, height: 5 } }));
    expect([paths.length, Math.max(...paths.map(({ cells }) => cells.length))]).toEqual([25, 3]);
  });

  it.each(["sameGame", "dragMatch", "link", "quadDrop"])("is obeyed by hints and bots in %s", (preset) => {
    const oneInTwo = unless(
      (move, view) => (JSON.stringify(move).match(/[13579]/g) ?? []).length % 2 === view.movesPlayed % 2,
    );
    const game = createGame({ preset, board: { width: 6, height: 7 }, moves: 4 }, [{ name: "own", ...oneInTwo }]);
    // A report plays its samples again through `play`.
    for (const bot of ["random", "greedy"])
      expect(simulate(game, { bot, games: 2, seed: 1 }).totalMoves).toBeGreaterThan(0);
    checkGame(game, { runs: 2, seed: 1 });
  });
});

describe("a mistake in one of these", () => {
  const withInput = (input) => ({ inputs: { leap: { ...leap, ...input } } });

  it.each([
    ["a misspelled field", withInput({ mkae: () => {} }), 'Did you mean "make"'],
    ["no list of moves", withInput({ moves: undefined }), "inputs.leap.moves is missing"],
    ["both make and match", withInput({ match: () => [] }), "make or match"],
    ["a built-in input's name", { inputs: { leap, link: leap } }, '"link" is taken'],
    ["moves that are no list", withInput({ moves: () => new Set() }), "the result of moves"],
    ["a move off the board", withInput({ moves: () => [{ cells: [at(9, 0)] }] }), "moves()[0]"],
    ["a check that says false", withInput({ check: () => false }), "check must return a reason"],
    ["a list that changes the game", withInput({ moves: (view) => view.hit([]) }), "cannot use hit"],
    ["a veto that draws", { ...withInput({}), veto: (view) => view.draw(2) }, "cannot use draw"],
    ["a veto that remembers", { ...withInput({}), veto: (view) => void (view.state = 1) }, "cannot use state ="],
    [
      "a veto that loops",
      {
        ...withInput({}),
        veto: (view) => {
          for (;;) view.cells();
        },
      },
      "it loops",
    ],
    ["a veto that is no function", { veto: true }, "veto must be a function"],
    ["a pattern of one cell", { ...withInput({}), match: { patterns: () => [cells("00")] } }, "patterns()[0]"],
    [
      "fits that gives a number",
      { ...withInput({}), match: { patterns: () => [cells("00 10")], fits: () => 1 } },
      "true or false",
    ],
    ["a match that is null", { match: null }, "match must be an object"],
    [
      "progress that is a fraction",
      { ...withInput({}), goals: { own: { progress: () => 0.5 } } },
      "the progress of own",
    ],
  ])("is bad-mechanic: %s", (_, mechanic, words) => {
    const goals = mechanic.goals ? [{ name: "own", count: 1 }] : [];
    const message = failure(() => own(mechanic, { input: "leap", board: "CDCDE/AABCA", goals }));
    expect([message.split(":")[0], message]).toEqual(["bad-mechanic", expect.stringContaining(words)]);
  });
});

it("takes the part inventions in a lean game, and says so", () => {
  const strict = { name: "strict", veto: (_, { direction }) => (direction === "cw" ? undefined : "no") };
  expect(failure(() => defineGame(twist, {}, [ownRules, strict]))).toMatch(/bad-level.*import \{ inventions \}/);
  expect(defineGame(twist, {}, [inventions, strict]).start(1)).toEqual(
    createGame({ preset: "twist" }, [strict]).start(1),
  );
});

it.each(["place", "shoot"])("lets a mechanic's input keep the name %s, with none of the built-in's rules", (name) => {
  const input = { moves: () => [{ cells: [{ col: 0, row: 0 }] }], make: (context) => context.score(1) };
  const stateOf = (own) => {
    const game = createGame({ preset: "matchThree", input: own, mustMatch: false }, [
      { name: "own", inputs: { [own]: input } },
    ]);
    const state = game.start(1);
    return game.play(state, game.hint(state)).state;
  };
  expect(stateOf(name)).toEqual({ ...stateOf("poke"), score: 1 });
});
