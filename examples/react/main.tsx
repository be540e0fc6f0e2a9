// Any preset, drawn with React and SVG. To copy it, take ../shell too, and: npm install tilefall react react-dom
import { type ReactElement, StrictMode, type SVGProps, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import type { Cell } from "tilefall";
import type { ControllerFrame, Sprite } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { dartAt, signOf, spritesOf, startGame, withTray } from "../shell/shell.js";

const TILE = 40;
const { board, controller, showTally, fitBoard } = startGame({ preset: "collapse" });
const { layout } = controller;

// One mark for each color, so that the game can be played without telling colors apart.
const LOOKS: [color: string, mark: string][] = [
  ["#ff6b6b", "M-9-1A9 9 0 1 0 9-1A9 9 0 1 0-9-1Z"],
  ["#ffc93c", "M0-10L10 7H-10Z"],
  ["#4dabf7", "M-8-9H8V7H-8Z"],
  ["#51cf66", "M0-12L10-1L0 10L-10-1Z"],
  ["#b197fc", "M-3-11H3V-4H10V2H3V9H-3V2H-10V-4H-3Z"],
  ["#ff922b", "M0-12L3-5L11-4L5 1L7 9L0 5L-7 9L-5 1L-11-4L-3-5Z"],
  ["#99e9f2", "M-9-10H9L2-1L9 8H-9L-2-1Z"],
];
const BOX = { x: -17, y: -17, width: 34, height: 34, rx: 9 };
const LETTERS = {
  fill: "#fff",
  stroke: "#3a2733",
  strokeWidth: 4,
  paintOrder: "stroke",
  fontSize: 26,
  fontWeight: 800,
};

function place({ x, y, scale = 1 }: { x: number; y: number; scale?: number }): string {
  return `translate(${(x + 0.5) * TILE} ${(y + 0.5) * TILE}) scale(${scale})`;
}

function Block({ sprite }: { sprite: Sprite }): ReactElement {
  const [color = "#8d7b86", mark] = LOOKS[sprite.tile.color ?? -1] ?? [];
  const sign = signOf(sprite.tile);
  return (
    <g transform={place(sprite)} opacity={sprite.alpha}>
      <rect {...BOX} fill={color} opacity={0.6} />
      <rect {...BOX} height={32} fill={color} />
      {sign ? <text {...LETTERS}>{sign}</text> : <path d={mark} fill="#0005" />}
    </g>
  );
}

function Boxes({ cells, ...look }: { cells: readonly Cell[] } & SVGProps<SVGGElement>): ReactElement {
  return (
    <g {...look}>
      {cells.map((cell, index) => (
        <rect key={index} {...BOX} transform={place(layout.place(cell))} />
      ))}
    </g>
  );
}

function Blast({ reached, heads }: ControllerFrame["blasts"][number]): ReactElement {
  return (
    <g fill="#fff">
      {reached.map(({ at, progress }, index) => (
        <Boxes key={index} cells={[at]} opacity={0.6 * (1 - progress)} />
      ))}
      {heads.map((head, index) => (
        <polygon key={index} points={dartAt(0, 0, head.angle, 17).join()} transform={place(head)} />
      ))}
    </g>
  );
}

const backdrop = <Boxes cells={layout.cells} fill="#3a2733" />;

/** The present frame. A board at rest has no new ones, and so does not render. */
function useFrame(): ControllerFrame | undefined {
  const [frame, setFrame] = useState<ControllerFrame>();
  const { tally, view } = frame ?? {};
  useEffect(() => attach(controller, board, { onFrame: (next) => setFrame(next), keysFrom: window }), []);
  useEffect(() => tally && showTally(tally), [tally]);
  useEffect(() => view && fitBoard(view), [view]);
  return frame;
}

function Board(): ReactElement | undefined {
  const frame = useFrame();
  if (!frame) return undefined;
  const { selected, cursor, preview, blasts, bursts, guide, sweepLine } = frame;
  const view = withTray(frame.view, controller);
  const viewBox = [view.x, view.y, view.width, view.height].map((tiles) => tiles * TILE).join(" ");
  return (
    <svg viewBox={viewBox} textAnchor="middle" dominantBaseline="central">
      {backdrop}
      <polyline
        points={guide.map(({ x, y }) => [x * TILE, y * TILE]).join(" ")}
        fill="none"
        stroke="#fff9"
        strokeWidth={2}
      />
      {spritesOf(frame).map((sprite) => (
        <Block key={sprite.key} sprite={sprite} />
      ))}
      <Boxes cells={preview} fill="#fff6" />
      <Boxes cells={[...selected, ...cursor]} fill="none" stroke="#fff" strokeWidth={3} />
      {blasts.map((blast, index) => (
        <Blast key={index} {...blast} />
      ))}
      {sweepLine !== null && <rect x={sweepLine * TILE - 1} width={2} height="100%" fill="#fff" />}
      {bursts.map((burst, index) => (
        <text key={index} {...LETTERS} fontSize={0.4 * TILE} transform={place(burst)} opacity={burst.alpha}>
          {burst.text}
        </text>
      ))}
    </svg>
  );
}

createRoot(board).render(
  <StrictMode>
    <Board />
  </StrictMode>,
);
