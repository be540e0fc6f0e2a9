import type { GameEvent } from "tilefall";
import { slot } from "../storage.js";
import { button } from "../ui/buttons.js";

const setting = slot("sound", "sound setting", false, (saved) => saved === true);
let audio: AudioContext | undefined;
let lastNote = "";

function chime(semitones: number, seconds: number, delay = 0, type: OscillatorType = "triangle"): void {
  audio ??= new AudioContext();
  const start = audio.currentTime + delay;
  // A wave may hold dozens of like events, which would add up to a click.
  const note = `${semitones} ${start.toFixed(1)}`;
  if (note === lastNote) return;
  lastNote = note;
  const oscillator = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (semitones / 12) });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.1, start).exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Sound is off until the player asks for it. */
export function createSound(): { element: HTMLElement; cue: (event: GameEvent) => void } {
  let on = setting.load();
  const element = button("sound", "Sound", toggle, "round");
  element.ariaPressed = String(on);

  function toggle(): void {
    setting.save((on = !on));
    element.ariaPressed = String(on);
    if (on) chime(3, 0.25);
  }

  function cue(event: GameEvent): void {
    if (!on) return;
    if (event.type === "matched") chime(1 + 2 * Math.min(event.wave, 10), 0.25);
    if (event.type === "triggered") chime(-24, 0.35, 0, "sawtooth");
    if (event.type === "moved" && event.wave === 0) chime(event.cause === "revert" ? -19 : -9, 0.08);
    if (event.type === "spawned" && event.cause === "place") chime(-14, 0.1);
    if (event.type === "spawned" && event.cause === "shoot") chime(10, 0.12, 0, "sine");
    if (event.type === "removed" && event.cause === "drop") chime(-4, 0.45, 0.1, "sine");
    if (event.type === "star") chime(19 + 2 * event.stars, 0.5, 0, "sine");
    if (event.type === "shuffled" || event.type === "scene") chime(-5, 0.6, 0, "sine");
    if (event.type !== "ended") return;
    const tune = event.status === "lost" ? [-2, -6, -9] : [3, 7, 10, 15];
    tune.forEach((note, index) => chime(note, 0.4, index * 0.13));
  }

  return { element, cue };
}
