import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Mechanic } from "../api/mechanic.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { isList } from "../core/json.js";
import { checkMechanics } from "../parts/mechanics/check.js";
import { messageOf } from "./outcome.js";

// Not `isRecord`, which refuses the namespace object of a module.
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isNamed = (value: unknown): boolean => isObject(value) && typeof value.name === "string";

/** A CommonJS module arrives as a default export, and one compiled from ESM as a default within that. */
function mechanicsIn(exported: unknown): readonly unknown[] {
  if (isList(exported)) return exported;
  if (!isObject(exported)) return [];
  if (isNamed(exported)) return [exported];
  if (exported.default !== undefined && exported.default !== exported) return mechanicsIn(exported.default);
  return [...new Set(Object.values(exported).flat().filter(isNamed))];
}

/** The absolute path of a module, which threads can use whatever the working directory has become. */
export function modulePath(path: string | URL): string {
  if (path instanceof URL ? path.protocol !== "file:" : typeof path !== "string") {
    badArgument("mechanics", "the path of a module", path);
  }
  return path instanceof URL || path.startsWith("file:") ? fileURLToPath(path) : resolve(path);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Imports a module, which runs its code, and returns its mechanics. They are its default export (one mechanic or a
 * list), or else all its named exports that are mechanics. A relative path starts from the working directory.
 *
 * @example
 * ```ts
 * const game = createGame(level, await loadMechanics("./power-ups.js"));
 * ```
 */
export async function loadMechanics(path: string | URL): Promise<readonly Mechanic[]> {
  const file = modulePath(path);
  if (!isFile(file)) throw new TilefallError("bad-argument", `${String(path)}: there is no such module of mechanics`);
  try {
    const mechanics = mechanicsIn(await import(pathToFileURL(file).href)) as readonly Mechanic[];
    checkMechanics(mechanics);
    if (mechanics.length > 0) return mechanics;
  } catch (cause) {
    const advice =
      /\.[cm]?ts$/.test(file) && !(cause instanceof TilefallError) ? ". Compile it to JavaScript first" : "";
    throw new TilefallError("bad-mechanic", `${String(path)} did not load: ${messageOf(cause)}${advice}`, { cause });
  }
  throw new TilefallError("bad-mechanic", `${String(path)} exports no mechanic. Export one, or a list, as its default`);
}
