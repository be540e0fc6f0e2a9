/** Adds a listener, until `signal` aborts. None is passive, since most prevent what the browser would do. */
export function listen<Type extends keyof EventMap>(
  target: EventTarget,
  type: Type,
  signal: AbortSignal,
  listener: (event: EventMap[Type]) => void,
): void {
  target.addEventListener(type, listener as EventListener, { signal, passive: false });
}

type EventMap = WindowEventMap & DocumentEventMap;

export const onAbort = (signal: AbortSignal, undo: () => void): void => signal.addEventListener("abort", undo);
