// What the maps and the tilesets of Tiled have in common as files.
import { isRecord } from "../../core/json.js";
import { anything, fields, problemsOf, type Fields, type Schema } from "../../core/schema.js";
import { Failure } from "../failure.js";
import { extensionOf } from "../files/find-files.js";
import { parseMended } from "../files/read-json.js";
import { readText } from "../files/read-text.js";

/** Tiled writes many more fields than a level needs, and each release adds some. */
export const having = (required: Fields, optional?: Fields): Schema => ({
  ...fields(required, optional),
  additionalProperties: anything,
});

export const pixels = (least = -1e9): Schema => ({ type: ["number"], minimum: least, maximum: 1e9 });

/** Fails unless a part of a file has the fields that Tiled writes. */
export function checkShape(schema: Schema, value: unknown, where: string): void {
  const [problem] = problemsOf(schema, value, "it");
  if (problem) throw new Failure(`${where}: ${problem.message}`);
}

const INSTEAD_OF_XML = {
  map: 'choose File > Save As, with the type "JSON map files (*.tmj)"',
  tileset:
    'open it and choose File > Save As, with the type "JSON tileset files (*.tsj)". Then save the map, or embed the tileset in it',
};

export function readDocument(path: string, what: "map" | "tileset"): unknown {
  const inXml = new Failure(`${path}: this ${what} is XML, and only JSON is read. In Tiled, ${INSTEAD_OF_XML[what]}`);
  // The name is tested before the file is read: if the tileset is missing, fetching it as XML would not help.
  if (what === "tileset" && extensionOf(path) === ".tsx") throw inXml;
  const text = readText(path);
  if (text.trimStart().startsWith("<")) throw inXml;
  return parseMended(text, path).value;
}

/** Files from before Tiled 1.0 do not say what they are. */
export function typeOf(document: unknown): unknown {
  if (!isRecord(document)) return undefined;
  if ("type" in document) return document.type;
  if ("tilesets" in document) return "map";
  return "tilewidth" in document || "tiles" in document ? "tileset" : undefined;
}
