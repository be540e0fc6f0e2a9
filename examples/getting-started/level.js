export const seed = "my-first-game";
export const level = {
  preset: "matchThree",
  pace: true,
  board: { width: 7, height: 7 },
  colors: 5,
  moves: 20,
  layers: [
    {
      rows: [".......", ".......", "..jjj..", "..jjj..", ".......", ".......", "ii...ii"],
      legend: { j: { kind: "jelly" }, i: { kind: "icing" } },
    },
  ],
  goals: [{ kind: "jelly" }],
};
