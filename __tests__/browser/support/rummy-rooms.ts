import { expect, type Page } from '@playwright/test';
import type { Db } from '@/scripts/harness/site';

const TABLE_ADDRESS = /\/rummy\/([^/?]+)$/;

export const tableIdOf = (page: Page) => TABLE_ADDRESS.exec(page.url())[1];
export const seatsOf = (page: Page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
export const boardOf = (page: Page) => page.locator('[data-board]');
export const lobbyCard = (page: Page, host: string) => page.getByRole('article', { name: `${host}’s table` });

/** Chooses an option by its label, within the group of that name. */
export function choose(page: Page, group: string, option: string) {
  return page.getByRole('group', { name: group }).getByRole('radio', { name: option, exact: true }).check();
}

/** The lobby, once its buttons answer: its first refresh shows that its script is running. */
export async function openLobby(page: Page) {
  const refreshed = page.waitForResponse(/\/api\/lobby/);
  await page.goto('/rummy');
  await refreshed;
}

/** A table's page, once its buttons answer. */
export async function openTable(page: Page, id: string) {
  const streaming = page.waitForRequest(new RegExp(`/api/tables/${id}/stream`));
  await page.goto(`/rummy/${id}`);
  await streaming;
}

interface TableChoices {
  isListed?: boolean;
  /** By the labels on the form: `{ 'Time a turn': '30 s', 'Cards dealt': '10', Hints: 'No hints' }`. */
  options?: Record<string, string>;
}

/** Creates a table from the lobby, as a signed-in page, and gives its id from the waiting room. */
export async function createTable(page: Page, { isListed = false, options }: TableChoices = {}) {
  await openLobby(page);
  await page.getByRole('button', { name: 'Create a table' }).click();
  await choose(page, 'Friends or anyone?', isListed ? 'Anyone' : 'Friends');
  if (options) await page.getByText('Options', { exact: true }).click();
  for (const [group, option] of Object.entries(options ?? {})) await choose(page, group, option);
  await page.getByRole('button', { name: 'Create the table' }).click();
  await expect(seatsOf(page).first()).toContainText('Host');
  return tableIdOf(page);
}

export async function joinTable(page: Page, id: string) {
  await page.goto(`/rummy/${id}?join`);
  await expect(page.getByRole('button', { name: 'Leave' })).toBeVisible();
}

export async function fillWithBots(host: Page) {
  const buttons = host.getByRole('button', { name: /^Add a bot/ });
  for (let left = await buttons.count(); left > 0; left--) {
    await buttons.first().click();
    await expect(buttons).toHaveCount(left - 1);
  }
}

export async function startGame(host: Page) {
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(boardOf(host)).toBeVisible();
}

/** Seats the signed-in pages in this order, gives the other seats to bots, and starts. */
export async function startTable([host, ...guests]: Page[], choices?: TableChoices) {
  const id = await createTable(host, choices);
  for (const guest of guests) await joinTable(guest, id);
  await expect(host.getByRole('button', { name: /^Free the seat/ })).toHaveCount(guests.length);
  await fillWithBots(host);
  await startGame(host);
  for (const guest of guests) await expect(boardOf(guest)).toBeVisible();
  return id;
}

/** The lobby's one click. The page holds seat 0. */
export async function playTheComputer(page: Page) {
  await openLobby(page);
  await page.getByRole('button', { name: 'Play the computer' }).click();
  await expect(boardOf(page)).toBeVisible();
  return tableIdOf(page);
}

/** Hands every seat to a bot, and brings each bot's pause forward until the game is over. Gives the last view. */
export async function letBotsFinish(page: Page, db: Db, id: string) {
  await db.query(
    `with held as (update players set is_held = true where game_id = $1 and bot is null)
    update games set version = version + 1 where id = $1`,
    [id],
  );
  for (;;) {
    await db.query('update games set deadline = to_timestamp(0) where id = $1 and status = 1', [id]);
    const view = await (await page.request.get(`/api/tables/${id}`)).json();
    if (view.status !== 'started') return view;
  }
}
