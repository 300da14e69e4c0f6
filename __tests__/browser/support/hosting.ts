import type { Page } from '@playwright/test';
import { createDatabase } from '@/scripts/harness/postgres';
import { expect, test as base } from './fixtures';

type Removable = { remove(): unknown } | { drop(): unknown };

/** For journeys that start servers of their own, and so need none from their worker. */
export const test = base.extend<{ own: <Thing extends Removable>(starting: Promise<Thing>) => Promise<Thing> }>({
  baseURL: async ({}, provide) => provide(undefined),
  /** Whatever is started through this is removed when the test ends, the last first. */
  own: [
    async ({}, provide) => {
      const things = [];
      await provide(async (starting) => {
        const thing = await starting;
        things.unshift(thing);
        return thing;
      });
      for (const thing of things) await (thing.remove ?? thing.drop)();
    },
    { timeout: 120_000 },
  ],
});

/** An empty database on the tests' PostgreSQL server. With no server, the test is skipped. */
export function newDatabase() {
  test.skip(!process.env.TEST_DATABASE_URL, 'PostgreSQL is not installed');
  return createDatabase(process.env.TEST_DATABASE_URL);
}

export const lostConnection = (page: Page) => page.getByText('Connection lost');

/** Gives a way to ask whether "Connection lost" has shown, however briefly, on this page or any that it goes to. */
export async function watchForLostConnection(page: Page) {
  let hasShown = false;
  await page.exposeFunction('noteLostConnection', () => (hasShown = true));
  await page.addInitScript(() => {
    const look = () => document.body?.innerText.includes('Connection lost') && window.noteLostConnection();
    new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => hasShown;
}

/** Gives a way to ask whether the page has been loaded again since now. */
export async function watchForReload(page: Page) {
  await page.evaluate(() => Object.assign(window, { isSameLoad: true }));
  return () => page.evaluate(() => !('isSameLoad' in window));
}

/** What the owner does last: the page tries the actions, the database, sign-in, a stream and the data files. */
export async function expectStatusGood(page: Page) {
  await page.goto('/status');
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Everything works.');
}
