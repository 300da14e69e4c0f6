/** What is taught once is on screen before any bundle has come, and only for those who have yet to be taught. */
import type { Page } from '@playwright/test';
import { expect, signUp, test } from './support/fixtures';
import { arrange, button } from './support/rummy';
import { playTheComputer } from './support/rummy-rooms';

const BUNDLES = '**/_next/**/*.js';

/** Opens the page with its bundles held back, and gives the way to let them through. */
async function openSlowly(page: Page, path: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(BUNDLES, (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await page.unrouteAll({ behavior: 'wait' });
  };
}

test('a table paints the first tip that this browser has not dismissed', async ({ page, db }) => {
  await signUp(page);
  const id = await playTheComputer(page);
  await page.goto('/about');
  await page.evaluate(() => localStorage.clear());
  await arrange(db, id, { hands: ['JK 2C'], opened: false });

  for (const tip of [/^To open/, /joker/]) {
    const release = await openSlowly(page, `/rummy/${id}`);
    await expect(page.getByRole('note')).toHaveText([tip]);
    await release();
    await expect(button(page, 'Got it')).toBeEnabled();
    await expect(page.getByRole('note')).toHaveText([tip]);
    await button(page, 'Got it').click();
  }
  await openSlowly(page, `/rummy/${id}`);
  await expect(button(page, 'Draw')).toBeVisible();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('the puzzle paints its rules for a newcomer alone', async ({ page }) => {
  const release = await openSlowly(page, '/rummy/puzzle');
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  await release();
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await openSlowly(page, '/rummy/puzzle');
  await expect(button(page, 'Lay')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('until the font has come, its stand-in is about as wide, so that lines break alike', async ({ page }) => {
  const widths = async () => {
    await page.goto('/about');
    return page.evaluate(async () => {
      const lines = [500, 800].map((weight) => {
        const line = document.body.appendChild(document.createElement('span'));
        line.textContent = document.querySelector('main').textContent;
        line.style.cssText = `position: absolute; white-space: nowrap; font-weight: ${weight}`;
        return line;
      });
      await document.fonts.ready;
      return lines.map((line) => line.offsetWidth);
    });
  };
  const own = await widths();
  await page.route('**/*.woff2', (route) => route.abort());
  const standIn = await widths();
  expect(standIn).not.toEqual(own);
  for (const [at, width] of standIn.entries()) expect(Math.abs(width / own[at] - 1)).toBeLessThan(0.08);
});
