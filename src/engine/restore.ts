// Opens a saved state, checking everything that the engine relies on.
import * as v from "valibot";
import { BLANK, EMPTY, formatCell, HOLE, isPlain, keyOf, LAYERS, MAX_SIDE, type BoardData } from "../core/board.js";
import { quote, TilefallError } from "../core/errors.js";
import { isRecord, readJson } from "../core/json.js";
import { isRng } from "../core/rng.js";
import { toGrid } from "../core/transfer.js";
import { quadCells } from "../reducers/rotate-quad.js";
import { MAX_BOOSTERS } from "./deal.js";
import { guard } from "./hooks.js";
import { QUEUE_LENGTH } from "./piece.js";
import { kindOf, type Rules } from "./rules.js";
import { fields, list, must, oneOf, problemsOf, text, whole } from "./schema.js";
import { STATE_FORMAT, type State } from "./state.js";
import { specProblem } from "./tiles.js";

/** Ids are 32-bit integers, and this leaves room for the game to go on. */
const MAX_ID = 0x40000000;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;

function schemaFor({ level, layout }: Rules): v.GenericSchema {
  const { clock, colors } = level;
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  const exactly = (value: number | null): v.GenericSchema =>
    v.custom((input) => input === value, must(`${quote(value)} in this level`));
  const flag = v.optional(v.literal(true, must("true")));
  const tile = fields({
    id: whole(1, MAX_ID),
    kind: text(),
    color: v.nullable(whole(0, colors - 1)),
    hits: v.optional(count),
    fixed: flag,
    inert: flag,
    data: v.optional(v.unknown()),
  });
  const record = (value: v.GenericSchema): v.GenericSchema =>
    v.pipe(
      v.custom<object>(isRecord, must("an object")),
      v.transform((entries): unknown[] => Object.values(entries)),
      v.array(value),
    );
  const letter = `[A-${String.fromCharCode(64 + colors)}]`;
  const piece = new RegExp(`^${letter}{2}/${letter}{2}$`);
  return fields({
    format: exactly(STATE_FORMAT),
    board: fields({
      width: exactly(layout.width),
      height: exactly(layout.height),
      nextId: whole(1, MAX_ID),
      keys: list(whole(HOLE, colors - 1), MAX_CELLS),
      ids: list(whole(0, MAX_ID), MAX_CELLS),
      tiles: record(tile),
    }),
    rng: v.custom(isRng, must("a generator")),
    score: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    movesPlayed: count,
    movesLeft: level.moves === null ? exactly(null) : count,
    status: oneOf("status", ["playing", "outOfMoves", "won", "lost", "over"]),
    reason: v.optional(v.string(must("a string"))),
    goals: list(fields({ kind: v.optional(text()), color: v.optional(count), count, left: count }), 100),
    boosters: record(whole(0, MAX_BOOSTERS)),
    ...(level.input === "drop" && {
      piece: v.optional(fields({ col: whole(0, layout.width - 2), row: whole(0, layout.height - 2) })),
      queue: list(
        v.custom((input) => typeof input === "string" && piece.test(input), must('a piece such as "AB/BA"')),
        QUEUE_LENGTH,
      ),
    }),
    ...(clock && {
      sweep: whole(0, layout.width - 1),
      clock: fields({
        fallIn: whole(1, clock.fallTicks),
        sweepIn: whole(0, clock.sweepTicks),
        collected: list(whole(1, MAX_ID), MAX_CELLS),
        squares: count,
        removed: count,
      }),
    }),
    mechanics: v.optional(record(v.unknown())),
  });
}

