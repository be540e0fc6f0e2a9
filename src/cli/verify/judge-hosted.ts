// Loaded only for a hosted replay, since it brings the cipher.
import { isRecord } from "../../core/json.js";
import { isSeed } from "../../core/rng.js";
import { asHosted } from "../../host/as-hosted.js";
import { commitmentTo } from "../../host/cipher.js";
import { wasHosted } from "../../replay/hosted.js";
import { refuse, type ReplayJudge, type Judgment, type Terms } from "./judgment.js";

/** Checks a replay's secret against the commitment, and has `judge` play the replay with a hosted game's generator. */
export function judgeHosted(judge: ReplayJudge, value: unknown, terms: Terms): Judgment {
  // The value is no replay, and `judge` says why.
  if (!isRecord(value) || !isSeed(value.seed)) return judge(value, terms);
  if (!wasHosted(value)) return refuse("wrong-level", "it was not hosted, so it has no commitment");
  // Otherwise a player who was given a seed could choose between two deals, by saying that the game was hosted.
  if (terms.seed !== undefined && terms.commitment === undefined) {
    return refuse("wrong-level", "it was hosted. Accept that with --commitment, in place of --seed");
  }
  const commitment = commitmentTo(String(value.seed));
  if (commitment !== (terms.commitment ?? commitment)) {
    return refuse("wrong-seed", `its secret is that of another commitment, ${commitment}`);
  }
  const judgment = judge(value, { ...terms, asHosted });
  if (!judgment.ok) return judgment;
  return {
    ok: true,
    summary: `${judgment.summary} It was hosted, with the commitment ${commitment}.`,
    fields: { ...judgment.fields, hosted: true, commitment },
  };
}
