// A level's file, laid out as a person would.
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isList, isRecord } from "../../core/json.js";
import type { Level } from "../../index.js";

const LINE_WIDTH = 120;
const SCHEMA = "node_modules/tilefall/level.schema.json";

/** The lists that are pictures, and so keep a row to a line. */
const PICTURES = ["board", "rows", "gravity"];

/** `label` is what stands before the value on its line. */
function linesOf(value: unknown, label: string, indent: string, field = ""): string[] {
  if (!isList(value) && !isRecord(value)) return [indent + label + JSON.stringify(value)];
  const members = Object.entries(value).map(([key, member]) =>
    isList(value)
      ? linesOf(member, "", `${indent}  `)
      : linesOf(member, `${JSON.stringify(key)}: `, `${indent}  `, key),
  );
  const [open, close] = isList(value) ? ["[", "]"] : ["{", "}"];
  const inside = members.map(([first = ""]) => first.trimStart()).join(", ");
  const padding = isList(value) || inside === "" ? "" : " ";
  const line = indent + label + open + padding + inside + padding + close;
  const isShort = line.length < LINE_WIDTH && members.every(({ length }) => length === 1);
  if (isShort && !PICTURES.includes(field)) return [line];
  const last = members.length - 1;
  const body = members.flatMap((lines, place) =>
    lines.map((text, row) => (place < last && row === lines.length - 1 ? `${text},` : text)),
  );
  return [indent + label + open, ...body, indent + close];
}

/** The way from a folder to the schema of the project that it is in. Any other would hold only on this machine. */
function schemaFrom(folder: string): string | undefined {
  for (let project = resolve(folder); ; project = dirname(project)) {
    const schema = join(project, SCHEMA);
    if (existsSync(schema))
      return relative(folder, schema)
        .replaceAll(sep, "/")
        .replace(/^node_modules/, "./$&");
    if (project === dirname(project)) return undefined;
  }
}

/** `folder` is where the file is to be. */
export function levelLines(level: Level, folder: string): string[] {
  const $schema = schemaFrom(folder);
  return linesOf({ ...($schema !== undefined && { $schema }), ...level }, "", "");
}
