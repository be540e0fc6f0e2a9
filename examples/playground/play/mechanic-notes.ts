// What a player must be told of the example mechanics.
import type { FullLevel } from "tilefall";

interface Notes {
  readonly rules: string;
  /** It refuses to turn four tiles counterclockwise. */
  readonly turnsOneWay?: true;
}

const NOTES: Partial<Record<string, Notes>> = {
  cascade: {
    rules:
      "One move must set off as many waves as the goal says. A wave is each new match that the falling tiles make, and no new tiles come.",
  },
  chains: {
    rules:
      "Four of a color that touch are cleared. A tile pays 10 in the first wave of a chain, 40 in the second, and twice as much in each up to the sixth, with 10 more for each tile of its group past the fourth. Emptying the well adds 2,000.",
  },
  clockwise: { rules: "Four tiles turn only clockwise, and must then make a match.", turnsOneWay: true },
  hexic: {
    rules:
      "Pick three hexes that meet at a point, and each moves on to the next that you picked. Three of a color that meet at a point match, and five make a bomb.",
  },
  marbles: {
    rules:
      "Pick a marble, and then an empty cell that it can roll to. Four of a color in a line are cleared, diagonals too. Any other move brings three more marbles, until the board is full.",
  },
  powerUps: { rules: "A marked tile clears with its group, and then has an effect of its own." },
  timed: { rules: "The game ends after one minute, and is won if the score has reached the target by then." },
};

export const notesOf = ({ mechanics }: FullLevel): Notes[] => mechanics.flatMap((name) => NOTES[name] ?? []);
