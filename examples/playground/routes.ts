// Addresses live in the fragment, so that the site needs no server of its own.
import type { Entry } from "./catalog.js";

/** What fills the page. `close` stops whatever would outlive it. */
export interface Screen {
  readonly title: string;
  readonly content: readonly Node[];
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

/** Puts a value in the address without leaving the screen, so that a reload finds it. */
export function keepInAddress(key: string, value: string): void {
  const { query } = currentRoute();
  query.set(key, value);
  // A last "&" protects a value that itself ends in punctuation.
  const fields = withoutPunctuation(query.toString()) === query.toString() ? query.toString() : `${query.toString()}&`;
  history.replaceState(history.state, "", `${withoutPunctuation(location.hash).replace(/\?.*/s, "")}?${fields}`);
}

/** Goes to a screen whose way back is to this very one, with its game as it stands. */
export function visit(address: string): void {
  location.hash = address;
  history.replaceState("visit", "");
}

export const wayBack = (): string | (() => void) => (history.state === "visit" ? () => history.back() : routes.home);
