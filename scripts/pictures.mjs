// Makes the pictures in docs/ and the tileset in examples/tiled/, or those that are named. It needs pngquant,
// ffmpeg, and Chromium on PATH or in $CHROMIUM.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { createServer } from "vite";

const SCREEN = { width: 1240, height: 740 };

const sheet = (name, width) => async (page) => {
  await page.setViewportSize({ width, height: 1000 });
  await page.evaluate((name) => import(`/pictures/${name}.ts`).then(() => {}), name);
  return page.locator(".sheet");
};

/** Each sets the page up, and returns what to photograph. */
const PICTURES = {
  families: sheet("families", 1600),
  tiles: sheet("tiles", 1360),

  async playground(page) {
    const { address, keys, ms } = await page.evaluate(async () => (await import("/pictures/blast.ts")).findBlast());
    await page.clock.install({ time: 0 });
    await page.goto(site + address);
    await page.locator(".board canvas[aria-busy=false]").waitFor();
    await page.clock.pauseAt(3_600_000);
    for (const key of keys) await page.keyboard.press(key);
    await page.clock.runFor(ms);
    return page;
  },

  async editor(page) {
    await page.goto(`${site}#edit`);
    await page.getByLabel("Start from").selectOption("Rocket Launch");
    await page.locator(".win-rate[aria-busy=false]").waitFor({ timeout: 120_000 });
    await page.locator(".remark").waitFor({ state: "detached" });
    return page;
  },
};

const savePicture = (path, input) =>
  writeFileSync(path, execFileSync("pngquant", ["--speed=1", "--nofs", "--strip", "-"], { input }));

async function saveTileset(page) {
  const { picture, tileset } = await page.evaluate(async () => ({ ...(await import("/pictures/tileset.ts")) }));
  savePicture(`examples/tiled/${tileset.image}`, Buffer.from(picture.split(",")[1], "base64"));
  writeFileSync("examples/tiled/tilefall.tsj", `${JSON.stringify(tileset, null, 1)}\n`);
}

const FILM = { frames: 175, ms: 40 };
/** One palette for the whole film, and each frame stores only what has changed. */
const TO_GIF =
  "split[a][b];[a]palettegen=max_colors=128[palette];[b][palette]paletteuse=dither=none:diff_mode=rectangle";

async function saveFilm(page) {
  const boards = await sheet("motion", 860)(page);
  const frames = [];
  while (frames.length < FILM.frames) {
    await page.evaluate(async (ms) => (await import("/pictures/motion.ts")).advance(ms), FILM.ms);
    frames.push(await boards.screenshot());
  }
  const input = ["-f", "image2pipe", "-framerate", String(1000 / FILM.ms), "-i", "-"];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...input, "-vf", TO_GIF, "docs/motion.gif"], {
    input: Buffer.concat(frames),
  });
}

const server = await createServer({ configFile: "examples/vite.config.ts", server: { port: 0 } });
const [site] = (await server.listen()).resolvedUrls.local;
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-gpu"] });

try {
  for (const name of process.argv.length > 2
    ? process.argv.slice(2)
    : [...Object.keys(PICTURES), "motion", "tileset"]) {
    const page = await browser.newPage({ viewport: SCREEN });
    await page.goto(site);
    if (name === "tileset") await saveTileset(page);
    else if (name === "motion") await saveFilm(page);
    else savePicture(`docs/${name}.png`, await (await PICTURES[name](page)).screenshot());
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
