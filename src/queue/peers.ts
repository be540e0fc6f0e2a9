import { createRequire } from "node:module";
import type * as bullmq from "bullmq";
import type { Redis } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { checkPeerVersion } from "../core/peer-version.js";

export interface Peers {
  readonly Queue: typeof bullmq.Queue;
  readonly Worker: typeof bullmq.Worker;
  readonly Redis: typeof Redis;
}

/** Imported only when a queue is used, so that nobody else has to install them. */
export async function loadPeers(): Promise<Peers> {
  checkInstalled("ioredis");
  checkInstalled("bullmq");
  try {
    const [{ Queue, Worker }, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]);
    return { Queue, Worker, Redis };
  } catch (cause) {
    if (!/MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    const advice = 'a queue needs two packages that are not installed with tilefall. Run "npm install bullmq ioredis"';
    throw new TilefallError("missing-package", advice, { cause });
  }
}

function checkInstalled(name: "bullmq" | "ioredis"): void {
  let version: string;
  try {
    ({ version } = createRequire(import.meta.url)(`${name}/package.json`) as { version: string });
  } catch {
    // Either the package is missing, which the import reports, or it hides its manifest, which only new releases do.
    return;
  }
  checkPeerVersion(name, version);
}
