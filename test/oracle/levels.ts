// Random levels, made of everything that the oracle knows.
import { drawRows, randomSize, randomTerrain, range } from "../support/chance.js";
import { at } from "../support/words.js";
import { FAMILIES, SPECIALS } from "./kinds.js";
import { POINTS } from "./points.js";

const RULES = [{ line: 3 }, { line: 3 }, { group: 3 }, { square: 2 }, { line: 3, square: 2 }, { line: 4, group: 5 }];
const FIGURES = ["line", "row", "column", "cross", "square", "group"];
const SPECIAL_KINDS = Object.keys(SPECIALS);
const SPECIALS_BY_FAMILY = FAMILIES.map((family) => SPECIAL_KINDS.filter((kind) => SPECIALS[kind].family === family));

const map = (rows, specs) => ({ rows, legend: Object.fromEntries(specs.map((spec, key) => [key, spec])) });
const withHits = (kind) => [{ kind }, { kind, hits: 2 }];

/** A map that has one of `specs` on `odds` percent of the cells for which `isFree` holds. */
function scatter({ below, percent }, board, specs, odds, isFree) {
  const charAt = (col, row) => (isFree(col, row) && percent(odds) ? below(specs.length) : ".");
  return map(drawRows(board[0].length, board.length, charAt), specs);
}

/** All lead to the right, so that only a slide can close a loop. */
function randomPortals({ pick }, board) {
  const open = board.flatMap((line, row) => [...line].flatMap((sign, col) => (sign === "#" ? [] : [at(col, row)])));
  const portals = [];
  for (const [from, to] of range(8).map(() => [pick(open), pick(open)])) {
    const isTaken = portals.some((portal) => portal.from === from || portal.to === to);
    if (!isTaken && (from.col < to.col || (from.col === to.col && from.row < to.row))) portals.push({ from, to });
  }
  return portals;
}

export function randomRule({ below, percent, pick }) {
  const kind = percent(70) ? pick(SPECIAL_KINDS) : [pick(SPECIAL_KINDS), pick(SPECIAL_KINDS)];
  return { figure: pick(FIGURES), ...(percent(70) && { size: 3 + below(3) }), kind };
}

function randomLayers(chance, board, specials) {
  const { pick } = chance;
  const isDealt = (col, row) => board[row][col] === "?";
  const blockers = [
    { kind: "stone" },
    { kind: "stone" },
    { kind: "ingredient" },
    ...["icing", "crate"].flatMap(withHits),
  ];
  const blocking = scatter(chance, board, blockers, pick([0, 6, 12]), isDealt);
  const isLeft = (col, row) => isDealt(col, row) && blocking.rows[row][col] === ".";
  // Few kinds in each level, so that like often stands beside like.
  const written = range(2).map(() => ({ kind: pick(SPECIALS_BY_FAMILY.map(pick)) }));
  const isLow = (col, row) => isDealt(col, row) && row >= board.length - 2;
  return [
    blocking,
    scatter(chance, board, written, specials ? pick([0, 15, 30]) : 0, isLeft),
    scatter(chance, board, withHits("lock"), pick([0, 6]), isLeft),
    scatter(chance, board, withHits("jelly"), pick([0, 30]), isDealt),
    scatter(chance, board, [{ kind: "exit" }], 50, isLow),
  ];
}

/** A goal for some of the kinds on the board, since goals are what a fish goes for. */
function randomGoals({ percent }, layers) {
  const kinds = new Set(layers.flatMap(({ rows, legend }) => [...rows.join("")].map((key) => legend[key]?.kind)));
  const possible = ["jelly", "crate", "lock", ...(kinds.has("exit") ? ["ingredient"] : [])];
  return possible.filter((kind) => kinds.has(kind) && percent(40)).map((kind) => ({ kind }));
}

/** A random level with random terrain, or diagonals, and without what those rule out. */
export function randomTerrainLevel(chance, options) {
  const size = [4 + chance.below(4), 4 + chance.below(4)];
  const level = randomLevel(chance, { ...options, size });
  const terrain = randomTerrain(chance, size, ["swap", "tap"].includes(options.input));
  const { square, ...slanted } = level.match;
  const hexRule = square ? { line: 3 } : slanted;
  const match = terrain.tiling === "hex" ? hexRule : { ...level.match, diagonal: chance.percent(30) };
  const compress = level.compress && ["up", "down"].includes(terrain.gravity);
  // A portal that leads down and to the right closes no loop, unless a map leads back both ways.
  const canLoop =
    Array.isArray(terrain.gravity) && /\^/.test(String(terrain.gravity)) && /</.test(String(terrain.gravity));
  const portals = level.portals.filter(({ from, to }) => !canLoop && from.col < to.col && from.row < to.row);
  return { ...level, ...terrain, match, compress, portals, colors: level.colors + 1 };
}

