/** The server, the network and the database each go away in the middle of a game. */
import type { Page } from '@playwright/test';
import { findPostgres, startPostgres } from '@/scripts/harness/postgres';
import { startSite } from '@/scripts/harness/site';
import { expect, mailOf, PASSWORD, signUp } from './support/fixtures';
import { lostConnection, test, watchForReload } from './support/hosting';
import { finishMemory, flipCards, peekAtPairs, startMemory, storedMemory } from './support/memory';
import { arrange, handOf, laidOf, lay, storedView } from './support/rummy';
import { playTheComputer } from './support/rummy-rooms';
import { answers, ask, questions, startGame, untilLive, winInEasy } from './support/who-is-who';

/** Signs up and sits at a table, on turn, with three melds in hand and nothing else. */
async function startRummy(page: Page, db) {
  const name = await signUp(page);
  const id = await playTheComputer(page);
  const state = await arrange(db, id, { hands: ['2H 3H 4H 7S 8S 9S JD QD KD'] });
  await expect(handOf(page)).toHaveCount(9);
  return { name, id, state };
}

const storedHand = async (page: Page) => (await storedView(page)).game?.hand;

test('the server is stopped in the middle of each game, and each goes on where it was', async ({ own, newPage }) => {
  const site = await own(startSite());
  // Three boards that animate at once, with no graphics card, would cost more than all the rest.
  const pages = await Promise.all([0, 1, 2].map(() => newPage({ baseURL: site.url, reducedMotion: 'reduce' })));
  const [rummy, memory, who] = pages;
  await startRummy(rummy, site.db);
  await lay(rummy, '2H 3H 4H');
  await expect.poll(() => storedHand(rummy)).toHaveLength(6);
  await startMemory(memory, { pairs: 6 });
  const [found, begun] = await peekAtPairs(site.db, memory);
  await flipCards(memory, ...found, begun[0]);
  await expect.poll(async () => (await storedMemory(site.db, memory)).shown).toHaveLength(3);
  await startGame(who);
  await untilLive(who.getByRole('button', { name: 'EASY' }));
  await who.getByRole('button', { name: 'EASY' }).click();
  await ask(who, (await questions(who)).at(-1));
  const answered = await answers(who).allTextContents();
  const reloads = await Promise.all(pages.map(watchForReload));

  expect(await site.stop()).toBe(0);
  for (const page of pages) await expect(lostConnection(page)).toBeVisible();
  await flipCards(memory, begun[1]);
  await site.start();
  for (const page of pages) await expect(lostConnection(page)).toBeHidden();

  await expect.poll(async () => (await storedMemory(site.db, memory)).board.pairs).toHaveLength(2);
  await finishMemory(site.db, memory);
  await expect(answers(who)).toHaveText(answered);
  await winInEasy(who);
  await expect(laidOf(rummy)).toHaveCount(3);
  await lay(rummy, '7S 8S 9S');
  await lay(rummy, 'JD QD KD');
  await expect.poll(() => site.db.query('select status from games')).toEqual(Array(3).fill({ status: 2 }));
  expect(await site.db.query('select wins from users')).toEqual([{ wins: 1 }]);
  for (const hasReloaded of reloads) expect(await hasReloaded()).toBe(false);
});

test('a lost connection and a database outage lose no move, sign nobody out, and log no secret', async ({
  own,
  newPage,
}) => {
  test.skip(!findPostgres(), 'PostgreSQL is not installed');
  const postgres = await own(startPostgres(['fsync=off']));
  const secrets = { database: 'the-password-of-the-database', sessions: 'the-key-for-sessions' };
  const DATABASE_URL = Object.assign(new URL(postgres.url), { password: secrets.database }).href;
  const site = await own(startSite({ env: { DATABASE_URL, AUTH_SECRET: secrets.sessions } }));
  const page = await newPage({ baseURL: site.url });
  const { name, id, state } = await startRummy(page, site.db);
  const hasReloaded = await watchForReload(page);

  await test.step('the network drops', async () => {
    await page.context().setOffline(true);
    await expect(lostConnection(page)).toBeVisible();
    await lay(page, '2H 3H 4H');
    await page.context().setOffline(false);
    await expect(lostConnection(page)).toBeHidden();
    await expect.poll(() => storedHand(page)).toHaveLength(6);
  });

  // A picture's address and a deck's link are all that it takes to see them.
  const token = 'a-token-of-22-letters_';
  await test.step('the database crashes', async () => {
    await postgres.stop('immediate');
    await expect(lostConnection(page)).toBeVisible();
    await lay(page, '7S 8S 9S');
    const { request } = page;
    expect((await request.get('/api/health')).status()).toBe(503);
    const { csrfToken } = await (await request.get('/api/auth/csrf')).json();
    const form = { csrfToken, email: mailOf(name), password: PASSWORD };
    await request.post('/api/auth/callback/credentials', { form, maxRedirects: 0 });
    const visited = ['/api/auth/session', '/profile', `/api/pictures/${token}`, `/who-is-who/deck/${token}`];
    await Promise.all(visited.map((address) => request.get(address)));
    await expect.poll(site.output).toContain(`A move at table ${id} failed`);
    await expect(lostConnection(page)).toBeVisible();
    await postgres.start();
    await expect(lostConnection(page)).toBeHidden();
    await expect.poll(() => storedHand(page)).toHaveLength(3);
  });

  await test.step('the database refuses a row, and quotes it', async () => {
    await site.db.query('alter table games add constraint is_unfinished check (status < 2)');
    await lay(page, 'JD QD KD');
    await expect.poll(site.output).toMatch(new RegExp(`A move at table ${id} failed: .*is_unfinished`));
    await site.db.query('alter table games drop constraint is_unfinished');
    await expect.poll(() => site.db.query('select wins from users')).toEqual([{ wins: 1 }]);
  });

  expect(await site.db.query(`select from moves where move->>'type' = 'lay' and seat = 0`)).toHaveLength(3);
  expect(await hasReloaded()).toBe(false);
  expect((await (await page.request.get('/api/auth/session')).json()).user.name).toBe(name);

  const [stored] = await site.db.query('select seed, password, mail from games, users');
  const cookies = (await page.context().cookies()).map(({ value }) => value).filter((value) => value.length > 20);
  const cards = [state.stock, ...state.players.slice(1).map(({ hand }) => hand)].map((ids) => ids.slice(0, 3).join());
  const log = site.output();
  for (const secret of [PASSWORD, token, ...Object.values({ ...secrets, ...stored }), ...cookies]) {
    expect(log).not.toContain(secret);
  }
  for (const ids of cards) expect(log.replace(/\s/g, '')).not.toContain(ids);
});
