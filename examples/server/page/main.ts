import { button } from "../../playground/ui/buttons.js";
import { h, messageOf, setChildren } from "../../playground/ui/dom.js";
import { ignoreDoubleTaps } from "../../playground/ui/double-tap.js";
import { warn } from "../../playground/ui/notices.js";
import type { Kind } from "../games.js";
import { problem } from "./cards.js";
import { roomScreen } from "./room.js";

async function openRoom(kind: Kind): Promise<void> {
  try {
    const response = await fetch(`/rooms/${kind}`, { method: "POST", signal: AbortSignal.timeout(10_000) });
    const { room, message = "The server could not start a game." } = (await response.json()) as Record<string, string>;
    if (room) location.assign(`/?room=${room}`);
    else warn(message);
  } catch {
    warn("The server does not answer.");
  }
}

const menu = (): HTMLElement =>
  h(
    "header",
    "hero",
    h("h1", {}, "tilefall"),
    h("p", {}, "The server holds these games. At the end, this page checks that it dealt fairly."),
    button("play", "Play a level", () => void openRoom("level"), "primary"),
    button("link", "Start a duel", () => void openRoom("duel"), "primary"),
  );

function openScreen(): HTMLElement {
  // A link that is copied out of a sentence often ends in its punctuation.
  const room = new URLSearchParams(location.search).get("room")?.replace(/\W+$/, "");
  try {
    return room ? roomScreen(room) : menu();
  } catch (error) {
    return problem(`A game needs session storage, and HTTPS or loopback: ${messageOf(error)}`);
  }
}

ignoreDoubleTaps();
setChildren(document.querySelector("main") as HTMLElement, openScreen());
