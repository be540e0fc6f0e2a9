import type { Level } from "../../index.js";
import { writeFile } from "./write-file.js";

export const formatLevel = (level: Level): string => JSON.stringify(level, null, 2);

export function writeLevel(path: string, level: Level): void {
  writeFile(path, `${formatLevel(level)}\n`);
}
