import { badge, numberOn } from "./badge.js";
import { GOLD, INK, STEEL, tones, tonesOf } from "./palette.js";
import { box, circle, fill, posed, SLAB, solid, sparkle, stroke, type Painter } from "./pen.js";
import { plain } from "./plain.js";

export const blockers: Record<string, Painter> = {
  jelly(pen, { hits = 1 }, skin) {
    // Where pieces are placed, a cell with only jelly must look free.
    const [thin, thick] = skin === "brick" ? ["#ff8fdc28", "#ff8fdc60"] : ["#ff8fdc70", "#ff8fdcd8"];
    fill(pen, box(2, 2, 96, 96, 16), hits > 1 ? thick : thin);
    stroke(pen, box(3.5, 3.5, 93, 93, 15), hits > 1 ? "#fff0fb" : "#ffc2eeaa", 3);
    // The piece on top hides the middle, so hits are counted along the edge.
    for (let dot = 0; hits > 1 && dot < hits; dot++) fill(pen, circle(13 + dot * 10, 88, 4), "#fff");
  },

  lock(pen, look) {
    const bars = `${box(7, 7, 86, 86, 14)}M12 12L88 88M88 12L12 88`;
    stroke(pen, bars, INK, 10);
    stroke(pen, bars, STEEL.light, 5);
    stroke(pen, "M43 46V41a7 7 0 0 1 14 0V46", INK, 8);
    stroke(pen, "M43 46V41a7 7 0 0 1 14 0V46", "#fff", 3.5);
    solid(pen, box(38, 46, 24, 18, 4), GOLD);
    fill(pen, circle(50, 55, 3), INK);
    badge(pen, look);
  },

  icing(pen, look) {
    const hits = Math.min(look.hits ?? 1, 5);
    solid(pen, SLAB, tones(200, 80, 88 - hits * 6), 0.3);
    for (const turn of [0, 60, 120]) {
      posed(pen, 1, turn, () => stroke(pen, "M50 22V78M42 26L50 34L58 26M42 74L50 66L58 74", "#fff", 4.5));
    }
    badge(pen, look);
  },

  crate(pen, look) {
    const wood = tones(30, 62, 54);
    solid(pen, SLAB, wood, 0.1);
    fill(pen, box(18, 17, 64, 63, 3), wood.dark);
    stroke(pen, "M34 18V79M50 18V79M66 18V79", "#00000040", 2);
    stroke(pen, "M21 77L79 20", wood.base, 13);
    fill(pen, [circle(12, 12, 2.5), circle(88, 12, 2.5), circle(12, 86, 2.5), circle(88, 86, 2.5)].join(""), INK);
    badge(pen, look);
  },

  chocolate(pen, look) {
    solid(pen, SLAB, tones(20, 52, 26), 0.05);
    for (const x of [14, 54]) for (const y of [12, 52]) solid(pen, box(x, y, 32, 31, 5), tones(22, 50, 34), 0.08);
    badge(pen, look);
  },

  stone(pen) {
    solid(pen, "M22 6H74L94 24V76L78 93H20L6 78V22z", tones(230, 9, 50), 0.1);
    stroke(pen, "M30 8L38 32L24 48M38 32L60 40L68 64L92 70M68 64L52 90", "#1b114077", 3.5);
  },

  countdown(pen, look, skin) {
    posed(pen, 0.84, 0, () => plain(pen, look, skin));
    stroke(pen, "M43 5H57M80 14L86 20", "#fff", 6);
    stroke(pen, circle(50, 51, 42), "#fff", 4);
    badge(pen, look, (numberOn(look) ?? 0) <= 3 ? "#ff8a9b" : "#ffe28a");
  },

  ingredient(pen) {
    stroke(pen, "M30 56Q40 28 58 12Q60 38 70 52", "#8bd450", 5);
    solid(pen, "M58 13Q78 2 92 18Q72 32 58 13z", tonesOf(3));
    solid(pen, circle(29, 69, 20), tones(345, 90, 50));
    solid(pen, circle(70, 66, 20), tones(345, 90, 50));
    sparkle(pen, 23, 62, 8);
    sparkle(pen, 64, 59, 8);
  },

  exit(pen) {
    fill(pen, box(2, 2, 96, 96, 12), "#4dffa630");
    fill(pen, box(4, 90, 92, 9, 4), "#4dffa6");
    stroke(pen, "M7 74l6 7l6-7M81 74l6 7l6-7", "#4dffa6", 4.5);
  },

  spawner(pen) {
    fill(pen, box(2, 2, 96, 96, 12), "#ffd75e28");
    fill(pen, box(4, 1, 92, 9, 4), GOLD.base);
    stroke(pen, "M7 17l6 7l6-7M81 17l6 7l6-7", GOLD.base, 4.5);
  },
};
