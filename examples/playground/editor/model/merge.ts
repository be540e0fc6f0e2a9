// Joins two edits of one level, down to single cells.
import type { Cell, Level } from "tilefall";
import { rectangle } from "../../board/field.js";
import { align } from "./align.js";
import { boardOf, drawRows, filled, isSized, measure, reader, sizeOf, tidy, type Rows, type Size } from "./draft.js";
import { resize } from "./resize.js";
import { isList, isRecord, same, valueAt, type Path } from "./schema.js";

/** A value as it was, and as each of two edits left it. Where they cannot both stand, the `lead` does. */
export interface Versions<Value> {
  readonly base: Value;
  readonly lead: Value;
  readonly other: Value;
}

export const mapVersions = <From, To>(
  { base, lead, other }: Versions<From>,
  map: (value: From) => To,
): Versions<To> => ({
  base: map(base),
  lead: map(lead),
  other: map(other),
});

/** For a value that cannot be split. */
export const pick = <Value>({ base, lead, other }: Versions<Value>): Value => (same(lead, base) ? other : lead);

export const bothChanged = ({ base, lead, other }: Versions<unknown>): boolean =>
  !same(lead, base) && !same(other, base) && !same(lead, other);

const pickSize = (sizes: Versions<Size>): Size => ({
  width: pick(mapVersions(sizes, ({ width }) => width)),
  height: pick(mapVersions(sizes, ({ height }) => height)),
});

const isRows = (value: unknown): value is string | Rows => [value].flat().every((row) => typeof row === "string");

const holdsRows = ([field, , part]: Path, { base, lead, other }: Versions<unknown>): boolean =>
  [base, lead, other].every(field === "gravity" ? isList : isRows) &&
  (field === "board" || field === "gravity" || (field === "layers" && part === "rows"));

class Merger {
  readonly clashes: Path[] = [];

  merge(path: Path, versions: Versions<unknown>): unknown {
    if (!bothChanged(versions)) return pick(versions);
    if (holdsRows(path, versions)) return this.mergeRows(path, versions as Versions<Rows>);
    const { lead, other } = versions;
    if (isRecord(lead) && isRecord(other)) return this.mergeRecords(path, versions, Object.keys({ ...lead, ...other }));
    // A list that is left empty may be left out.
    const lists = mapVersions(versions, (value): unknown => value ?? []);
    if (Object.values(lists).every(isList)) return this.mergeLists(path, lists as Versions<unknown[]>);
    this.clashes.push(path);
    return lead;
  }

  private mergeRecords(path: Path, versions: Versions<unknown>, keys: readonly string[]): unknown {
    const fieldOf = (key: string): Versions<unknown> => mapVersions(versions, (record) => valueAt(record, [key]));
    const fields = keys.map((key) => [key, this.merge([...path, key], fieldOf(key))] as const);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }

  private mergeRows(path: Path, versions: Versions<Rows>): Rows {
    const size = pickSize(mapVersions(versions, measure));
    const readers = mapVersions(versions, (rows) => reader(rows));
    const charsAt = (at: Cell): Versions<string> => mapVersions(readers, (charAt) => charAt(at));
    if (rectangle(size.width, size.height).map(charsAt).some(bothChanged)) this.clashes.push(path);
    return drawRows(size, (at) => pick(charsAt(at)));
  }

  private mergeLists(path: Path, { base, lead, other }: Versions<readonly unknown[]>): unknown[] {
    const [inLead, inOther] = [align(base, lead), align(base, other)];
    const staying = inOther.filter((source) => source !== undefined);
    const hasOwnOrder = staying.some((source, at) => source < (staying[at - 1] ?? 0));
    const sources = new Set(
      (hasOwnOrder ? [...inOther, ...inLead] : [...inLead, ...inOther]).flatMap((at) => at ?? []),
    );
    const items: unknown[] = [...sources]
      .map((at) =>
        this.merge([...path, at], {
          base: base[at],
          lead: lead[inLead.indexOf(at)],
          other: other[inOther.indexOf(at)],
        }),
      )
      .filter((item) => item !== undefined);
    for (const [at, item] of lead.entries()) if (inLead[at] === undefined) items.splice(at, 0, item);
    const isAdded = (item: unknown, at: number): boolean =>
      inOther[at] === undefined && !items.some((known) => same(known, item));
    return [...items, ...other.filter(isAdded)];
  }
}

/** Gives all three one size, and their boards in letters if both edits have changed that, so that cells line up. */
function linedUp(versions: Versions<Level>): Versions<Level> {
  const size = pickSize(mapVersions(versions, sizeOf));
  const sized = mapVersions(versions, (level) =>
    same(sizeOf(level), size) ? level : resize(level, undefined, size).level,
  );
  const boards = mapVersions(sized, (level) => filled(level).board);
  const needsLetters = bothChanged(boards) && !(isSized(boards.lead) && isSized(boards.other));
  return needsLetters ? mapVersions(sized, (level) => ({ ...level, board: boardOf(level) })) : sized;
}

/** The level with both edits. `clashes` are the places where the other edit had to give way. */
export function mergeLevels(versions: Versions<Level>): { level: Level; clashes: Path[] } {
  const merger = new Merger();
  const level = merger.merge([], bothChanged(versions) ? linedUp(versions) : versions) as Level;
  return { level: tidy(level), clashes: merger.clashes };
}