function* boardProblems(
  { layout, catalog }: Rules,
  { width, height, keys, ids, tiles, nextId }: BoardData,
): Generator<string> {
  if (keys.length !== width * height || ids.length !== keys.length)
    return yield `board must have ${width * height} cells`;
  const at = (index: number): { col: number; row: number } => ({ col: index % width, row: Math.floor(index / width) });
  const used = new Set<number>();
  const isNew = (id: number): boolean => id < nextId && used.size < used.add(id).size;

  for (const [index, key] of keys.entries()) {
    const place = `board, ${formatCell(at(index))}`;
    if ((key === HOLE) === layout.isOpen(layout.find(at(index))))
      yield `${place}: the holes are not those of this level`;
    else if (key === EMPTY || key === HOLE ? ids[index] !== 0 : !ids[index] || !isNew(ids[index]))
      yield `${place}: wrong id`;
  }
  for (const [slot, tile] of Object.entries(tiles)) {
    const index = /^(0|[1-9]\d*)$/.test(slot) ? Math.floor(Number(slot) / LAYERS.length) : -1;
    if (!tile || (keys[index] ?? HOLE) === HOLE) return yield `board.tiles has ${quote(slot)}, which is no cell`;
    const layer = LAYERS[Number(slot) % LAYERS.length];
    const kind = kindOf(catalog, tile);
    const isListed =
      layer === "piece" ? ids[index] === tile.id && keys[index] === keyOf(tile) && !isPlain(tile) : isNew(tile.id);
    const isOfKind =
      kind.layer === layer && !kind.fixed === !tile.fixed && (kind.maxHits === undefined) === (tile.hits === undefined);
    const hasRightColor = kind.colored ? tile.color !== null || keys[index] === BLANK : tile.color === null;
    const lacksData = kind.data !== undefined && (tile.data ?? null) === null;
    const problem =
      specProblem(catalog, tile) ??
      (isListed && isOfKind && hasRightColor && !lacksData ? undefined : `this ${tile.kind} is damaged`);
    if (problem !== undefined) yield `board, ${formatCell(at(index))}: ${problem}`;
  }
}

function* playProblems({ level, catalog }: Rules, state: State): Generator<string> {
  const { status, goals, movesLeft, piece, mechanics = {} } = state;
  const isOn = status === "playing" || status === "outOfMoves";
  if (isOn !== (state.reason === undefined)) yield "reason must be there if the game has ended, and only then";
  if (isOn && (movesLeft === 0) !== (status === "outOfMoves"))
    yield `movesLeft cannot be ${quote(movesLeft)} while ${status}`;
  const isSame = level.goals.every(({ kind, color, count }, index) => {
    const goal = goals[index];
    return (
      goal !== undefined &&
      goal.kind === kind &&
      goal.color === color &&
      (count === undefined || (goal.count === count && goal.left <= count))
    );
  });
  if (!isSame || goals.length !== level.goals.length) yield "goals are not those of this level";
  for (const name of Object.keys(state.boosters))
    if (!catalog.boosters.has(name)) yield `boosters has ${quote(name)}, which this game lacks`;

  for (const name of Object.keys(mechanics)) {
    if (!catalog.mechanics.some((mechanic) => mechanic.name === name))
      yield `mechanics has ${quote(name)}, which this game lacks`;
  }
  for (const owner of catalog.mechanics) {
    const kept = Object.hasOwn(mechanics, owner.name) ? mechanics[owner.name] : undefined;
    const problem =
      kept === undefined
        ? owner.state !== undefined && "its state is missing"
        : guard(owner, () => owner.checkState?.(kept));
    if (problem) yield `mechanics.${owner.name}: ${problem}`;
  }

  if (level.input !== "drop") return;
  const grid = toGrid(state.board);
  const isWhole = piece && quadCells(grid, grid.find(piece)).every((cell) => grid.hasPiece(cell));
  if (!isWhole && (piece || status === "playing")) yield "piece must be the top left of four tiles";
}

export function restore(rules: Rules, saved: unknown): State {
  const fail = (problems: string[]): never => {
    throw new TilefallError("bad-state", problems);
  };
  if (!isRecord(saved))
    fail([
      `the state must be an object, but is ${quote(saved)}${typeof saved === "string" ? ". Parse it with JSON.parse first" : ""}`,
    ]);
  let copy: unknown;
  try {
    copy = readJson(saved, "bad-state", "the state");
  } catch (error) {
    fail([error instanceof Error ? error.message : "the state cannot be read"]);
  }
  const state = copy as State;
  if (Number.isInteger(state.format) && state.format > STATE_FORMAT) {
    fail([`the state has format ${state.format}, from a newer tilefall. Upgrade to open it`]);
  }
  for (const check of [
    () => problemsOf(schemaFor(rules), state, "the state").map(({ message }) => message),
    () => [...boardProblems(rules, state.board as BoardData)],
    () => [...playProblems(rules, state)],
  ]) {
    const problems = check();
    if (problems.length > 0) fail(problems);
  }
  return state;
}
