// What the tab's present history entry holds, which a reload, Back or Forward finds again.
import { routes } from "./routes.js";
import { sessionSlot, type Slot } from "./storage.js";

/** Holds what the entry has refused. Safari throws after 100 changes in 30 seconds. */
const overflow = (): Slot<unknown> => sessionSlot(`entry:${location.hash}`);

export const keptInEntry = (): unknown => overflow().load() ?? history.state ?? undefined;

/** Changes what the entry holds, and its address, without leaving the screen. The address may have to stay as it is. */
export function keepInEntry(value: unknown, address = location.hash): void {
  const spare = overflow();
  try {
    history.replaceState(value, "", address);
    spare.save(undefined);
  } catch {
    spare.save(value);
  }
}

/** Goes to a screen whose way back is to this very one, with its game as it stands. */
export function visit(address: string): void {
  location.hash = address;
  keepInEntry("visit");
}

export const wayBack = (): string | (() => void) => (keptInEntry() === "visit" ? () => history.back() : routes.home);
