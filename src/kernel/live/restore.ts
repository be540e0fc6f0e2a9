// Opens a saved state, checking everything that the rules rely on.
import { FORMAT, hasEnded, type State } from "../../api/state.js";
import { formatCell, type BoardData } from "../../board/board.js";
import { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import { boardSchema } from "../../board/schemas.js";
import { tilesIn } from "../../board/tiles.js";
import { toBoard, toPlainGrid } from "../../board/transfer.js";
import { TilefallError } from "../../core/errors.js";
import { isRecord, readStored, sameJson } from "../../core/json.js";
import { NONE } from "../../core/none.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { isRng } from "../../core/rng.js";
import { anything, fields, list, oneOf, problemsOf, record, text, whole, type Schema } from "../../core/schema.js";
import type { Rules } from "../contracts/rules.js";
import { MAX_REASON } from "./save-limits.js";

function schemaFor(rules: Rules): Schema {
  const { level, layout, keepers } = rules;
  const count = whole(0);
  const required: Record<string, Schema> = {
    format: whole(1, FORMAT),
    board: boardSchema(oneOf(layout.width), oneOf(layout.height)),
    rng: anything,
    score: whole(-Number.MAX_SAFE_INTEGER),
    movesPlayed: count,
    movesLeft: level.moves === null ? oneOf(null) : count,
    status: oneOf("playing", "outOfMoves", "lastChance", "won", "lost", "over"),
    goals: list(fields({ count, left: count }, { name: anything, loops: anything, kind: anything, color: anything })),
    boosters: record(anything),
  };
  const optional = { reason: text(MAX_REASON) };
  for (const keeper of keepers) {
    Object.assign(required, keeper.required);
    Object.assign(optional, keeper.optional);
  }
  return fields(required, optional);
}

/** Builds the board again from its tiles, as the rules would have. Whatever is damaged makes the two differ. */
function boardProblem({ layout, cells, catalog, tiles, level }: Rules, board: BoardData): Problem | undefined {
  const grid = new Grid(layout.width, layout.height);
  const ids = new Set<number>();
  if (board.cells.length !== layout.width * layout.height) return wrongValue(["board"], "board is damaged");
  grid.geometry = layout.geometry;
  grid.nextId = board.nextId;
  grid.keys.set(layout.keys);
  for (const cell of cells) grid.keys[cell] = Key.Empty;

  for (const stored of tilesIn(toPlainGrid(board))) {
    const at = grid.at(stored.cell);
    const { id, color } = stored.tile;
    const isSound =
      id > 0 &&
      id < grid.nextId &&
      !ids.has(id) &&
      (color === null || (Number.isInteger(color) && color >= 0 && color < level.colors));
    const flaw =
      tiles.problem(catalog, stored.tile) ??
      (isSound && tiles.putBack(catalog, grid, stored) ? undefined : "the tile is damaged");
    if (flaw !== undefined) return wrongValue(["board"], `board, ${formatCell(at)}: ${flaw}`, at);
    ids.add(id);
  }
  return sameJson(toBoard(grid), board) ? undefined : wrongValue(["board"], "board is damaged, or from another level");
}

function* stateProblems(rules: Rules, state: State): Generator<Problem> {
  const { status, goals, movesLeft, reason } = state;
  const damage = boardProblem(rules, state.board as BoardData);
  if (damage) yield damage;
  else for (const keeper of rules.keepers) yield* keeper.check?.(state) ?? NONE;

  if (!isRng(state.rng)) yield wrongValue(["rng"], "rng is damaged");
  const needsReason = hasEnded(state) || status === "lastChance";
  const fitsMoves = needsReason || state.isMoving || (movesLeft === 0) === (status === "outOfMoves");
  if (needsReason !== (reason !== undefined) || !fitsMoves) {
    yield conflict(["status"], "status does not fit reason and movesLeft");
  }
  const fitting = rules.level.goals.map((goal, index) => ({
    count: goals[index]?.count,
    ...goal,
    left: goals[index]?.left,
  }));
  if (!sameJson(goals, fitting)) yield wrongValue(["goals"], "goals are from another level");
}

/** Throws `bad-state` if stored data has a newer format than this release reads. */
export function refuseNewer(stored: unknown, name: string): void {
  if (isRecord(stored) && typeof stored.format === "number" && stored.format > FORMAT) {
    throw new TilefallError("bad-state", `${name} is from a newer tilefall. Upgrade to open it`);
  }
}

export function restore(rules: Rules, saved: unknown): State {
  const copy = readStored(saved, "bad-state", "the state");
  refuseNewer(copy, "the state");
  const state = copy as unknown as State;
  const problems = problemsOf(schemaFor(rules), copy, "the state");
  if (problems.length === 0) problems.push(...Array.from(stateProblems(rules, state)));
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
  return { ...state, format: FORMAT };
}
