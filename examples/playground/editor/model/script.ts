// Recording a level's script, and finding out whether it holds for other seeds.
import {
  createGame,
  scriptBoosters,
  tileAt,
  TilefallError,
  type Game,
  type Level,
  type Move,
  type State,
} from "tilefall";
import { letterOf } from "../../art/palette.js";
import { atRest } from "../../play/time.js";
import { boardOf, drawRows, filled, reader, sizeOf } from "./draft.js";

/** The one for which the library warns of a script that is dropped. */
export const SCRIPT_SEED = 0;
const SEEDS_TRIED = 20;

/** The seeds are tried after each edit, and on a vast board one move can cascade for a second. */
const MOST_CELLS = 1000;

const NEVER = 1e9;

/** The boosters that a script spends. */
export const boostersOf = (draft: Level): Record<string, number> => scriptBoosters(filled(draft));

/** A script has no times in it, so it is recorded on a level in which nothing happens while the designer thinks. */
export function levelToRecord(draft: Level): Level {
  const { clock, rise } = filled(draft);
  return {
    ...draft,
    script: undefined,
    time: null,
    clock: clock && { fallTicks: NEVER, sweepTicks: clock.sweepTicks },
    ...(rise?.ticks ? { rise: { ticks: NEVER } } : { pace: false }),
  };
}

export const scriptOf = (moves: readonly Move[]): Move[] =>
  moves.filter(({ type }) => type !== "tick" && type !== "resign");

/** The moves that are made by a player who follows a script as far as it can be played, and always waits for rest. */
export function rehearse(game: Game, start: State, script: readonly Move[]): Move[] {
  const moves: Move[] = [];
  let state = start;
  for (const move of script) {
    const turn = game.play(state, move);
    if (!turn.ok) break;
    const rest = atRest(game, turn.state);
    moves.push(move, ...Array<Move>(rest.ticks).fill({ type: "tick" }));
    state = rest.state;
  }
  return moves;
}

/** Returns nothing for a level that has errors, or that some seed cannot deal. */
function unlessBroken<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TilefallError) return undefined;
    throw error;
  }
}

export const canRecord = (draft: Level): boolean =>
  unlessBroken(() => createGame(levelToRecord(draft)).start(SCRIPT_SEED)) !== undefined;

interface Trial {
  /** For how many of the seeds the whole script can be played. */
  readonly holds: number;
  /** How many of its moves can be played for all of them. */
  readonly sureMoves: number;
}

const tryScript = (draft: Level): Trial | undefined =>
  unlessBroken(() => {
    const { script = [], ...unscripted } = createGame(draft).level;
    const [game, boosters] = [createGame(unscripted), boostersOf(draft)];
    const made = Array.from(
      { length: SEEDS_TRIED },
      (_, seed) => scriptOf(rehearse(game, game.start(seed, { boosters }), script)).length,
    );
    return { holds: made.filter((count) => count === script.length).length, sureMoves: Math.min(...made) };
  });

/** The level with the colors that a script was recorded on written in place of its random tiles. */
export function withDeal(draft: Level): Level {
  const [{ board }, charAt] = [createGame(draft).start(SCRIPT_SEED), reader(boardOf(draft))];
  const rows = drawRows(sizeOf(draft), (at) => {
    const color = charAt(at) === "?" ? tileAt(board, at)?.color : undefined;
    return typeof color === "number" ? letterOf(color) : charAt(at);
  });
  return { ...draft, board: rows };
}

/** How far a script is left to chance, and whether writing the dealt board into the level would help. */
export function seedAdvice(draft: Level): { text: string; dealt?: Level } {
  const { width, height } = sizeOf(draft);
  if (!draft.script?.length) return { text: "" };
  if (width * height > MOST_CELLS) return { text: "The board is too large to try the script with other seeds." };
  const trial = tryScript(draft);
  if (!trial) return { text: "" };
  const { holds, sureMoves } = trial;
  if (holds === SEEDS_TRIED) return { text: `It holds for all ${SEEDS_TRIED} seeds tried.` };
  if (holds === 0) return { text: `It holds for none of the ${SEEDS_TRIED} seeds tried.` };

  const risk = `Move ${sureMoves + 1} depends on dealt pieces: the script holds for only ${holds} of ${SEEDS_TRIED} seeds tried, and is dropped for the others.`;
  const dealt = withDeal(draft);
  const mended = tryScript(dealt);
  if (mended?.holds === SEEDS_TRIED) return { text: `${risk} With the dealt board written, it holds for all.`, dealt };
  if (!mended || mended.sureMoves <= sureMoves) return { text: risk };
  return { text: `${risk} With the dealt board written, it holds up to move ${mended.sureMoves}.`, dealt };
}
