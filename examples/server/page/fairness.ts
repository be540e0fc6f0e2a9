import { verifyHosted, type Guest } from "tilefall/host";
import { GAMES, type Kind } from "../games.js";

/** A value as text, without its generators, and whatever the order of its keys. */
const asShown = (value: unknown): string =>
  JSON.stringify(value, (key, each: unknown) => {
    if (key === "rng") return undefined;
    if (typeof each !== "object" || each === null) return each;
    return Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** Says whether a game that is over was dealt from the secret that the server committed to. */
export function tellFairness(kind: Kind, commitment: string, { replay, state }: Guest): string {
  const options = { requireEnded: true };
  const verdict =
    kind === "duel"
      ? verifyHosted(GAMES.duel, commitment, replay, options)
      : verifyHosted(GAMES.level, commitment, replay, options);
  if (!verdict.ok) return `Not verified: the server's replay fails with ${verdict.reason}.`;
  // A replay that verifies could still be that of some other game from the same secret. Laid over what was shown, its
  // state must change nothing.
  const replayed = "games" in verdict.state ? GAMES.duel.view(verdict.state) : verdict.state;
  const isSame = asShown({ ...state, ...replayed }) === asShown(state);
  return isSame
    ? "Verified: every tile came from the secret that the server committed to."
    : "Not verified: the server's replay is not the game that was shown.";
}
