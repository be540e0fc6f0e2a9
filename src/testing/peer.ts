import * as fc from "fast-check";
import { checkPeerVersion } from "../core/peer-version.js";

/** Throws `missing-package` if the project's fast-check is too old. */
export function checkFastCheck(): void {
  // Early releases of fast-check 1 do not tell their version.
  checkPeerVersion("fast-check", (fc as { __version?: string }).__version ?? "1.x");
}
