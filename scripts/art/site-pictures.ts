/** Redraws the icons and preview cards from the logo and a running site: `npx tsx scripts/art/site-pictures.ts URL`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { GAME_KINDS } from '@/lib/games/table';
import { findChromium } from '../harness/chromium';

const LOGO = readFileSync('public/site/logo.svg');
const logoAt = (size: number): ReturnType<typeof sharp> => sharp(LOGO, { density: 600 }).resize(size).png();

/** An .ico file is a 22-byte directory, and may hold a PNG. */
function icoOf(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

async function drawIcons(): Promise<void> {
  for (const size of [192, 512]) await logoAt(size).toFile(`public/site/icon-${size}.png`);
  // Phones cut their own shape out of this one.
  const background = '#c23d1f';
  await logoAt(384)
    .flatten({ background })
    .extend({ top: 64, bottom: 64, left: 64, right: 64, background })
    .toFile('public/site/icon-full.png');
  writeFileSync('public/favicon.ico', icoOf(await logoAt(48).toBuffer(), 48));
}

/** Runs in the browser: covers the landing page with some of its scenes, over the site's name. */
function layOutCard(games: readonly string[]): void {
  const card = document.createElement('div');
  card.style.cssText = `position: fixed; inset: 0; z-index: 99; display: grid; gap: 0 8px; background: #fffdf8;
    grid-template: 1fr 120px / repeat(${games.length}, 1fr)`;
  const name = document.querySelector('header nav a')!.cloneNode(true) as HTMLElement;
  name.style.cssText = 'grid-column: 1 / -1; margin: auto; zoom: 2.4';
  card.append(...games.map((game) => document.querySelector(`[data-scene="${game}"]`)!.cloneNode(true)), name);
  document.body.append(card);
}

async function drawPreviews(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, locale: 'en' });
    await page.goto(url, { timeout: 120_000 });
    for (const name of ['home', ...GAME_KINDS]) {
      await page.evaluate(layOutCard, name === 'home' ? GAME_KINDS : [name]);
      await page.screenshot({ path: `public/site/preview-${name}.jpg`, quality: 85, animations: 'disabled' });
    }
  } finally {
    await browser.close();
  }
}

void drawIcons().then(() => drawPreviews(process.argv[2] ?? 'http://localhost:3000'));
