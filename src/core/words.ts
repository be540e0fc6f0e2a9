/** A name as it is read out: "freeSwap" becomes "free swap". */
export const spacedOut = (name: string): string =>
  name.replace(/([a-z])([A-Z])/g, (_, before: string, capital: string) => `${before} ${capital.toLowerCase()}`);
