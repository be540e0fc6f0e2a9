import { checkFunction } from "../timeline/options.js";

/** Those who have subscribed. Each hears all news in order, even if one of them makes more while it is being told. */
export class Listeners<News> {
  private readonly listeners = new Set<(news: News) => void>();
  private readonly untold: News[] = [];

  /** Returns a function that ends it. */
  subscribe(listener: (news: News) => void): () => void {
    checkFunction("listener", listener);
    // A function of its own, so that one listener can be subscribed twice and ended once.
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
