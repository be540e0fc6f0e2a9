// Drag a row or a column to match, with Phaser. To copy it: npm install tilefall phaser
import Phaser from "phaser";
import { createGame } from "tilefall";
import { cellAt, type Drag, dragSprites, endDrag, moveDrag, startDrag } from "tilefall/gestures";
import { buildTimeline, type Burst, type Cue, sample, type Sprite } from "tilefall/timeline";

const TILE = 128;
const speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
const game = createGame({ preset: "dragMatch", moves: 15, target: 9000 });
const first = game.start(new URLSearchParams(location.search).get("seed") ?? Date.now());

// One shape for each color, so that the game can be played without telling colors apart.
const SHAPES: [color: string, outline: string][] = [
  ["#ff5d7a", "M64 98C20 68 30 32 50 32Q60 32 64 43Q68 32 78 32C98 32 108 68 64 98Z"],
  ["#ff9f43", "M64 29L99 91H29Z"],
  ["#f5d742", "M64 26L75 50L100 53L82 71L87 96L64 84L41 96L46 71L28 53L53 50Z"],
  ["#45d486", "M53 29H75V51H97V73H75V95H53V73H31V51H53Z"],
  ["#45b4ff", "M64 25C80 47 91 58 91 72A27 27 0 0 1 37 72C37 58 48 47 64 25Z"],
  ["#b98aff", "M64 26L97 62L64 98L31 62Z"],
];

function paint(pen: CanvasRenderingContext2D, color: string, outline: string): void {
  const fill = (style: string, top: number, height: number): void => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.roundRect(6, top, TILE - 12, height, 26);
    pen.fill();
  };
  fill(color, 6, TILE - 12);
  fill("#0005", 6, TILE - 12);
  fill(color, 6, TILE - 20);
  Object.assign(pen, { fillStyle: "#fffc", strokeStyle: "#0003", lineWidth: 5, lineJoin: "round" });
  pen.stroke(new Path2D(outline));
  pen.fill(new Path2D(outline));
}

function show(id: string, text: string | number | null): void {
  document.getElementById(id)?.replaceChildren(String(text));
}

class Play extends Phaser.Scene {
  private state = first;
  private timeline = buildTimeline(first.board, []);
  private cues: Cue[] = [];
  private elapsed = 0;
  private drag: Drag | undefined;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly labels: Phaser.GameObjects.Text[] = [];

  create(): void {
    for (const [index, [color, outline]] of SHAPES.entries()) {
      const texture = this.textures.createCanvas(`tile${index}`, TILE, TILE);
      if (texture) paint(texture.context, color, outline);
      texture?.refresh();
    }
    this.input.on("pointerdown", ({ x, y }: Phaser.Input.Pointer) => {
      const at = cellAt(this.state.board, x, y, TILE);
      if (at && this.elapsed >= this.timeline.settled && this.state.status === "playing") this.drag = startDrag(at);
    });
    this.input.on("pointermove", ({ x, y, downX, downY }: Phaser.Input.Pointer) => {
      if (this.drag) this.drag = moveDrag(this.drag, x - downX, y - downY, TILE);
    });
    this.input.on("pointerup", () => this.release());
    this.input.on("pointerupoutside", () => this.release());
    document.getElementById("restart")?.addEventListener("click", () => this.begin(game.start(Date.now())));
    this.begin(first);
  }

  override update(): void {
    // The raw time, because the delta that Phaser passes in is smoothed and would slow the game on a slow device.
    this.elapsed += this.game.loop.rawDelta;
    for (const { event } of this.cues.filter(({ ms }) => ms <= this.elapsed)) {
      this.cues.shift();
      if (event.type === "movesLeft") show("moves", event.left);
      if (event.type === "scored") show("score", event.total);
      if (event.type === "ended") show("status", event.status === "won" ? "You win!" : "Out of moves. Try again?");
    }
    const { sprites, bursts } = sample(this.timeline, this.elapsed);
    this.draw(this.drag ? dragSprites(this.state.board, this.drag) : sprites, bursts);
  }

  private begin(state: typeof first): void {
    this.state = state;
    this.timeline = buildTimeline(state.board, []);
    this.cues = [];
    show("score", state.score);
    show("moves", state.movesLeft);
    show("status", `Drag a row or a column to line up three. Score ${game.level.target ?? 0} to win.`);
  }

  private release(): void {
    if (!this.drag) return;
    const { board } = this.state;
    const move = endDrag(this.drag);
    const turn = move && game.play(this.state, move);
    // The line glides on from where the pointer left it, and back again if it matches nothing.
    this.timeline = buildTimeline(board, turn?.events ?? [], { speed, startFrom: dragSprites(board, this.drag) });
    this.state = turn?.state ?? this.state;
    this.cues = [...this.timeline.cues];
    this.elapsed = 0;
    this.drag = undefined;
  }

  /** Sprites come from bottom to top, so a pool that is used in order needs no keys and no sorting. */
  private draw(sprites: Sprite[], bursts: Burst[]): void {
    for (const spare of [...this.images.slice(sprites.length), ...this.labels.slice(bursts.length)]) spare.setAlpha(0);
    for (const [index, { tile, x, y, scale, alpha }] of sprites.entries()) {
      const texture = `tile${tile.color ?? 0}`;
      const image = (this.images[index] ??= this.add.image(0, 0, texture));
      image.setTexture(texture).setScale(scale).setAlpha(alpha);
      image.setPosition((x + 0.5) * TILE, (y + 0.5) * TILE);
    }
    for (const [index, { text, x, y, scale, alpha }] of bursts.entries()) {
      const style = { font: "bold 96px sans-serif", stroke: "#071d28", strokeThickness: 10 };
      const label = (this.labels[index] ??= this.add.text(0, 0, text, style).setOrigin(0.5).setDepth(1));
      label.setText(text).setAlpha(alpha);
      label.setPosition((x + 0.5) * TILE, (y + 0.5) * TILE).setScale(scale / 2);
    }
  }
}

new Phaser.Game({
  scene: Play,
  backgroundColor: "#0b2f3d",
  scale: {
    parent: "board",
    mode: Phaser.Scale.FIT,
    width: first.board.width * TILE,
    height: first.board.height * TILE,
  },
  audio: { noAudio: true },
  banner: false,
});
