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

/** A name as it is listed: 1 to 24 characters, none of which can steer a terminal or reorder the text around it. */
export function readName(value: unknown): string | undefined {
  const name = typeof value === "string" ? value.trim().normalize() : "";
  return /^[^\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]{1,24}$/u.test(name) ? name : undefined;
}
