import type { DuelReplay } from "tilefall/duel";
import { decodeReplay, type Replay } from "tilefall/replay";
import { draftSetup, entrySetup, linkSetup } from "./play/setup.js";
import { currentRoute, routes, type Screen } from "./routes.js";
import { duelReplayScreen } from "./screens/duel-replay.js";
import { duelScreen } from "./screens/duel.js";
import { editorScreen } from "./screens/editor.js";
import { homeScreen } from "./screens/home.js";
import { playScreen } from "./screens/play.js";
import { recorderScreen } from "./screens/recorder.js";
import { replayScreen } from "./screens/replay.js";
import { stagesScreen } from "./screens/stages.js";
import { bar } from "./ui/bar.js";
import { h, messageOf } from "./ui/dom.js";
import { ignoreDoubleTaps } from "./ui/double-tap.js";
import { clearRemark } from "./ui/notices.js";

function openScreen(): Screen {
  const { name, argument, query } = currentRoute();
  switch (name) {
    case "":
      return homeScreen();
    case "stages":
      return stagesScreen(argument);
    case "play":
      return playScreen(entrySetup(argument, query));
    case "duel":
      return duelScreen(argument, query);
    case "try":
      return playScreen(draftSetup(query));
    case "game":
    case "replay": {
      const replay = decodeReplay<Replay | DuelReplay>(argument);
      if ("boards" in replay) return duelReplayScreen(replay);
      return (name === "game" ? playScreen : replayScreen)(linkSetup(replay));
    }
    case "edit":
      return editorScreen(argument);
    case "record":
      return recorderScreen();
    default:
      throw new Error(`There is no page called "${name}".`);
  }
}

function failureScreen(error: unknown): Screen {
  const title = "This link does not open";
  return { title, content: [bar(title, routes.home), h("p", { className: "panel", role: "alert" }, messageOf(error))] };
}

let screen: Screen | undefined;

function show(): void {
  screen?.close?.();
  clearRemark();
  try {
    screen = openScreen();
  } catch (error) {
    screen = failureScreen(error);
  }
  document.title = `${screen.title} · tilefall`;
  document.querySelector("main")?.replaceChildren(...screen.content);
  scrollTo(0, screen.scroll ?? 0);
  const start = document.querySelector<HTMLElement>("[autofocus]") ?? document.querySelector("h1");
  start?.focus({ preventScroll: true });
}

// The browser would scroll the screen that is being left.
history.scrollRestoration = "manual";
ignoreDoubleTaps();
addEventListener("hashchange", show);
show();
