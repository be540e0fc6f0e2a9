export interface Entry {
  readonly name: string;
  readonly score: number;
}

const SIZE = 100;

/** The best hundred, each name once with its best score. Of equal scores, the earlier stays ahead. */
export function withEntry(leaders: readonly Entry[], entry: Entry): readonly Entry[] {
  if (leaders.some(({ name, score }) => name === entry.name && score >= entry.score)) return leaders;
  const others = leaders.filter(({ name }) => name !== entry.name);
  return [...others, entry].sort((a, b) => b.score - a.score).slice(0, SIZE);
}

/** What draws nothing, such as a zero-width space or a Hangul filler. Unicode's class lacks the empty Braille cell. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;
/** The invisible characters that shape what they follow: an emoji's selectors, joiners and tags, and a script's joiners. */
const SHAPING =
  /(?<=\p{Emoji})[\ufe0e\ufe0f]|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]+\u{e007f}|(?<=[\p{sc=Arabic}\p{M}])[\u200c\u200d](?=\p{L})/gu;

/** A name as it is listed: 1 to 24 characters, none of which is hidden, steers a terminal or reorders the text. */
export function readName(value: unknown): string | undefined {
  const name = typeof value === "string" ? value.trim().normalize() : "";
  if (!/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]{1,24}$/u.test(name)) return undefined;
  const drawn = name.replace(SHAPING, "");
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(drawn) && !INVISIBLE.test(drawn) ? name : undefined;
}
