import type { DuelReplay } from "../api/duel.js";
import type { Move } from "../api/moves.js";
import { FORMAT, isFormat } from "../api/state.js";
import { hasOwn } from "../core/built-ins.js";
import { quote, TilefallError } from "../core/errors.js";
import { isRecord, readStored, withoutDefaults } from "../core/json.js";
import { readAnyMove } from "./any-move.js";
import { checksum, Reader, Writer } from "./bytes.js";
import { DUEL_FIELDS, isDuelReplay, readDuelMove } from "./duel-outline.js";
import { packDuelMoves, unpackDuelMoves } from "./link-duel.js";
import { packMove, unpackMove } from "./link-moves.js";
import { baseLevel, type PresetRef } from "./link-presets.js";
import { findFlaw, MAX_MOVES, START_FIELDS, tooNewMessage, type Replay } from "./replay.js";

// A link is `tf<format>.<base64url>.<checksum>`, and the checksum is of all before its dot. The base64url holds the JSON
// of a Header, and then the moves.
const MAX_LINK_LENGTH = 1_000_000;

/**
 * What may come before a link: an address that it ends, or the start of `location.hash`. The 16 characters tell a link
 * from the name of a file such as tf3.json.
 */
const BEFORE_LINK = /^\s*(?:(?:\w+:\/\/|#)(?:\S*?[#/=])?)?(?=tf\d+\.[\w-]{16})/;

export const holdsLink = (text: string): boolean => BEFORE_LINK.test(text);

type Fields = Record<string, unknown>;

/**
 * With a `base`, `level` has only the fields that differ from that preset's. `more` has all other fields of the replay.
 * The `score` of a duel is `null`. The fingerprint comes last, since an older replay has none.
 */
type Header = [
  format: unknown,
  seed: unknown,
  score: unknown,
  status: unknown,
  base: PresetRef | null,
  level: Fields,
  more: Fields,
  fingerprint?: unknown,
];

/**
 * The replay of a game or of a duel, as short text that is safe in a URL. Throws `bad-replay`, or `too-large` past
 * 100,000 moves or a million characters.
 *
 * @example
 * ```ts
 * const url = `https://example.com/watch#${encodeReplay(replay)}`;
 * ```
 */
export function encodeReplay(replay: Replay | DuelReplay): string {
  checkOutline(replay);
  const {
    format,
    seed,
    score = null,
    status,
    level,
    fingerprint,
    moves,
    ...more
  } = replay as (Replay | DuelReplay) & { score?: number };
  const given = Object.fromEntries(Object.entries<unknown>(more).filter(([, value]) => value !== undefined));
  const header: Header = [format, seed, score, status, ...splitLevel(copyFields(level)), copyFields(given)];
  if (fingerprint !== undefined) header.push(fingerprint);
  const writer = new Writer();
  const json = JSON.stringify(header);
  checkLinkLength(json);
  writer.string(json);
  (isDuelReplay(replay) ? writeDuelMoves : writeMoves)(writer, moves);
  const body = `tf${FORMAT}.${writer.finish()}`;
  return checkLinkLength(`${body}.${checksum(body)}`);
}

function writeMoves(writer: Writer, moves: readonly unknown[]): void {
  for (const [index, move] of moves.entries()) {
    packMove(writer, readAnyMove(move) ?? refuse(`replay.moves[${index}] is not a move`));
    checkLinkLength(writer);
  }
}

function writeDuelMoves(writer: Writer, values: readonly unknown[]): void {
  const moves = Array.from(
    values,
    (value, index) => readDuelMove(value, readAnyMove) ?? refuse(`replay.moves[${index}] is not a { player, move }`),
  );
  packDuelMoves(writer, moves, () => checkLinkLength(writer));
}

/**
 * The replay that `encodeReplay` was given. An address before the link, white space, and punctuation after the end are
 * passed over. Throws `bad-replay` for a link that is cut off, damaged or from a newer release, and `too-large`. It
 * does not play the moves: `verify` or `verifyDuel` does.
 *
 * @typeParam Read - Where a link may be a duel's, name `Replay | DuelReplay`. Only a duel's replay has `boards`.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- A program with no duels need not narrow it.
export function decodeReplay<Read extends Replay | DuelReplay = Replay>(text: string): Read {
  if (typeof text !== "string") refuse(`a link must be a string, but is ${quote(text)}`);
  const link = checkLinkLength(text).replace(/\s/g, "").replace(BEFORE_LINK, "");
  const format = Number(/^tf(\d{1,6})\./.exec(link)?.[1]);
  if (format > FORMAT) refuse(tooNewMessage("link", format));
  if (!isFormat(format)) refuse(`${quote(link)} is not a replay link. One begins as "tf${FORMAT}." does`);
  const [, body = "", payload = "", sum] = /^(tf\d+\.([\w-]*))\.([0-9a-f]{8})[.,;:!?)\]>"']*$/.exec(link) ?? [];
  if (sum !== checksum(body)) refuse("the link is cut off or damaged. Copy all of it again");

  let replay: unknown;
  try {
    replay = unpackReplay(new Reader(payload));
  } catch (cause) {
    throw new TilefallError("bad-replay", "the link is whole, but is malformed or from a newer release", { cause });
  }
  checkOutline(replay);
  return replay as Read;
}

function unpackReplay(reader: Reader): unknown {
  const [format, seed, score, status, base, fields, more, fingerprint] = JSON.parse(reader.string()) as Header;
  const named = { format, fingerprint, seed, ...(score !== null && { score }), status };
  const replay = { ...copyFields(more), ...copyFields(named) };
  const moves = (isDuelReplay(replay) ? unpackDuelMoves : unpackMoves)(reader, MAX_MOVES);
  const defaults = base ? baseLevel(base) : {};
  if (!defaults) throw new RangeError("it names a preset that this release does not know");
  const level = { ...defaults, ...copyFields(fields) };
  return { ...replay, level, moves };
}

function unpackMoves(reader: Reader, most: number): Move[] {
  const moves: Move[] = [];
  while (!reader.done && moves.length <= most) moves.push(unpackMove(reader));
  return moves;
}

function splitLevel(level: Fields): [PresetRef | null, Fields] {
  const base: PresetRef = [level.preset, level.rules, level.stage];
  const defaults = baseLevel(base);
  if (!defaults || !Object.keys(defaults).every((name) => hasOwn(level, name))) return [null, level];
  return [base, withoutDefaults(level, defaults)];
}

function copyFields(value: unknown): Fields {
  const copy = readStored(value, "bad-replay", "the replay");
  return isRecord(copy) ? copy : refuse("a replay must be plain JSON, as record returns it");
}

function checkOutline(value: unknown): asserts value is Replay | DuelReplay {
  const flaw = findFlaw(value, MAX_MOVES, isDuelReplay(value) ? [...DUEL_FIELDS, ...START_FIELDS] : undefined);
  if (flaw) throw new TilefallError(flaw.reason === "too-large" ? "too-large" : "bad-replay", flaw.message);
}

function checkLinkLength<Text extends { readonly length: number }>(text: Text): Text {
  if (text.length <= MAX_LINK_LENGTH) return text;
  throw new TilefallError("too-large", `a link has at most ${MAX_LINK_LENGTH} characters. Send this replay as JSON`);
}

function refuse(message: string): never {
  throw new TilefallError("bad-replay", message);
}
