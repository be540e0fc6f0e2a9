// Addresses live in the fragment, so that the site needs no server of its own.
import type { Entry } from "./catalog.js";

/** What fills the page. `close` stops whatever would outlive it. */
export interface Screen {
  readonly title: string;
  readonly content: readonly Node[];
  /** How far down it opens. */
  readonly scroll?: number;
  readonly close?: () => void;
}

export const routes = {
  home: "#",
  editor: "#edit",
  /** The editor, with its script in sight. */
  script: "#edit/script",
  recorder: "#record",
  draft: "#try",
  open: ({ id, staged }: Entry): string => `#${staged ? "stages" : "play"}/${id}`,
  stage: ({ id }: Entry, stage: number): string => `#play/${id}?stage=${stage}`,
  duel: (id: string): string => `#duel/${id}`,
  /** Watches the game or the duel of a replay link. */
  replay: (link: string): string => `#replay/${link}`,
  /** Plays on from the end of a replay link. */
  game: (link: string): string => `#game/${link}`,
};

/** A link that is copied out of a sentence often ends in its punctuation, which no address of this site does. */
const withoutPunctuation = (hash: string): string => hash.replace(/(?:[.,;:!?)\]']|%22|%3E){1,8}$/, "");

export function currentRoute(): { name: string; argument: string; query: URLSearchParams } {
  const [, name = "", argument = "", query = ""] =
    /^#\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(withoutPunctuation(location.hash)) ?? [];
  return { name, argument, query: new URLSearchParams(query) };
}

/** The present address with some fields set. One that is `undefined` is taken out. */
export function addressWith(fields: Readonly<Record<string, string | undefined>>): string {
  const { query } = currentRoute();
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) query.delete(key);
    else query.set(key, value);
  }
  const [path, text] = [withoutPunctuation(location.hash).replace(/\?.*/s, ""), query.toString()];
  // A last "&" protects a value that itself ends in punctuation.
  return text ? `${path}?${text}${withoutPunctuation(text) === text ? "" : "&"}` : path;
}
