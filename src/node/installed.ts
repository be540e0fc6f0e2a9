// The installed package. It is looked up by name, which works even after a bundler has moved this code.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const MANIFEST = "tilefall/package.json";

export function builtFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(MANIFEST)), "dist", name);
}

export function release(): string {
  return (createRequire(import.meta.url)(MANIFEST) as { version: string }).version;
}
