// package.json allows any version of an optional peer, or npm would refuse to install tilefall beside an old one that
// the project uses for something else. So the version is checked by the entry point that needs it.
import { TilefallError } from "./errors.js";

/** The oldest version of each optional peer that tilefall works with. */
export const OLDEST_PEERS = { bullmq: "5.0.0", "fast-check": "3.20.0", ioredis: "5.3.2" } as const;

const numbersOf = (version: string): number[] => version.split(".", 3).map((part) => parseInt(part, 10));

/** Throws `missing-package` if `installed` is too old a version of the peer. */
export function checkPeerVersion(name: keyof typeof OLDEST_PEERS, installed: string): void {
  const oldest = OLDEST_PEERS[name];
  const found = numbersOf(installed);
  const difference = numbersOf(oldest)
    .map((least, place) => (found[place] ?? 0) - least)
    .find((lead) => lead !== 0);
  if (difference === undefined || difference > 0) return;
  const problem = `this needs ${name} ${oldest} or later, but ${installed} is installed`;
  throw new TilefallError("missing-package", `${problem}. Run "npm install ${name}@latest"`);
}
