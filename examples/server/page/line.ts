import { BEAT, SOCKET_PATH, type Hello } from "../protocol.js";

/** A cut line often closes nothing. This leaves most of a real-time player's 10 seconds of grace for connecting again. */
const SILENCE_MS = 3000;
const MAX_BACKOFF_MS = 1000;

interface Listener {
  readonly onOpen: () => void;
  readonly onBeat: () => void;
  readonly onMessage: (text: string) => void;
  /** `code` is the server's, if it closed the connection. Another is tried unless the line is closed. */
  readonly onLost: (code?: number) => void;
}

/** A connection to a seat, which is made again whenever it is lost. */
export class Line {
  private socket?: WebSocket;
  private timer?: number;
  /** How many connections have been lost since the last beat. */
  private losses = 0;
  private isClosed = false;

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  /** With no connection, the message is dropped. The guest sends again what matters. */
  send(message: unknown): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private connect(): void {
    if (this.isClosed) return;
    const socket = (this.socket = new WebSocket(location.origin.replace("http", "ws") + SOCKET_PATH));
    this.expectBeat();
    socket.onopen = () => {
      this.send(this.hello);
      this.listener.onOpen();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      data === BEAT ? this.answerBeat() : this.listener.onMessage(data);
    socket.onclose = ({ code }) => this.lose(code);
  }

  private answerBeat(): void {
    this.socket?.send(BEAT);
    this.losses = 0;
    this.expectBeat();
    this.listener.onBeat();
  }

  private expectBeat(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.lose(), SILENCE_MS);
  }

  private lose(code?: number): void {
    this.hangUp();
    const backoff = Math.min(100 * 2 ** this.losses++, MAX_BACKOFF_MS);
    this.timer = window.setTimeout(() => (this.losses > 1 ? this.connectIfUp() : this.connect()), backoff);
    this.listener.onLost(code);
  }

  /** Browsers hold back a new socket for longer after each that fails, so a server that is down is asked over HTTP. */
  private connectIfUp(): void {
    fetch("/health", { signal: AbortSignal.timeout(SILENCE_MS) }).then(
      ({ ok }) => (ok ? this.connect() : this.lose()),
      () => this.lose(),
    );
  }

  /** On a cut line, the socket's own close event would be long in coming. */
  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onclose = null;
    this.socket?.close();
  }
}
