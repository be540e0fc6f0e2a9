import { createGame, type Level } from "tilefall";
import { duelMove, type BotName } from "tilefall/bots";
import { createDuel, type DuelReplay, type Player, type VisibleDuelState } from "tilefall/duel";

type Ask = (path: string, body?: object) => Promise<unknown>;

interface Seat {
  readonly id: string;
  readonly player: Player;
  readonly token: string;
  readonly level: Level;
  readonly state: VisibleDuelState;
}

/** Stands in for two players. Each knows only what the server has sent. */
export async function playOnServer(ask: Ask, bots: readonly [BotName, BotName]): Promise<DuelReplay> {
  const host = (await ask("/duels", {})) as Seat;
  const guest = (await ask(`/duels/${host.id}/join`, {})) as Seat;
  const duel = createDuel(createGame(host.level), { boards: "own" });
  let { state } = guest;
  // A refusal has no state, and ends this with an error.
  while (state.status === "playing") {
    for (const { id, player, token } of [host, guest]) {
      const move = duelMove(duel, state, player, { bot: bots[player], seed: player });
      if (move) ({ state } = (await ask(`/duels/${id}/moves`, { token, move })) as Pick<Seat, "state">);
    }
  }
  return ((await ask(`/duels/${host.id}`)) as { replay: DuelReplay }).replay;
}
