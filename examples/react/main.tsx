// Tap groups to clear them, stage after stage, with React and SVG. To copy it: npm install tilefall react react-dom
import { type MouseEvent, type ReactElement, StrictMode, useEffect, useMemo, useState } from "react";
import { createRoot } from "react-dom/client";
import { type Cell, createGame, type State } from "tilefall";
import { cellAt } from "tilefall/gestures";
import { buildTimeline, sample, type Sprite, type Timeline } from "tilefall/timeline";

const TILE = 40;
const speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;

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

function place({ x, y, scale }: { x: number; y: number; scale: number }): string {
  return `translate(${(x + 0.5) * TILE} ${(y + 0.5) * TILE}) scale(${scale})`;
}

function Block({ sprite, lit }: { sprite: Sprite; lit: boolean }): ReactElement {
  const [color, mark] = LOOKS[sprite.tile.color ?? 0] ?? [];
  return (
    <g transform={place(sprite)} opacity={sprite.alpha}>
      <rect x={-19} y={-19} width={38} height={38} rx={8} fill={color} opacity={0.6} />
      <rect x={-19} y={-19} width={38} height={35} rx={8} fill={color} />
      <path d={mark} fill={lit ? "#fff" : "#0005"} />
    </g>
  );
}

/** How far into a timeline it is, in milliseconds. Renders every frame until the timeline ends, and then rests. */
function useElapsed(timeline: Timeline): number {
  const [clock, setClock] = useState({ timeline, ms: 0 });
  useEffect(() => {
    const began = performance.now();
    let request = requestAnimationFrame(function tick() {
      const ms = performance.now() - began;
      setClock({ timeline, ms });
      if (ms < timeline.duration) request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [timeline]);
  return clock.timeline === timeline ? clock.ms : 0;
}

interface Round {
  stage: number;
  seed: string;
}

function Stage({ stage, seed, onStart }: Round & { onStart: (stage: number) => void }): ReactElement {
  const game = useMemo(() => createGame({ preset: "collapse", stage }), [stage]);
  const [{ state, timeline }, setTurn] = useState<{ state: State; timeline: Timeline }>(() => {
    const state = game.start(seed);
    return { state, timeline: buildTimeline(state.board, []) };
  });
  const [hover, setHover] = useState<Cell>();
  const ms = useElapsed(timeline);
  const { sprites, bursts } = sample(timeline, ms);
  const { width, height } = state.board;
  const resting = ms >= timeline.settled;
  const group = resting && hover ? game.preview(state, { type: "tap", at: hover }) : [];

  function cellUnder({ currentTarget, clientX, clientY }: MouseEvent): Cell | undefined {
    const box = currentTarget.getBoundingClientRect();
    return cellAt(state.board, clientX - box.left, clientY - box.top, box.width / width);
  }

  function tap(event: MouseEvent): void {
    const at = cellUnder(event);
    const turn = at && resting ? game.play(state, { type: "tap", at }) : undefined;
    if (turn?.ok) setTurn({ state: turn.state, timeline: buildTimeline(state.board, turn.events, { speed }) });
  }

  const status = resting ? state.status : "playing";
  return (
    <>
      <header>
        <div>
          Score <b id="score">{state.score}</b>
        </div>
        <div>
          Target <b>{game.level.target}</b>
        </div>
        <div>
          Stage <b>{stage}</b>
        </div>
        <button id="restart" onClick={() => onStart(stage)}>
          Restart
        </button>
      </header>
      <svg
        id="board"
        viewBox={`0 0 ${width * TILE} ${height * TILE}`}
        onClick={tap}
        onPointerMove={(event) => setHover(cellUnder(event))}
        onPointerLeave={() => setHover(undefined)}
      >
        {sprites.map((sprite) => (
          <Block
            key={sprite.key}
            sprite={sprite}
            lit={group.some((at) => at.col === sprite.x && at.row === sprite.y)}
          />
        ))}
        {bursts.map((burst, index) => (
          <text key={index} transform={place(burst)} opacity={burst.alpha}>
            {burst.text}
          </text>
        ))}
      </svg>
      <p id="status" role="status">
        {status === "playing" && "Tap a group of two or more. Big groups score extra."}
        {status === "lost" && "No groups left, and short of the target. Try again?"}
        {status === "won" && <button onClick={() => onStart(stage + 1)}>You win! On to stage {stage + 1}</button>}
      </p>
    </>
  );
}

function App(): ReactElement {
  const [round, setRound] = useState<Round>(() => ({
    stage: 1,
    seed: new URLSearchParams(location.search).get("seed") ?? String(Date.now()),
  }));
  // A new key gives the next round a fresh state.
  return <Stage key={round.seed} {...round} onStart={(stage) => setRound({ stage, seed: String(Date.now()) })} />;
}

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
