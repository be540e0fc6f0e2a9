// Opens a saved state, checking everything that the engine relies on.
import { formatCell, LAYERS, listTiles, type BoardData } from "../core/board.js";
import { TilefallError } from "../core/errors.js";
import { Grid } from "../core/grid.js";
import { copyJson, isRecord, sameJson } from "../core/json.js";
import { isRng } from "../core/rng.js";
import { setTile } from "../core/tiles.js";
import { copyGrid, toBoard } from "../core/transfer.js";
import { quadCells } from "../reducers/rotate-quad.js";
import { boostersSchema } from "./deal.js";
import { guard } from "./hooks.js";
import { makeTile, specProblem } from "./make-tile.js";
import { isPiece, QUEUE_LENGTH } from "./piece.js";
import { kindOf, type Rules } from "./rules.js";
import { anything, fields, list, oneOf, optionalEach, problemsOf, record, text, whole, type Schema } from "./schema.js";
import { STATE_FORMAT, type State } from "./state.js";

/** Ids are 32-bit integers, and this leaves room for the game to go on. */
const MAX_ID = 0x40000000;

function schemaFor(rules: Rules): Schema {
  const { level, layout } = rules;
  const { clock } = level;
  const { width, height } = layout;
  const count = whole(0);
  const id = whole(1, MAX_ID);
  const tile = fields(
    { id, kind: text(), color: anything },
    { hits: count, fixed: anything, inert: oneOf(true), data: anything },
  );
  return fields(
    {
      format: oneOf(STATE_FORMAT),
      board: fields({
        width: oneOf(width),
        height: oneOf(height),
        nextId: id,
        cells: list(count, 1e6),
        tiles: record(tile),
      }),
      rng: anything,
      score: whole(-Number.MAX_SAFE_INTEGER),
      movesPlayed: count,
      movesLeft: level.moves === null ? oneOf(null) : count,
      status: oneOf("playing", "outOfMoves", "won", "lost", "over"),
      goals: list(fields({ count, left: count }, { kind: anything, color: anything })),
      boosters: boostersSchema(rules),
      ...(clock && {
        sweep: whole(0, width - 1),
        clock: fields({
          fallIn: whole(1, clock.fallTicks),
          sweepIn: whole(0, clock.sweepTicks),
          collected: list(id, 1e6),
          squares: count,
          removed: count,
        }),
      }),
    },
    {
      reason: text(1e6),
      mechanics: optionalEach(level.mechanics, anything),
      ...(level.input === "drop" && { piece: fields({ col: count, row: count }), queue: list(text(), QUEUE_LENGTH) }),
    },
  );
}

/** Builds the board again from its tiles, as the engine would have. Whatever is damaged makes the two differ. */
function* boardProblems(
  { layout, cells, catalog, level }: Rules,
  { board, piece, status }: State,
): Generator<string, void, void> {
  const grid = new Grid(layout.width, layout.height);
  const ids = new Set<number>();
  if ((board as BoardData).cells.length !== layout.width * layout.height) return yield "board is damaged";
  copyGrid(grid, layout);
  grid.nextId = (board as BoardData).nextId;
  for (const cell of cells) for (const layer of LAYERS) setTile(grid, cell, layer, undefined);

  for (const { tile, at, layer } of listTiles(board)) {
    const { id, color, inert } = tile;
    const isSound = (): boolean =>
      id < grid.nextId &&
      ids.size < ids.add(id).size &&
      grid.isOpen(grid.find(at)) &&
      kindOf(catalog, tile).layer === layer &&
      (color === null || (Number.isInteger(color) && color >= 0 && color < level.colors)) &&
      sameJson({ ...tile, inert }, { id, ...makeTile(catalog, tile, () => color), inert });
    const problem = specProblem(catalog, tile) ?? (isSound() ? undefined : "the tile is damaged");
    if (problem !== undefined) return yield `board, ${formatCell(at)}: ${problem}`;
    setTile(grid, grid.find(at), layer, tile);
  }
  if (!sameJson(toBoard(grid), board)) yield "board is damaged, or from another level";
  const hasPiece = piece && quadCells(grid, grid.find(piece)).every((cell) => grid.hasPiece(cell));
  if (level.input === "drop" && !hasPiece && (piece || status === "playing")) yield "piece is damaged";
}

function* playProblems({ level, catalog }: Rules, state: State): Generator<string, void, void> {
  const { status, goals, movesLeft, queue, mechanics = {} } = state;
  const isOn = status === "playing" || status === "outOfMoves";
  if (!isRng(state.rng)) yield "rng is damaged";
  if (isOn ? state.reason !== undefined || (movesLeft === 0) === (status === "playing") : state.reason === undefined) {
    yield "status does not fit reason and movesLeft";
  }
  const fitting = level.goals.map((goal, index) => ({ count: goals[index]?.count, ...goal, left: goals[index]?.left }));
  if (!sameJson(goals, fitting)) yield "goals are from another level";
  if (queue?.some((piece) => !isPiece(piece, level.colors))) yield "queue is damaged";
  for (const owner of catalog.mechanics) {
    const kept = Object.hasOwn(mechanics, owner.name) ? mechanics[owner.name] : undefined;
    const problem =
      kept === undefined ? owner.state !== undefined && "is missing" : guard(owner, () => owner.checkState?.(kept));
    if (problem) yield `mechanics.${owner.name}: ${problem}`;
  }
}

export function restore(rules: Rules, saved: unknown): State {
  const copy = copyJson(saved);
  const state = copy as unknown as State;
  let problems = problemsOf(schemaFor(rules), copy ?? saved, "the state");
  if (isRecord(copy) && typeof copy.format === "number" && copy.format > STATE_FORMAT) {
    problems = ["the state is from a newer tilefall. Upgrade to open it"];
  } else if (problems.length === 0) {
    problems = copy ? [...boardProblems(rules, state), ...playProblems(rules, state)] : ["the state must be JSON"];
  }
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
  return state;
}
