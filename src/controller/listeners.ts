import { checkFunction } from "../core/errors.js";

/** A set of subscribers. Each hears all news in order, even if a listener causes more news while it is being called. */
export class Listeners<News> {
  private readonly listeners = new Set<(news: News) => void>();
  private readonly untold: News[] = [];

  /** Returns a function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void {
    checkFunction("listener", listener);
    // Wrapped, so that a listener that was subscribed twice can be unsubscribed once.
    const entry = (news: News): void => listener(news);
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  }

  tell(news: News): void {
    const { listeners, untold } = this;
    if (untold.push(news) > 1) return;
    try {
      for (const next of untold) {
        for (const listener of Array.from(listeners)) if (listeners.has(listener)) listener(next);
      }
    } finally {
      untold.length = 0;
    }
  }
}
