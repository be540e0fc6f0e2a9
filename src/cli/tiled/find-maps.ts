// From what was typed to the maps that it stands for.
import { parse, resolve } from "node:path";
import { extensionOf, findFiles, statsAt } from "../files/find-files.js";
import { readJson } from "../files/read-json.js";
import { counted, tell } from "../output.js";
import { typeOf } from "./document.js";

/** A map in XML is found too, so that it is refused and not missed. */
const ENDINGS = [".tmj", ".tmx", ".json"];

const withoutEnding = (file: string): string => resolve(parse(file).dir, parse(file).name);

/** A file that cannot be read counts as a map, so that `readMap` says what is wrong with it. */
function mayBeMap(file: string): boolean {
  if ([".tmj", ".tmx"].includes(extensionOf(file)) || !statsAt(file)?.isFile()) return true;
  try {
    return extensionOf(file) === ".json" && typeOf(readJson(file).value) === "map";
  } catch {
    return true;
  }
}

/**
 * The maps, in order and each once. It skips the tilesets, pictures and levels that lie beside them, and a map in XML
 * that has an export in JSON.
 */
export function findMaps(sources: readonly string[]): string[] {
  const found = sources.flatMap((source) => findFiles(source, ENDINGS));
  const files = [...new Map(found.map((file) => [resolve(file), file])).values()];
  if (files.length === 1) return files;
  const candidates = files.filter(mayBeMap);
  const exported = new Set(candidates.filter((file) => extensionOf(file) !== ".tmx").map(withoutEnding));
  const maps = candidates.filter((file) => extensionOf(file) !== ".tmx" || !exported.has(withoutEnding(file)));
  if (maps.length === 0) return files;
  const others = files.filter((file) => !maps.includes(file));
  if (others.length > 0) {
    const names = others.slice(0, 3).join(", ") + (others.length > 3 ? ", …" : "");
    tell([`passed over ${counted(others.length, "file")} with no map in JSON: ${names}`]);
  }
  return maps;
}