/** A random level with big tiles, boxes, mailboxes, wilds, wide bombs, jam and buried tiles. */
export function randomTileLevel(chance, { input, refill }) {
  const { below, percent, pick } = chance;
  const level = randomLevel(chance, { input, refill, specials: true, size: [5 + below(3), 5 + below(3)] });
  const { board } = level;
  const taken = new Set();
  /** A map with the spec at some places where its layer has room. */
  function place(layer, spec, tries) {
    const { width = 1, height = 1 } = spec.size ?? {};
    const marks = range(tries)
      .map(() => at(below(board[0].length), below(board.length)))
      .filter(({ col, row }) => {
        const cells = range(width * height).map((n) => [col + (n % width), row + Math.floor(n / width)]);
        const fits = cells.every(([c, r]) => board[r]?.[c] === "?" && !taken.has(`${layer} ${c} ${r}`));
        if (fits) for (const [c, r] of cells) taken.add(`${layer} ${c} ${r}`);
        return fits;
      });
    const isMarked = (col, row) => marks.some((mark) => mark.col === col && mark.row === row);
    return map(
      drawRows(board[0].length, board.length, (col, row) => (isMarked(col, row) ? 0 : ".")),
      [spec],
    );
  }
  const size = () => ({ width: 1 + below(2), height: 1 + below(2) });
  const buried = place("ground", { kind: "buried", size: size() }, 3);
  const layers = [
    place("piece", { kind: "icing", hits: 1 + below(3), size: size() }, 2),
    place("piece", { kind: "mailbox", size: size() }, 1),
    place("piece", { kind: "colorBox", hits: 1 + below(2), data: { color: below(2) } }, 2),
    place("piece", { kind: "wild" }, pick([0, 2, 3])),
    place("piece", { kind: "bomb", data: { radius: 1 + below(2) } }, 3),
    place("piece", { kind: pick(SPECIAL_KINDS) }, 5),
    place("cover", { kind: "lock" }, 1),
    buried,
    map(buried.rows, [{ kind: "jelly", hits: 1 + below(2) }]),
    scatter(
      chance,
      board,
      [{ kind: "jam" }, { kind: "jelly" }],
      25,
      (col, row) => board[row][col] === "?" && buried.rows[row][col] === ".",
    ),
  ];
  const has = (kind) => layers.some(({ rows, legend }) => legend[0].kind === kind && rows.join().includes("0"));
  const goals = [{ kind: "mailbox", count: 999 }, { kind: "buried" }].filter(({ kind }) => has(kind));
  return { ...level, layers, goals, colors: level.colors + 1, tapSpecials: input !== "tap" && percent(50) };
}

export function randomLevel(chance, { input, refill, specials, size = randomSize(chance, 3) }) {
  const { below, percent, pick } = chance;
  const [width, height] = size;
  const [holes, gaps] = [pick([0, 10]), pick(refill ? [0, 0, 10] : [0, 10, 30])];
  const board = drawRows(width, height, () => (percent(holes) ? "#" : percent(gaps) ? "." : "?"));
  const layers = randomLayers(chance, board, specials);
  return {
    preset: "matchThree",
    input,
    refill,
    board,
    layers,
    goals: randomGoals(chance, layers),
    portals: percent(40) ? randomPortals(chance, board) : [],
    specials: specials ? range(4).map(() => randomRule(chance)) : [],
    colors: (refill ? 5 : 3) + below(2),
    match: input === "tap" && percent(50) ? { group: 2 } : pick(RULES),
    mustMatch: input !== "tap" && percent(refill ? 80 : 50),
    clears: pick(["all", "all", "one"]),
    compress: percent(30),
    throughHoles: percent(50),
    slide: percent(50),
    scoring: pick(["perTile", "collapse", "multiplied", "squares", "sameGame", "waves"]),
  };
}

/** A small level of any of the sorts above, with any scoring rule, and now and then merged lines or a move limit. */
export function anyLevel(chance, { input, refill = chance.percent(60) }) {
  const { below, percent, pick } = chance;
  const options = { input, refill, specials: percent(50), size: [4 + below(4), 4 + below(4)] };
  const level = pick([randomLevel, randomLevel, randomTerrainLevel, randomTileLevel])(chance, options);
  const rule = input === "link" ? { group: pick([2, 2, 3, 4]), diagonal: level.match.diagonal ?? false } : level.match;
  return {
    ...level,
    // Few colors make long links, and nothing cascades there.
    ...(input === "link" && { colors: 3 }),
    match: { ...rule, merge: input !== "tap" && percent(30) },
    moves: percent(25) ? 2 + below(3) : null,
    scoring: pick(Object.keys(POINTS)),
  };
}
