import { GOLD, INK, STEEL, tones, tonesOf, type Tones } from "./palette.js";
import { box, circle, fill, posed, solid, sparkle, stroke, within, type Look, type Painter } from "./pen.js";
import { outlineOf, plain } from "./plain.js";

const NIGHT = tones(250, 30, 34);
const BALL = circle(50, 50, 39);

const tonesFor = ({ color }: Look): Tones => (color === null ? STEEL : tonesOf(color));

const striped =
  (degrees: number): Painter =>
  (pen, look, skin) => {
    plain(pen, look, skin);
    within(pen, outlineOf(look.color, skin), () =>
      posed(pen, 1, degrees, () => stroke(pen, "M0 32H100M0 50H100M0 68H100", "#fffffff0", 7.5)),
    );
  };

const rocket =
  (degrees: number): Painter =>
  (pen) =>
    posed(pen, 1, degrees, () => {
      solid(pen, "M36 36L42 15H58L64 36V64L58 85H42L36 64z", GOLD);
      solid(pen, "M4 50Q14 31 32 31H68Q86 31 96 50Q86 69 68 69H32Q14 69 4 50z", tones(240, 40, 86));
      fill(pen, "M4 50Q12 34 27 31V69Q12 66 4 50zM96 50Q88 34 73 31V69Q88 66 96 50z", tonesOf(0).base);
      solid(pen, circle(50, 49, 9), tonesOf(1));
    });

/** Half a rocket in flight, which faces right. */
export const ROCKET_HEAD: Look = { kind: "rocketHead", color: null };

export const specials: Record<string, Painter> = {
  stripedRow: striped(0),
  stripedColumn: striped(90),
  rocketRow: rocket(0),
  rocketColumn: rocket(90),

  [ROCKET_HEAD.kind](pen) {
    solid(pen, "M12 15H26L42 34V66L26 85H12L20 50z", GOLD);
    solid(pen, "M20 31H68Q86 31 96 50Q86 69 68 69H20z", tones(240, 40, 86));
    fill(pen, "M96 50Q88 34 70 31V69Q88 66 96 50z", tonesOf(0).base);
    solid(pen, circle(49, 49, 9), tonesOf(1));
  },

  wrapped(pen, look) {
    // One that has fired once burns white until it fires again.
    const wrapper = look.inert ? tones(50, 100, 80) : tonesFor(look);
    solid(pen, "M50 50L5 14L16 5zM50 50L84 5L95 14zM50 50L95 84L84 93zM50 50L16 93L5 84z", GOLD);
    solid(pen, box(13, 12, 74, 74, 18), wrapper);
    fill(pen, box(20, 19, 60, 60, 13), "#1b114088");
    stroke(pen, box(13, 12, 74, 74, 18), "#fff", 4);
    posed(pen, 0.66, 0, () => plain(pen, look, "gem"));
  },

  colorBomb(pen) {
    solid(pen, BALL, NIGHT);
    for (let color = 0; color < 6; color++) {
      posed(pen, 1, color * 60, () => {
        fill(pen, circle(50, 25, 9), tonesOf(color).base);
        fill(pen, circle(48, 23, 3.5), tonesOf(color).light);
      });
    }
    stroke(pen, BALL, "#fff3c4", 3.5);
    sparkle(pen, 50, 50, 17);
  },

  fish(pen, look) {
    solid(pen, "M62 50L92 26Q84 50 92 74zM34 28Q48 8 62 18L56 36z", tonesFor(look));
    solid(pen, "M7 50C20 18 58 16 76 50C58 84 20 82 7 50z", tonesFor(look));
    fill(pen, circle(24, 44, 7), "#fff");
    fill(pen, circle(23, 44, 3.6), INK);
    pen.translate(-2, 2);
    if (look.color !== null) posed(pen, 0.34, 0, () => fill(pen, outlineOf(look.color, "gem"), "#ffffffdd"));
  },

  bomb(pen) {
    stroke(pen, "M64 28Q70 12 84 15", "#f2d9a6", 5);
    solid(pen, "M54 24L62 17L77 31L70 40z", STEEL);
    solid(pen, circle(46, 57, 33), NIGHT, 0.2);
    stroke(pen, circle(46, 57, 34), "#b9b2ee", 2.5);
    stroke(pen, "M25 52Q28 38 41 35", "#ffffffb0", 5);
    sparkle(pen, 85, 15, 14, GOLD.base);
    sparkle(pen, 85, 15, 7);
  },

  disco(pen, look) {
    solid(pen, BALL, tonesFor(look));
    within(pen, BALL, () => {
      const meridians = "M50 10V90M50 10Q10 50 50 90M50 10Q90 50 50 90";
      stroke(pen, `${meridians}M10 30Q50 38 90 30M10 50H90M10 70Q50 62 90 70`, "#ffffff88", 2.5);
    });
    stroke(pen, BALL, "#fff", 3.5);
    posed(pen, 0.42, 0, () => fill(pen, outlineOf(look.color, "gem"), "#fff"));
    sparkle(pen, 82, 17, 14);
    sparkle(pen, 16, 80, 10);
  },
};
