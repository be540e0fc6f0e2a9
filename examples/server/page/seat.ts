// What a tab remembers of a room. sessionStorage outlasts a reload, but a second tab has its own and gets its own seat.

/** The value that was first offered under a name. */
function keepFirst(key: string, value: string): string {
  const first = sessionStorage.getItem(key) ?? value;
  sessionStorage.setItem(key, first);
  return first;
}

export const tokenFor = (room: string): string => keepFirst(`token:${room}`, crypto.randomUUID());

/** A commitment that the server could change at a reload would bind it to nothing. */
export const firstCommitment = (room: string, commitment: string): string =>
  keepFirst(`commitment:${room}`, commitment);
