// Built-ins that are newer than ES2020, and that some game runtimes lack.

export function hasOwn(object: object, key: PropertyKey): boolean {
  return Object.prototype.hasOwnProperty.call(object, key);
}

export function lastOf<Item>(items: readonly Item[]): Item | undefined {
  return items[items.length - 1];
}
