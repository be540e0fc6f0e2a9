import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadMechanics } from "./load-mechanics.js";

/**
 * Tells apart two versions of a module of mechanics. The file's text covers the constants that its functions use, and
 * the loaded mechanics cover what the file only re-exports.
 */
export async function hashOfModule(file: string): Promise<string> {
  // Git may check the same file out with either line ending.
  const plain = (code: string): string => code.replaceAll("\r\n", "\n");
  const withCode = (_: string, value: unknown): unknown => (typeof value === "function" ? plain(String(value)) : value);
  const mechanics = JSON.stringify(await loadMechanics(file), withCode);
  return createHash("sha256")
    .update(plain(readFileSync(file, "utf8")))
    .update(mechanics)
    .digest("hex");
}
