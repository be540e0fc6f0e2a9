// What the page and the server say to each other, besides the messages of the guest and the host.

export const SOCKET_PATH = "/play";

/** The first message of each connection. */
export interface Hello {
  readonly room: string;
  /** The secret that holds a seat. The page makes it up, so a seat is not lost with the answer that gave it. */
  readonly token: string;
  /** New with each load of the page. It tells a second tab from a page that is only connecting again. */
  readonly pageId: string;
}

/** A page cannot see WebSocket's own pings. So the server sends this once a second, and the page sends it back. */
export const BEAT = "";

/** The codes that close a connection for good. After any other, the page connects again. */
export const REFUSED = { badMessage: 4000, noRoom: 4001, full: 4002, replaced: 4003 } as const;
