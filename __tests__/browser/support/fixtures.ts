import { randomBytes } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, type BrowserContextOptions, expect, type Page, test as base } from '@playwright/test';
import { connectToPostgres } from '@/db/postgres';
import { createDatabase } from '@/scripts/harness/postgres';
import { type Db, type Site, startSite } from '@/scripts/harness/site';

export { expect };

interface Fixtures {
  /** A page in another browser context: another person. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** The site's database. Tests in one worker share it, one after another. */
  db: Db;
  /** Uncaught errors, broken messages and breaches of the content security policy, in any page. One fails the test. */
  faults: string[];
  /** Keeps the server's errors that match out of the output, unless the test fails. Any other is still printed. */
  allowServerErrors: (pattern: RegExp) => void;
}

function collectFaults(context: BrowserContext, faults: string[]) {
  context.on('weberror', (fault) => faults.push(`${fault.page()?.url()}: ${fault.error().stack}`));
  context.on('console', (message) => {
    if (message.type() === 'error' && /Content.Security.Policy|FORMATTING_ERROR|MISSING_MESSAGE/i.test(message.text()))
      faults.push(message.text());
  });
}

export const test = base.extend<Fixtures, { site: { url: string; db: Db } & Partial<Site> }>({
  // Each worker has a site of its own, unless BASE_URL and BASE_DATABASE_URL name one that is running.
  site: [
    async ({}, provide) => {
      const { BASE_URL, BASE_DATABASE_URL, TEST_DATABASE_URL } = process.env;
      if (BASE_URL) {
        const connection = BASE_DATABASE_URL ? await connectToPostgres(BASE_DATABASE_URL, null) : null;
        const query = async (text, parameters = []) => {
          if (!connection) throw new Error('This test reads the database: set BASE_DATABASE_URL.');
          return [...(await connection.query(text, parameters))];
        };
        await provide({ url: BASE_URL, db: { query } });
        await connection?.close();
        return;
      }
      const database = TEST_DATABASE_URL ? await createDatabase(TEST_DATABASE_URL) : null;
      const site = await startSite({ env: { DATABASE_URL: database?.url ?? '' } });
      site.process().stderr.pipe(process.stderr);
      await provide(site);
      await site.remove();
      await database?.drop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  db: ({ site }, provide) => provide(site.db),
  faults: async ({}, provide) => {
    const faults = [];
    await provide(faults);
    expect(faults, 'uncaught errors and policy violations').toEqual([]);
  },
  allowServerErrors: async ({ site }, provide, testInfo) => {
    const stderr = site.process?.().stderr;
    const patterns: RegExp[] = [];
    let held = '';
    const hold = (chunk) => (held += chunk);
    stderr?.unpipe(process.stderr).on('data', hold).resume();
    await provide((pattern) => patterns.push(pattern));
    stderr?.off('data', hold).pipe(process.stderr);
    // The lines of a stack trace are indented.
    const errors = held.split(/(?<=\n)(?=\S)/);
    const isAllowed = (error) => testInfo.status === 'passed' && patterns.some((pattern) => pattern.test(error));
    for (const error of errors) if (error && !isAllowed(error)) process.stderr.write(error);
  },
  context: async ({ context, faults }, provide) => {
    collectFaults(context, faults);
    await provide(context);
  },
  newPage: async ({ browser, baseURL, faults }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const PASSWORD = 'after the meal';

/** The address that `signUp` registers a name with. */
export const mailOf = (name: string) => `${name.toLowerCase().replace(/[^a-z0-9]/g, '')}@example.com`;

/** Registers an account, which signs the page in. Names are unique, so it adds to `name`, and returns the result. */
export async function signUp(page: Page, name = 'Ana'): Promise<string> {
  const unique = `${name}${randomBytes(3).toString('hex')}`;
  await page.goto('/sign-up');
  const form = page.getByRole('main');
  await form.getByLabel('Name', { exact: true }).fill(unique);
  await form.getByLabel('Email', { exact: true }).fill(mailOf(unique));
  await form.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await form.getByLabel('Confirm password', { exact: true }).fill(PASSWORD);
  await form.getByRole('button', { name: 'Register' }).click();
  await expect(page).not.toHaveURL(/\/sign-up/);
  return unique;
}

/** Colours are judged at rest, so whatever is still fading or moving is taken to its end. */
function finishAnimations(page: Page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  });
}

/** axe finds nothing on the page as it is now, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await finishAnimations(page);
    // The site has no frames, and legacy mode spares axe a blank page for each run.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await axe.options({ rules: { 'target-size': { enabled: true } } }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
    );
    expect(found, `axe in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(overflow), 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}
