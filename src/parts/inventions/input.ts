// Turns a user's input into one that the kernel can play and list.
import type { CustomInput } from "../../api/inventions.js";
import { MAX_CELLS, type Move, type Rejection } from "../../api/moves.js";
import { checkCell, contains } from "../../board/board.js";
import { isOnBoard } from "../../board/mask.js";
import { inReadingOrder } from "../../board/reading-order.js";
import { badArgument } from "../../core/errors.js";
import { EventLog, type GameEvent } from "../../core/events.js";
import { copyJson, isList, sameJson } from "../../core/json.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Work } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { wouldClear } from "../../kernel/moves/would-clear.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { invoke } from "../context/invoke.js";
import { firstColorIn } from "../inputs/link-rule.js";
import { cellsOfTrail, readCells } from "../inputs/trail.js";
import { ask, checkReason } from "./view.js";

type InputMove = Move<"input">;

const mostMoves = ({ cells }: Rules): number => 10_000 + 16 * cells.length;

function readChoice({ cells, data }: Unread): InputMove | undefined {
  const copy = readCells(cells, 0);
  if (data === undefined) return copy && { type: "input", cells: copy };
  const json = copyJson(data);
  return copy && json !== undefined ? { type: "input", cells: copy, data: json } : undefined;
}

export const readInput = (value: Unread): InputMove | undefined =>
  value.type === "input" ? readChoice(value) : undefined;

/** A copy, for a function that might change it. */
const copyOfMove = (move: InputMove): InputMove => readChoice(move)!;

/** The moves that were on offer when they were last asked for. */
const offerOf = (): { moves: readonly InputMove[] } => ({ moves: [] });

function listMoves(live: Live, owner: Part, { moves }: CustomInput): InputMove[] {
  const most = mostMoves(live.rules);
  return ask(live, owner, (view) => {
    const choices = moves(view);
    if (!isList(choices) || choices.length > most)
      badArgument("the result of moves", `a list of at most ${most}`, choices);
    const read = Array.from(choices, (choice: unknown, place) => {
      const move = readChoice(Object(choice) as Unread);
      if (move?.cells.every((at) => contains(live.grid, at))) return move;
      return badArgument(`moves()[${place}]`, `{ cells, data? }, with at most ${MAX_CELLS} cells of the board`, choice);
    });
    return read.filter(({ cells }) => cells.every((at) => isOnBoard(live.grid, at)));
  });
}

/** The match that a move picks. Its color is that of its first colored tile. */
function pickedMatch(live: Live, owner: Part, { match }: CustomInput, move: InputMove): GridMatch | undefined {
  const { grid } = live;
  const picked = ask(live, owner, (view) => {
    const cells = match!(view, copyOfMove(move));
    if (!isList(cells)) badArgument("the result of match", "a list of cells", cells);
    return Array.from(cells, (at) => grid.find(checkCell("a cell of the match", at)));
  }).filter((cell) => grid.hasPiece(cell));
  const color = firstColorIn(grid, picked);
  return color === undefined ? undefined : { shape: "group", color, cells: inReadingOrder(picked) };
}

/** Shows pieces going there and back, if moving them is all that a move did. */
function bounce(log: EventLog, events: readonly GameEvent[]): void {
  if (events.some(({ type }) => type !== "moved" && type !== "shuffled")) return;
  const moves = events.filter((event) => event.type === "moved");
  const play = (list: readonly GameEvent<"moved">[]): void =>
    list.forEach((event, place) => {
      if (event.step !== list[place - 1]?.step) log.nextStep();
      log.push({ ...event, step: log.step });
    });
  play(moves);
  play(
    moves.reverse().map(({ from, to, path, ...rest }) => ({
      ...rest,
      from: to,
      to: from,
      cause: "revert",
      ...(path && { path: path.map((leg) => [...leg].reverse()).reverse() }),
    })),
  );
}

export function inputOf(owner: Part, custom: CustomInput): Input<InputMove> {
  const { check, match } = custom;

  function make(live: Live, move: InputMove): Work {
    // Set before the hook runs, so that a swap which the hook makes can replace it.
    live.turn.landed = cellsOfTrail(live, move);
    if (match) return { matches: [pickedMatch(live, owner, custom, move)!] };
    invoke(live, owner, (context) => custom.make!(context, copyOfMove(move)));
    return {};
  }

  function judge(live: Live, move: InputMove, log?: EventLog): Rejection | undefined {
    const reason = check && ask(live, owner, (view) => checkReason("check", check(view, copyOfMove(move))));
    if (reason !== undefined) return reason;
    const stands = match
      ? pickedMatch(live, owner, custom, move)
      : !live.rules.mustMatch || wouldClear(live, (copy) => make(copy, move), log);
    return stands ? undefined : "no-match";
  }

  return {
    traits: {
      picksMatches: match !== undefined,
      listsSome: check !== undefined,
      readsState: true,
      // Nothing is known of the cells that such a move takes.
      waitsForRest: true,
      isCustom: true,
    },
    read: readInput,
    make,

    refuse(live, move) {
      const { grid } = live;
      if (!move.cells.every((at) => isOnBoard(grid, at))) return "off-board";
      if (!check && !listMoves(live, owner, custom).some((listed) => sameJson(listed, move))) return "blocked";
      const shown = new EventLog();
      const reason = judge(live, move, shown);
      if (reason === "no-match" && grid.log) bounce(grid.log, shown.events);
      return reason;
    },

    // A slot is a place in the mechanic's list.
    slots: mostMoves,
    sift(live, shortlist) {
      const { length } = (live.own(offerOf).moves = listMoves(live, owner, custom));
      for (let slot = 0; slot < length; slot++) shortlist[slot] = slot;
      return length;
    },
    isListed: (live, slot) => judge(live, live.own(offerOf).moves[slot]!) === undefined,
    moveAt: (live, slot) => copyOfMove(live.own(offerOf).moves[slot]!),
  };
}
