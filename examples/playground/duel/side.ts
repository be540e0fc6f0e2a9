import type { Game } from "tilefall";
import type { Controller, ControllerFrame } from "tilefall/controller";
import { clearingMarks } from "../board/clearing.js";
import { fieldOf } from "../board/field.js";
import { selectionMarks } from "../board/marks.js";
import { BoardView } from "../board/view.js";
import { landingMarks } from "../board/well.js";

/** One board of a duel on the screen. */
export class Side {
  readonly view = new BoardView();
  /** The last that was drawn. */
  frame: ControllerFrame | undefined;

  constructor(
    private readonly game: Game,
    public controller: Controller,
  ) {
    this.view.setField(fieldOf(game.level, controller.state.board, controller.layout.tray), game.level.scenes);
  }

  /** Draws a frame of its controller's, unless that is on the screen already. */
  draw(frame: ControllerFrame, showsLanding: boolean): ControllerFrame {
    if (frame === this.frame) return frame;
    this.frame = frame;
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
