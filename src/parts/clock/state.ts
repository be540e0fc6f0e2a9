import type { ClockState } from "../../api/state.js";
import type { Live } from "../../kernel/live/live.js";

export function setClock({ saved }: Pick<Live, "saved">, change: Partial<ClockState>): void {
  saved.clock = { ...saved.clock!, ...change };
}
