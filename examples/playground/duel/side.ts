import type { Game, Move } from "tilefall";
import { createController, type Controller, type ControllerFrame } from "tilefall/controller";
import { clearingMarks } from "../board/clearing.js";
import { fieldOf } from "../board/field.js";
import { selectionMarks } from "../board/marks.js";
import { motion } from "../board/motion.js";
import { BoardView } from "../board/view.js";
import { landingMarks } from "../board/well.js";
import type { Match } from "./match.js";

/** One board of a duel on the screen. */
export class Side {
  readonly view = new BoardView();
  readonly controller: Controller;
  private readonly game: Game;

  constructor(match: Match, seat: 0 | 1) {
    const { game } = match.duel;
    // To the controller it is an ordinary game, whose moves happen to pass through the duel.
    const seated = { ...game, play: (_: unknown, move: Move) => match.play(seat, move) };
    this.game = game;
    this.controller = createController(seated, match.gameAt(seat), { tileSize: 1, ...motion(game.level) });
    this.view.setField(fieldOf(game.level, this.controller.state.board));
  }

  draw(ms: number, showsLanding: boolean): ControllerFrame {
    const frame = this.controller.advance(ms);
    const { state } = this.controller;
    const isCurrent = showsLanding && state.piece && frame.tally.movesPlayed === state.movesPlayed;
    this.view.draw(frame, {
      ...selectionMarks(frame),
      ...(isCurrent && landingMarks(this.game, state)),
      ...clearingMarks(this.game.level, frame, state),
    });
    this.view.canvas.ariaBusy = String(frame.busy);
    return frame;
  }
}
